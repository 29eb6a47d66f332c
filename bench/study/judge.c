#include "bench/study/judge.h"

#include "bench/base/console.h"
#include "bench/process/confinement.h"
#include "bench/process/signals.h"
#include "bench/process/slots.h"
#include "bench/report/judgement.h"
#include "bench/study/judge_queue.h"

#include <signal.h>
#include <unistd.h>

/* A submission may use about 1 GiB, and its compiler or Valgrind as much. */
#define MEMORY_FOR_A_JOB (1024 * MIB)

static int64_t usual_jobs(void) {
    const int64_t memory_bytes = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    const int64_t jobs = MIN((int64_t)g_get_num_processors(), memory_bytes / MEMORY_FOR_A_JOB);
    return CLAMP(jobs, 1, MAX_SLOTS);
}

static bool prepare_checks(Problem *problem, const JudgeRequest *request, const GArray *submissions,
                           GError **error) {
    problem->trials = request->trials;
    g_autoptr(GArray) peers = ARRAY_OF(Solution);
    FOR_EACH (const Submission, submission, submissions) {
        PUSH(Solution, peers, {.name = submission->name, .file = submission->file});
    }
    return problem->operations->prepare_checks(problem, peers, show_progress_on_terminal, error);
}

/* Null on an error. */
static Problem *open_problem(const JudgeRequest *request, const GArray *submissions, GError **error) {
    g_autoptr(Problem) problem = problem_open(&request->problem, error);
    if (!problem || !prepare_checks(problem, request, submissions, error)) {
        return NULL;
    }
    if (request->time_limit_ns > 0) {
        set_time_limits(&problem->facts, request->time_limit_ns);
    }
    if (request->memory_limit_bytes > 0) {
        set_memory_limits(&problem->facts, request->memory_limit_bytes);
    }
    return g_steal_pointer(&problem);
}

typedef struct {
    const Problem *problem;
    const RunFolder *folder; /* Its path is null without --out. */
    bool is_brief;           /* The details of a whole folder would bury its table. */
    Judgements all;
} Reporting;

static bool names_a_folder(const GArray *paths) {
    FOR_EACH (const Text, path, paths) {
        if (g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            return true;
        }
    }
    return false;
}

/* With --out it also writes the result, so that not even a kill loses it. */
static bool record_result(Reporting *reporting, const JudgeResult *result, GError **error) {
    const Problem *problem = reporting->problem;
    const RunFolder *folder = reporting->folder;
    const Counterexample *failure = &result->assessment.harness.runners[0].counterexample;
    const bool has_failure = !result->build_error && failure->input.contents &&
                             !is_beyond_judges(&problem->facts, (int32_t)failure->input.n);
    g_autoptr(GString) input = has_failure ? input_text(problem, &failure->input) : NULL;
    g_autoptr(GString) expected =
        has_failure ? problem->operations->expected_output(problem, &failure->input) : NULL;
    const Judged judged = {.submission = &result->submission,
                           .run = &result->assessment.run,
                           .faster_run = result->faster_run.solutions ? &result->faster_run : NULL,
                           .build_error = result->build_error,
                           .is_counted = result->is_counted,
                           .untried = result->untried,
                           .failing_input = input ? input->str : NULL,
                           .expected_output = expected ? expected->str : NULL,
                           .printed_output = failure->output,
                           .folder = folder->path};
    judgements_set(&reporting->all, result->index, &judged);
    if (!folder->path) {
        return true;
    }
    if (has_failure && !counterexample_save(failure, problem, result->submission.name, folder, error)) {
        return false;
    }
    return judgements_write_rows(&reporting->all, folder, error);
}

/* Timing a program for its class can turn up a failure. Its verdicts are then printed again. */
static bool report_result(Reporting *reporting, const JudgeResult *result, GError **error) {
    const Wording wording = reporting->is_brief ? WORDING_BRIEF : WORDING_FULL;
    g_autoptr(GString) before = judgements_words(&reporting->all, result->index, wording);
    if (!record_result(reporting, result, error)) {
        return false;
    }
    g_autoptr(GString) after = judgements_words(&reporting->all, result->index, wording);
    const bool is_news = result->build_error || !g_string_equal(before, after);
    if (is_news && reporting->is_brief) {
        print_diagnostics(g_steal_pointer(&after));
    } else if (is_news) {
        print_result(g_steal_pointer(&after));
    }
    if (result->is_counted && !reporting->is_brief) {
        print_result(judgements_words(&reporting->all, result->index, WORDING_CLASS));
    }
    return true;
}

/* A fault of the machine decides the exit code, so it is noted in `worst_lack`. */
static bool judge_all(Reporting *reporting, const GArray *submissions, const JudgeRequest *request,
                      ErrorCode *worst_lack, GError **error) {
    const JudgeQueueOptions options = {.language = request->language,
                                       .jobs = (int32_t)(request->jobs > 0 ? request->jobs : usual_jobs()),
                                       .counts = request->counts};
    JudgeQueue *queue = judge_queue_start(reporting->problem, submissions, options);
    for (const JudgeResult *result = NULL; (result = judge_queue_next(queue, show_progress_on_terminal));) {
        if (g_error_matches(result->build_error, PIPEBENCH_ERROR, ERROR_MACHINE)) {
            *worst_lack = ERROR_MACHINE;
        }
        const bool reported = report_result(reporting, result, error);
        const bool nobody_listens = output_is_closed() && !request->out;
        if (!reported || nobody_listens) {
            /* This stops the programs that are running. */
            (void)raise(SIGTERM);
            judge_queue_finish(queue, NULL);
            return reported;
        }
    }
    return judge_queue_finish(queue, error);
}

/* The table and the report have everybody, also after an interruption. */
static bool judge_and_report(Reporting *reporting, const GArray *submissions, const JudgeRequest *request,
                             GError **error) {
    if (request->out && !judgements_write_rows(&reporting->all, reporting->folder, error)) {
        return false;
    }
    ErrorCode worst_lack = ERROR_INPUT;
    g_autoptr(GError) failure = NULL;
    const bool finished = judge_all(reporting, submissions, request, &worst_lack, &failure);
    if (output_is_closed() && !request->out) {
        return true;
    }
    print_result(judgements_table(&reporting->all));
    const bool written =
        !request->out || judgements_write_report(&reporting->all, reporting->folder, finished ? error : NULL);
    const int32_t unjudged_count = judgements_unjudged_count(&reporting->all);
    const Text unjudged = text_counted(unjudged_count, "submission");
    if (!finished) {
        const Text missing = unjudged_count > 0 ? text_format("; %s got no verdict", unjudged) : "";
        g_set_error(error, failure->domain, failure->code, "%s%s", failure->message, missing);
        return false;
    }
    return written && (unjudged_count == 0 ||
                       FAIL_AS(worst_lack, error, "%s could not be judged; the table says why", unjudged));
}

bool judge_submissions(const JudgeRequest *request, GError **error) {
    g_autoptr(GArray) passed_over = ARRAY_OF(Text);
    g_autoptr(GArray) submissions = submissions_of_class(request->paths, passed_over, error);
    if (!submissions || (names_a_folder(request->paths) && !confinement_require(error))) {
        return false;
    }
    signals_install();
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    if (request->out && !run_folder_create(request->out, &folder, error)) {
        return false;
    }
    g_autoptr(Problem) problem = open_problem(request, submissions, error);
    if (!problem) {
        return false;
    }
    use_vocabulary_of(subject_of(&problem->facts));
    const JudgementsSetting setting = {.problem = &problem->facts,
                                       .subject = subject_of(&problem->facts),
                                       .own_time_limit = request->time_limit_ns > 0,
                                       .own_memory_limit = request->memory_limit_bytes > 0,
                                       .counts = request->counts,
                                       .submissions = submissions,
                                       .passed_over = passed_over};
    Reporting reporting = {.problem = problem,
                           .folder = &folder,
                           .is_brief = names_a_folder(request->paths),
                           .all = judgements_new(&setting)};
    const bool judged = judge_and_report(&reporting, submissions, request, error);
    judgements_clear(&reporting.all);
    return judged;
}
