#include "bench/study/judge.h"

#include "bench/base/console.h"
#include "bench/process/signals.h"
#include "bench/process/slots.h"
#include "bench/report/judgement.h"
#include "bench/study/judge_queue.h"

#include <unistd.h>

/* A submission may use about 1 GiB, and its compiler or Valgrind as much. */
#define MEMORY_FOR_A_JOB (1024 * MIB)

static int64_t usual_jobs(void) {
    const int64_t memory_bytes = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    const int64_t jobs = MIN((int64_t)g_get_num_processors(), memory_bytes / MEMORY_FOR_A_JOB);
    return CLAMP(jobs, 1, MAX_SLOTS);
}

/* A slow machine is as slow for every judge, so the other limits keep their ratio to the main one. */
static void set_time_limit(ProblemFacts *facts, double time_limit_ns) {
    const double factor = time_limit_ns / main_judge(facts)->time_limit_ns;
    for (size_t i = 0; i < facts->judge_count; i++) {
        facts->judges[i].time_limit_ns = round(facts->judges[i].time_limit_ns * factor);
    }
}

/* Beyond the reference's reach, outputs are held against those of the problem's other solutions. Only if it
 * has none are the submissions held against each other, since a whole class can share one mistake. */
static bool prepare_checks(Problem *problem, const GArray *submissions, GError **error) {
    g_autoptr(GArray) peers = g_array_copy(problem->solutions);
    bool has_other_solutions = false;
    FOR_EACH (const Solution, solution, peers) {
        has_other_solutions = has_other_solutions || !text_equal(solution->file, problem->facts.reference);
    }
    if (!has_other_solutions) {
        FOR_EACH (const Submission, submission, submissions) {
            PUSH(Solution, peers, {.name = submission->name, .file = submission->file});
        }
    }
    return problem->operations->prepare_checks(problem, peers, show_progress_on_terminal, error);
}

/* Null on an error. */
static Problem *open_problem(const JudgeRequest *request, const GArray *submissions, GError **error) {
    g_autoptr(Problem) problem = problem_open(&request->problem, error);
    if (!problem || !prepare_checks(problem, submissions, error)) {
        return NULL;
    }
    if (request->time_limit_ns > 0) {
        set_time_limit(&problem->facts, request->time_limit_ns);
    }
    return g_steal_pointer(&problem);
}

/* Prints one submission's verdicts. With --out it also writes them, so that no interruption loses them. */
static bool report_result(const Problem *problem, const JudgeResult *result, const RunFolder *folder,
                          Judgements *all, GError **error) {
    const Counterexample *failure = &result->counterexample;
    const bool has_failure =
        failure->input.contents && !is_beyond_judges(&problem->facts, (int32_t)failure->input.n);
    g_autoptr(GString) input = has_failure ? input_text(problem, &failure->input) : NULL;
    g_autoptr(GString) expected =
        has_failure ? problem->operations->expected_output(problem, &failure->input) : NULL;
    const Judged judged = {.run = &result->run,
                           .faster_run = result->faster_run.solutions ? &result->faster_run : NULL,
                           .build_error = result->build_error,
                           .untried = result->untried,
                           .failing_input = input ? input->str : NULL,
                           .expected_output = expected ? expected->str : NULL,
                           .printed_output = failure->output,
                           .folder = folder->path};
    print_result(judgements_add(all, &judged));
    if (!folder->path) {
        return true;
    }
    if (has_failure && !counterexample_save(failure, problem, result->submission.name, folder, error)) {
        return false;
    }
    return judgements_append_rows(all, folder, error);
}

static bool judge_all(const Problem *problem, const GArray *submissions, const JudgeRequest *request,
                      const RunFolder *folder, Judgements *all, GError **error) {
    const int64_t jobs = request->jobs > 0 ? request->jobs : usual_jobs();
    JudgeQueue *queue = judge_queue_start(problem, submissions, request->language, (int32_t)jobs);
    for (const JudgeResult *result = NULL; (result = judge_queue_next(queue, show_progress_on_terminal));) {
        if (!report_result(problem, result, folder, all, error)) {
            judge_queue_finish(queue, NULL);
            return false;
        }
    }
    return judge_queue_finish(queue, error);
}

bool judge_submissions(const JudgeRequest *request, GError **error) {
    g_autoptr(GArray) names = ARRAY_OF(Text);
    g_autoptr(GArray) submissions = submissions_in(request->paths, names, error);
    if (!submissions) {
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
    g_auto(Judgements) all =
        judgements_new(&problem->facts, subject_of(&problem->facts), request->time_limit_ns > 0);
    const bool finished = judge_all(problem, submissions, request, &folder, &all, error);
    /* The report is written also after an interruption, of the submissions that were finished. */
    const bool written = !request->out || judgements_write_report(&all, &folder, finished ? error : NULL);
    if (!finished || !written) {
        return false;
    }
    print_result(judgements_table(&all));
    return all.unjudged_count == 0 || FAIL_INPUT(error, "%s could not be judged; the table says why",
                                                 text_counted(all.unjudged_count, "submission"));
}
