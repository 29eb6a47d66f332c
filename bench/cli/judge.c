#include "bench/base/files.h"
#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/judge_queue.h"
#include "bench/cli/problems.h"
#include "bench/cli/programs.h"
#include "bench/pipes/problem.h"
#include "bench/problem/folder.h"
#include "bench/process/signals.h"
#include "bench/process/slots.h"
#include "bench/report/judgement.h"

#include <unistd.h>

/* A submission may use about 1 GiB, and its compiler or Valgrind as much. */
#define MEMORY_FOR_A_JOB (1024 * MIB)

static const Option OPTIONS[] = {
    {.id = OPTION_PROBLEM,
     .name = "problem",
     .value = "DIR",
     .help = "judge solutions of your own problem (docs/own-problem.md)"},
    {.id = OPTION_LANGUAGE,
     .name = "language",
     .value = "NAME",
     .help = "try its files only as this, such as C++20 or PyPy"},
    {.id = OPTION_TIME_LIMIT,
     .name = "time-limit",
     .value = "TIME",
     .help = "in place of the problem's, for a slow machine; 17069 gets half of it"},
    {.id = OPTION_JOBS,
     .name = "jobs",
     .value = "COUNT",
     .help = "how many submissions to judge at once (one for each core)"},
    {.id = OPTION_OUT,
     .name = "out",
     .value = "DIR",
     .help = "a new or empty folder for verdicts.csv, a report and the failing inputs"},
    {.id = OPTION_LANG,
     .name = "lang",
     .value = "en|ko",
     .help = "the language of the table and the report (en)"},
    {0},
};

typedef struct {
    const Language *language; /* It is null unless the user chose one. */
    double time_limit_ns;     /* It is zero unless the user chose one. */
    int64_t jobs;
    const char *problem, *out; /* Each folder is null unless it was given. */
} JudgeOptions;

static int64_t usual_jobs(void) {
    const int64_t memory_bytes = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    const int64_t jobs = MIN((int64_t)g_get_num_processors(), memory_bytes / MEMORY_FOR_A_JOB);
    return CLAMP(jobs, 1, MAX_SLOTS);
}

static bool read_options(const Arguments *arguments, JudgeOptions *options, GError **error) {
    *options = (JudgeOptions){.jobs = usual_jobs(),
                              .problem = option_value(arguments, OPTION_PROBLEM, NULL),
                              .out = option_value(arguments, OPTION_OUT, NULL)};
    return option_language(arguments, &options->language, error) && option_lang(arguments, error) &&
           option_duration(arguments, OPTION_TIME_LIMIT, MILLISECOND_NS, HOUR_NS, &options->time_limit_ns,
                           error) &&
           option_integer(arguments, OPTION_JOBS, 1, MAX_SLOTS, &options->jobs, error);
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
    g_autoptr(GArray) peers = own_solutions(problem, error);
    if (!peers) {
        return false;
    }
    bool has_other_solutions = false;
    FOR_EACH (const Solution, solution, peers) {
        has_other_solutions = has_other_solutions || solution->file != problem->facts.reference;
    }
    if (!has_other_solutions) {
        FOR_EACH (const Submission, submission, submissions) {
            PUSH(Solution, peers, {.name = submission->name, .file = submission->file});
        }
    }
    return problem_prepare_checks(problem, peers, show_progress_on_terminal, error);
}

/* Null on an error. */
static Problem *open_problem(const JudgeOptions *options, const GArray *submissions, GError **error) {
    g_autoptr(Problem) problem =
        options->problem ? problem_from_folder(options->problem, error) : pipe_problem_new();
    if (!problem || (options->problem && !prepare_checks(problem, submissions, error))) {
        return NULL;
    }
    if (options->time_limit_ns > 0) {
        set_time_limit(&problem->facts, options->time_limit_ns);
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
    g_autoptr(GString) expected = has_failure && problem->operations->expected_output
                                      ? problem->operations->expected_output(problem, &failure->input)
                                      : NULL;
    const Judged judged = {.run = &result->run,
                           .faster_run = result->faster_run.solutions ? &result->faster_run : NULL,
                           .build_error = result->build_error,
                           .untried = result->untried,
                           .failing_input = input ? input->str : NULL,
                           .expected_output = expected ? expected->str : NULL,
                           .printed_output = problem->operations->expected_output ? failure->output : NULL,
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

static bool judge_all(const Problem *problem, const GArray *submissions, const JudgeOptions *options,
                      const RunFolder *folder, Judgements *all, GError **error) {
    JudgeQueue *queue = judge_queue_start(problem, submissions, options->language, (int32_t)options->jobs);
    for (const JudgeResult *result = NULL; (result = judge_queue_next(queue, show_progress_on_terminal));) {
        if (!report_result(problem, result, folder, all, error)) {
            judge_queue_finish(queue, NULL);
            return false;
        }
    }
    return judge_queue_finish(queue, error);
}

static bool judge(const Arguments *arguments, GError **error) {
    JudgeOptions options;
    if (!read_options(arguments, &options, error)) {
        return false;
    }
    g_autoptr(GArray) names = ARRAY_OF(Text);
    g_autoptr(GArray) submissions = submissions_in(arguments->operands, names, error);
    if (!submissions) {
        return false;
    }
    signals_install();
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    if (options.out && !run_folder_create(options.out, &folder, error)) {
        return false;
    }
    g_autoptr(Problem) problem = open_problem(&options, submissions, error);
    if (!problem) {
        return false;
    }
    use_vocabulary_of(subject_of(&problem->facts));
    g_auto(Judgements) all = judgements_new(&problem->facts, options.time_limit_ns > 0);
    const bool finished = judge_all(problem, submissions, &options, &folder, &all, error);
    /* The report is written also after an interruption, of the submissions that were finished. */
    const bool written = !options.out || judgements_write_report(&all, &folder, finished ? error : NULL);
    if (!finished || !written) {
        return false;
    }
    print_result(judgements_table(&all));
    return all.unjudged_count == 0 || FAIL_INPUT(error, "%s could not be judged; the table says why",
                                                 text_counted(all.unjudged_count, "submission"));
}

const Command JUDGE_COMMAND = {.name = "judge",
                               .operands = "FILE|FOLDER...",
                               .min_operands = 1,
                               .max_operands = INT32_MAX,
                               .summary = "Give each submission its verdicts for 17070 and 17069, or for "
                                          "your own problem, and its complexity class.",
                               .options = OPTIONS,
                               .examples = "pipebench judge mine.cpp\n"
                                           "pipebench judge class/ --out verdicts --lang ko\n"
                                           "pipebench judge lis.cpp --problem examples/lis",
                               .run = judge};
