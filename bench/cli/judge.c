#include "bench/study/judge.h"
#include "bench/base/console.h"
#include "bench/cli/commands.h"
#include "bench/cli/problem_options.h"
#include "bench/problem/answers/trials.h"
#include "bench/process/slots.h"

static const Option OPTIONS[] = {
    PROBLEM_OPTIONS,
    {.id = OPTION_REFERENCE,
     .name = "reference",
     .value = "FILE",
     .help = "a solution whose answers are right, for the generator's inputs"},
    {.id = OPTION_FOR,
     .name = "for",
     .value = "TIME",
     .help = "try small random inputs of your own problem for so long (1,000 inputs or 3 s)"},
    {.id = OPTION_SEED, .name = "seed", .value = "N", .help = "the seed of the first of those inputs (1)"},
    {.id = OPTION_LANGUAGE,
     .name = "language",
     .value = "NAME",
     .help = "try its files only as this, such as C++20 or PyPy"},
    {.id = OPTION_TIME_LIMIT,
     .name = "time-limit",
     .value = "TIME",
     .help = "in place of the problem's, such as 2s; 17069 gets half of it"},
    {.id = OPTION_MEMORY_LIMIT,
     .name = "memory-limit",
     .value = "SIZE",
     .help = "in place of the problem's, such as 64MiB"},
    {.id = OPTION_JOBS,
     .name = "jobs",
     .value = "COUNT",
     .help = "how many submissions to judge at once (one for each core)"},
    {.id = OPTION_NO_COUNTS,
     .name = "no-counts",
     .help = "give only the verdicts, and no classes, which is faster"},
    {.id = OPTION_OUT,
     .name = "out",
     .value = "DIR",
     .help = "a new or empty folder for verdicts.csv, a report and the failing inputs"},
    {.id = OPTION_LANG,
     .name = "lang",
     .value = "en|ko",
     .help = "the language of the table and the report (en)"},
    UNCONFINED_OPTION,
    {0},
};

static bool read_problem(const Arguments *arguments, ProblemRequest *problem, GError **error) {
    if (!option_problem(arguments, problem, error)) {
        return false;
    }
    if (problem->from_options && !problem->file.reference.value) {
        return FAIL_INPUT(error, "judge needs --reference FILE too, a solution whose answers are right");
    }
    /* A right program may fail on an input that is larger than its statement allows. */
    if (option_given(arguments, OPTION_GENERATOR) && !option_given(arguments, OPTION_MAX_N)) {
        print_notice(text_format("N goes up to %s; if the statement has another limit, give it with --max-n",
                                 format_count((uint64_t)problem->file.max_n)));
    }
    return true;
}

static bool read_trials(const Arguments *arguments, JudgeRequest *request, GError **error) {
    const bool is_chosen = option_given(arguments, OPTION_FOR) || option_given(arguments, OPTION_SEED);
    if (is_chosen && !request->problem.folder && !request->problem.from_options) {
        return FAIL_INPUT(error,
                          "--for and --seed need a problem of your own; 17070 has a fixed set of boards");
    }
    double time_ns = 0;
    if (!option_duration(arguments, OPTION_FOR, 0, DAY_NS, &time_ns, error)) {
        return false;
    }
    request->trials = option_given(arguments, OPTION_FOR) ? trials_for(time_ns) : usual_trials();
    return option_integer(arguments, OPTION_SEED, 1, LARGEST_TRIAL_SEED, &request->trials.seed, error);
}

static bool judge(const Arguments *arguments, GError **error) {
    JudgeRequest request = {.paths = arguments->operands,
                            .counts = !option_given(arguments, OPTION_NO_COUNTS),
                            .out = option_value(arguments, OPTION_OUT, NULL)};
    return option_language(arguments, &request.language, error) && option_lang(arguments, error) &&
           option_limits(arguments, &request.time_limit_ns, &request.memory_limit_bytes, error) &&
           option_integer(arguments, OPTION_JOBS, 1, MAX_SLOTS, &request.jobs, error) &&
           read_problem(arguments, &request.problem, error) && read_trials(arguments, &request, error) &&
           judge_submissions(&request, error);
}

const Command JUDGE_COMMAND = {
    .name = "judge",
    .operands = "FILE|FOLDER...",
    .min_operands = 1,
    .max_operands = INT32_MAX,
    .summary = "Give each submission its verdicts for 17070 and 17069, or for "
               "your own problem, and its complexity class.",
    .options = OPTIONS,
    .examples = "pipebench judge mine.cpp\n"
                "pipebench judge class/ --out verdicts --lang ko\n"
                "pipebench judge lis.cpp --problem examples/lis\n"
                "pipebench judge lis.cpp --reference brute.py --generator 'gen.py {n} {seed}' --max-n 1000",
    .run = judge};
