#include "bench/study/judge_queue.h"

#include "bench/model/verdicts.h"
#include "bench/process/slots.h"

#define PROGRESS_INTERVAL_US (G_TIME_SPAN_SECOND / 4)

/* A task belongs to the pool until it is in `ended`, and then to the caller's thread. */
typedef struct {
    JudgeResult result;
    bool is_checked;
    bool is_abandoned;
} Task;

struct JudgeQueue {
    const Problem *problem;
    bool counts;
    GArray *tasks; /* Of Task. */
    GThreadPool *threads;
    GAsyncQueue *ended;
    Task *handed_out; /* The caller is reading its result. */
    guint checks_left, counts_begun, counts_left;
    GMutex lock;   /* It guards the error. */
    GError *error; /* The first failure of our own. No task begins after it. */
};

static void no_progress(const char *stage G_GNUC_UNUSED, double share_done G_GNUC_UNUSED) {
}

static bool is_error(const GError *error, ErrorCode code) {
    return g_error_matches(error, PIPEBENCH_ERROR, (gint)code);
}

/* Such an error concerns one submission, so the others can go on. Once it is built, bad input can only be the
 * problem's. */
static bool concerns_submission(const GError *error, bool was_built) {
    const bool is_of_building = is_error(error, ERROR_INPUT) || is_error(error, ERROR_NO_TOOLCHAIN) ||
                                is_error(error, ERROR_COMPILATION);
    return is_error(error, ERROR_MACHINE) || (is_of_building && !was_built);
}

static bool fails_no_judge(const Run *run) {
    FOR_EACH_JUDGE (judge, &run->problem) {
        const VerdictKind kind = verdict_of(run, AT(Solution, run->solutions, 0).name, judge).kind;
        if (kind != VERDICT_PASSES && kind != VERDICT_UNDECIDED) {
            return false;
        }
    }
    return true;
}

/* A student whose Python fails as CPython would submit it as PyPy. Another dialect of C++ is no such remedy:
 * it would only be a second roll of the dice. */
static bool try_faster_implementation(const Problem *problem, JudgeResult *result, GError **error) {
    const Run *run = &result->assessment.run;
    const Language *first = language_named(AT(Solution, run->solutions, 0).dialect);
    const Language *faster = first && !result->dialect ? faster_implementation(first) : NULL;
    if (!faster || result->faster_run.solutions || fails_no_judge(run)) {
        return true;
    }
    g_auto(Assessment) retry = {0};
    g_autoptr(GError) failure = NULL;
    const bool built =
        assessment_build(&retry, problem, &result->submission, text_of(faster->name), no_progress, &failure);
    if (built && assessment_check(&retry, &failure)) {
        result->faster_run = retry.run;
        harness_clear(&retry.harness);
        retry = (Assessment){0};
        return true;
    }
    if (!concerns_submission(failure, built)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    if (is_error(failure, ERROR_NO_TOOLCHAIN)) {
        result->untried = faster;
    }
    return true;
}

/* Builds and checks the submission or, the second time, finds its class. */
static bool take_step(const Problem *problem, Task *task, GError **error) {
    JudgeResult *result = &task->result;
    Assessment *assessment = &result->assessment;
    g_autoptr(GError) failure = NULL;
    const bool built = task->is_checked || assessment_build(assessment, problem, &result->submission,
                                                            result->dialect, no_progress, &failure);
    if (built && (task->is_checked ? assessment_measure_class(assessment, &failure)
                                   : assessment_check(assessment, &failure))) {
        result->is_counted = task->is_checked;
        return try_faster_implementation(problem, result, error);
    }
    if (!concerns_submission(failure, built)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    result->build_error = g_steal_pointer(&failure);
    return true;
}

static void run_task(void *untyped_task, void *untyped_queue) {
    Task *task = untyped_task;
    JudgeQueue *queue = untyped_queue;
    g_mutex_lock(&queue->lock);
    const bool may_begin = !queue->error;
    g_mutex_unlock(&queue->lock);

    g_autoptr(GError) failure = NULL;
    task->is_abandoned = !may_begin || !take_step(queue->problem, task, &failure);

    g_mutex_lock(&queue->lock);
    if (!queue->error) {
        queue->error = g_steal_pointer(&failure);
    }
    g_mutex_unlock(&queue->lock);
    g_async_queue_push(queue->ended, task);
}

static void task_clear(void *untyped_task) {
    JudgeResult *result = &((Task *)untyped_task)->result;
    g_clear_error(&result->build_error);
    assessment_clear(&result->assessment);
    run_clear(&result->faster_run);
    *result = (JudgeResult){0};
}

typedef enum { TURN_OF_CHECKS, TURN_OF_LONG_COUNTS, TURN_OF_OTHER_COUNTS } Turn;

/* Counting Python takes several times as long as the rest. Begun last, it would leave the other cores idle.
 */
static Turn turn_of(const Task *task) {
    if (!task->is_checked) {
        return TURN_OF_CHECKS;
    }
    const Language *language = task->result.assessment.harness.runners[0].language;
    return language && language->counter == COUNTER_CPYTHON ? TURN_OF_LONG_COUNTS : TURN_OF_OTHER_COUNTS;
}

static int compare_turns(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    const Task *first = a;
    const Task *second = b;
    if (turn_of(first) != turn_of(second)) {
        return turn_of(first) < turn_of(second) ? -1 : 1;
    }
    return (int)first->result.index - (int)second->result.index;
}

JudgeQueue *judge_queue_start(const Problem *problem, const GArray *submissions, JudgeQueueOptions options) {
    JudgeQueue *queue = g_new0(JudgeQueue, 1);
    queue->problem = problem;
    queue->counts = options.counts;
    queue->ended = g_async_queue_new();
    queue->tasks = ARRAY_OF(Task);
    g_array_set_clear_func(queue->tasks, task_clear);
    g_mutex_init(&queue->lock);
    for (guint i = 0; i < submissions->len; i++) {
        const Submission *submission = &AT(Submission, submissions, i);
        if (submission->lack == LACK_NONE) {
            PUSH(Task, queue->tasks,
                 {.result = {.index = i,
                             .submission = *submission,
                             .dialect = dialect_for(options.language, submission->file)}});
        }
    }
    queue->checks_left = queue->tasks->len;
    slots_set_count(options.jobs);
    /* The slots limit the processes. More submissions than that are under way, so that no core waits while
     * one long submission ends the queue. */
    queue->threads = g_thread_pool_new(run_task, queue, 2 * options.jobs - 1, TRUE, NULL);
    g_thread_pool_set_sort_function(queue->threads, compare_turns, NULL);
    FOR_EACH (Task, task, queue->tasks) {
        task->result.assessment.own_cores = options.counts ? options.jobs / (int32_t)queue->tasks->len : 0;
        g_thread_pool_push(queue->threads, task, NULL);
    }
    return queue;
}

/* Counting changes its run, and so begins only when the caller has read that. */
static void take_back(JudgeQueue *queue, Task *task) {
    if (!queue->counts || task->is_checked || task->result.build_error) {
        task_clear(task);
        return;
    }
    task->is_checked = true;
    queue->counts_begun++;
    queue->counts_left++;
    g_thread_pool_push(queue->threads, task, NULL);
}

const JudgeResult *judge_queue_next(JudgeQueue *queue, ProgressCallback progress) {
    if (queue->handed_out) {
        take_back(queue, g_steal_pointer(&queue->handed_out));
    }
    while (queue->checks_left + queue->counts_left > 0) {
        if (queue->checks_left > 0) {
            progress("judging", 1 - (double)queue->checks_left / queue->tasks->len);
        } else {
            progress("counting", 1 - (double)queue->counts_left / queue->counts_begun);
        }
        Task *task = g_async_queue_timeout_pop(queue->ended, PROGRESS_INTERVAL_US);
        if (!task) {
            continue;
        }
        if (task->is_checked) {
            queue->counts_left--;
        } else {
            queue->checks_left--;
        }
        if (!task->is_abandoned) {
            queue->handed_out = task;
            return &task->result;
        }
    }
    return NULL;
}

bool judge_queue_finish(JudgeQueue *queue, GError **error) {
    g_thread_pool_free(queue->threads, TRUE, TRUE);
    const bool finished = !queue->error;
    if (!finished) {
        g_propagate_error(error, queue->error);
    }
    g_array_unref(queue->tasks);
    g_async_queue_unref(queue->ended);
    g_mutex_clear(&queue->lock);
    g_free(queue);
    return finished;
}
