#include "bench/study/judge_queue.h"

#include "bench/model/verdicts.h"
#include "bench/process/slots.h"

typedef enum { TASK_WAITING, TASK_FINISHED, TASK_ABANDONED } TaskState;

typedef struct {
    JudgeResult result;
    TaskState state;
} Task;

struct JudgeQueue {
    const Problem *problem;
    GArray *tasks; /* Of Task. */
    guint next;    /* The first task that has not been handed back. */
    GThreadPool *threads;
    GMutex lock; /* It guards the tasks' states and the members below. */
    GCond task_ended;
    guint ended_count;
    GError *error; /* The first failure of our own. No task begins after it. */
};

static void no_progress(const char *stage G_GNUC_UNUSED, double share_done G_GNUC_UNUSED) {
}

/* Such an error concerns one submission, so the others can go on. */
static bool concerns_submission(const GError *error) {
    return error->domain == PIPEBENCH_ERROR &&
           (error->code == ERROR_INPUT || error->code == ERROR_NO_TOOLCHAIN ||
            error->code == ERROR_COMPILATION);
}

static bool passes_every_judge(const Run *run) {
    FOR_EACH_JUDGE (judge, &run->problem) {
        if (verdict_of(run, AT(Solution, run->solutions, 0).name, judge).kind != VERDICT_PASSES) {
            return false;
        }
    }
    return true;
}

/* Removes what was built, and gives the caller the run. */
static Run take_run(Assessment *assessment) {
    const Run run = assessment->run;
    harness_clear(&assessment->harness);
    *assessment = (Assessment){0};
    return run;
}

/* A student whose Python fails as CPython would submit it as PyPy. Another dialect of C++ is no such remedy:
 * it would only be a second roll of the dice. */
static bool try_faster_implementation(const Problem *problem, JudgeResult *result, GError **error) {
    const Language *first = language_named(AT(Solution, result->run.solutions, 0).dialect);
    const Language *faster = first && !result->dialect ? faster_implementation(first) : NULL;
    if (!faster || passes_every_judge(&result->run)) {
        return true;
    }
    g_auto(Assessment) assessment = {0};
    g_autoptr(GError) failure = NULL;
    if (assessment_build(&assessment, problem, &result->submission, text_of(faster->name), no_progress,
                         &failure)) {
        const bool checked = assessment_check(&assessment, error);
        result->faster_run = take_run(&assessment);
        return checked;
    }
    if (!concerns_submission(failure)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    if (failure->code == ERROR_NO_TOOLCHAIN) {
        result->untried = faster;
    }
    return true;
}

static bool judge_submission(const Problem *problem, JudgeResult *result, GError **error) {
    g_auto(Assessment) assessment = {0};
    if (!assessment_build(&assessment, problem, &result->submission, result->dialect, no_progress,
                          &result->build_error)) {
        result->run = take_run(&assessment);
        if (concerns_submission(result->build_error)) {
            return true;
        }
        g_propagate_error(error, g_steal_pointer(&result->build_error));
        return false;
    }
    if (!assessment_check_and_class(&assessment, error)) {
        return false;
    }
    Counterexample *found = &assessment.harness.runners[0].counterexample;
    result->counterexample = *found;
    *found = (Counterexample){0};
    result->run = take_run(&assessment);
    return try_faster_implementation(problem, result, error);
}

static void run_task(void *untyped_task, void *untyped_queue) {
    Task *task = untyped_task;
    JudgeQueue *queue = untyped_queue;
    g_mutex_lock(&queue->lock);
    const bool may_begin = !queue->error;
    g_mutex_unlock(&queue->lock);

    g_autoptr(GError) failure = NULL;
    const bool finished = may_begin && judge_submission(queue->problem, &task->result, &failure);

    g_mutex_lock(&queue->lock);
    task->state = finished ? TASK_FINISHED : TASK_ABANDONED;
    queue->ended_count++;
    if (!queue->error) {
        queue->error = g_steal_pointer(&failure);
    }
    g_cond_signal(&queue->task_ended);
    g_mutex_unlock(&queue->lock);
}

static void task_clear(void *untyped_task) {
    JudgeResult *result = &((Task *)untyped_task)->result;
    g_clear_error(&result->build_error);
    input_clear(&result->counterexample.input);
    run_clear(&result->run);
    run_clear(&result->faster_run);
    *result = (JudgeResult){0};
}

JudgeQueue *judge_queue_start(const Problem *problem, const GArray *submissions, const Language *chosen,
                              int32_t jobs) {
    JudgeQueue *queue = g_new0(JudgeQueue, 1);
    queue->problem = problem;
    queue->tasks = ARRAY_OF(Task);
    g_array_set_clear_func(queue->tasks, task_clear);
    g_mutex_init(&queue->lock);
    g_cond_init(&queue->task_ended);
    FOR_EACH (const Submission, submission, submissions) {
        PUSH(Task, queue->tasks,
             {.result = {.submission = *submission, .dialect = dialect_for(chosen, submission->file)}});
    }
    slots_set_count(jobs);
    /* The slots limit the processes. More submissions than that are under way, so that no core waits while
     * one long count ends the queue. */
    queue->threads = g_thread_pool_new(run_task, queue, 2 * jobs - 1, TRUE, NULL);
    FOR_EACH (Task, task, queue->tasks) {
        g_thread_pool_push(queue->threads, task, NULL);
    }
    return queue;
}

static TaskState wait_for(JudgeQueue *queue, const Task *task, ProgressCallback progress) {
    g_mutex_lock(&queue->lock);
    while (task->state == TASK_WAITING) {
        progress("judging", (double)queue->ended_count / queue->tasks->len);
        g_cond_wait_until(&queue->task_ended, &queue->lock, g_get_monotonic_time() + G_TIME_SPAN_SECOND / 4);
    }
    const TaskState state = task->state;
    g_mutex_unlock(&queue->lock);
    return state;
}

const JudgeResult *judge_queue_next(JudgeQueue *queue, ProgressCallback progress) {
    if (queue->next > 0) {
        task_clear(&AT(Task, queue->tasks, queue->next - 1));
    }
    while (queue->next < queue->tasks->len) {
        const Task *task = &AT(Task, queue->tasks, queue->next++);
        if (wait_for(queue, task, progress) == TASK_FINISHED) {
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
    g_cond_clear(&queue->task_ended);
    g_mutex_clear(&queue->lock);
    g_free(queue);
    return finished;
}
