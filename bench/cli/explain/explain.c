#include "bench/base/files.h"
#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/explain/timing.h"
#include "bench/cli/judging.h"
#include "bench/cli/problems.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/problem.h"
#include "bench/problem/folder.h"
#include "bench/process/signals.h"
#include "bench/report/class_files.h"

enum { DEFAULT_MIN_N = 1, DEFAULT_MAX_N = 100000 };
#define LARGEST_N INT64_C(1000000000000000000)

static const Option OPTIONS[] = {
    {.id = OPTION_GENERATOR,
     .name = "generator",
     .value = "COMMAND",
     .help = "prints one input of any problem, such as 'gen.py {n} {seed}'"},
    {.id = OPTION_MIN_N, .name = "min-n", .value = "N", .help = "the smallest N for the generator (1)"},
    {.id = OPTION_MAX_N, .name = "max-n", .value = "N", .help = "the largest N for the generator (100000)"},
    {.id = OPTION_PROBLEM,
     .name = "problem",
     .value = "DIR",
     .help = "a problem's folder, in place of 17070"},
    {.id = OPTION_LANGUAGE, .name = "language", .value = "NAME", .help = "build it as this, such as C++20"},
    {.id = OPTION_OUT,
     .name = "out",
     .value = "DIR",
     .help = "a new or empty folder for the text, classes.csv, lines.csv and the counts"},
    {.id = OPTION_LANG, .name = "lang", .value = "en|ko", .help = "the language of the text (en)"},
    {0},
};

static bool is_given(const Arguments *arguments, OptionId id) {
    return option_value(arguments, id, NULL) != NULL;
}

static bool open_generator(const Arguments *arguments, Problem **problem, GError **error) {
    int64_t min_n = DEFAULT_MIN_N;
    int64_t max_n = DEFAULT_MAX_N;
    if (!option_integer(arguments, OPTION_MIN_N, 1, LARGEST_N, &min_n, error) ||
        !option_integer(arguments, OPTION_MAX_N, 1, LARGEST_N, &max_n, error)) {
        return false;
    }
    if (min_n >= max_n) {
        return FAIL_INPUT(error, "--max-n (%s) must be larger than --min-n (%s)",
                          format_count((uint64_t)max_n), format_count((uint64_t)min_n));
    }
    *problem = problem_from_generator(option_value(arguments, OPTION_GENERATOR, NULL), min_n, max_n, error);
    return *problem != NULL;
}

static bool open_problem(const Arguments *arguments, Problem **problem, GError **error) {
    const char *folder = option_value(arguments, OPTION_PROBLEM, NULL);
    if (is_given(arguments, OPTION_GENERATOR) && folder) {
        return FAIL_INPUT(error, "give --generator or --problem, not both");
    }
    if (is_given(arguments, OPTION_GENERATOR)) {
        return open_generator(arguments, problem, error);
    }
    if (is_given(arguments, OPTION_MIN_N) || is_given(arguments, OPTION_MAX_N)) {
        return FAIL_INPUT(error, "--min-n and --max-n need --generator; a problem has its own range of N");
    }
    *problem = folder ? problem_from_folder(folder, error) : pipe_problem_new();
    return *problem != NULL;
}

static bool find_submission(const Arguments *arguments, Submission *submission, GError **error) {
    const Text path = AT(Text, arguments->operands, 0);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return FAIL_INPUT(error, "%s is a folder; explain takes one file, and judge takes many",
                          text_quoted(path));
    }
    g_autoptr(GArray) taken = ARRAY_OF(Text);
    g_autoptr(GArray) found = submissions_in(arguments->operands, taken, error);
    if (found) {
        *submission = AT(Submission, found, 0);
    }
    return found != NULL;
}

/* A search of 17070 gets its sum of nodes, and any other program a forecast. */
static bool time_it(const Assessment *assessment, const Analysis *analysis, TimeForecast *forecast,
                    GArray *sums, GError **error) {
    const Harness *harness = &assessment->harness;
    const Complexity *worst = overall_class(analysis, ITEMS(const Solution, assessment->run.solutions));
    if (worst->follows_nodes && !sum_search(harness, analysis, sums, error)) {
        return false;
    }
    forecast->board = worst->board;
    return sums->len > 0 || forecast_time(harness, worst, forecast, error);
}

/* The forecast is for the largest N of a judge that does not find the program wrong. A generator comes with
 * no time limit. */
static TimeForecast forecast_wanted(const Arguments *arguments, const Problem *problem, const Run *run) {
    const Judge *judge = main_judge(&problem->facts);
    TimeForecast forecast = {.n = problem->max_n, .time_ns = NAN, .limit_ns = NAN};
    if (is_pipe_problem(&problem->facts)) {
        FOR_EACH_JUDGE (other, &problem->facts) {
            const Verdict verdict = verdict_of(run, AT(Solution, run->solutions, 0).name, other);
            if (other->max_n > judge->max_n && verdict.kind != VERDICT_WRONG) {
                judge = other;
            }
        }
        forecast.n = judge->max_n;
        forecast.judge = judge->name;
    }
    if (!is_given(arguments, OPTION_GENERATOR)) {
        forecast.limit_ns = judge->time_limit_ns;
    }
    return forecast;
}

static bool write_files(const RunFolder *folder, const Analysis *analysis, const GString *text,
                        GError **error) {
    const Run *run = analysis->run;
    return run_folder_put(folder, "explanation.txt", g_string_new(text->str), error) &&
           write_class_files(folder, analysis, error) &&
           run_folder_put(folder, PROFILES_FILE, profiles_to_json(run->profiles, run->sources), error);
}

static bool explain(const Arguments *arguments, GError **error) {
    const Language *language = NULL;
    Submission submission = {0};
    if (!option_language(arguments, &language, error) || !option_lang(arguments, error) ||
        !find_submission(arguments, &submission, error)) {
        return false;
    }
    signals_install();
    g_autoptr(Problem) problem = NULL;
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    const char *out = option_value(arguments, OPTION_OUT, NULL);
    if (!open_problem(arguments, &problem, error) || (out && !run_folder_create(out, &folder, error))) {
        return false;
    }
    use_vocabulary_of(subject_of(&problem->facts));

    g_auto(Assessment) assessment = {0};
    if (!assessment_build(&assessment, problem, &submission, dialect_for(language, submission.file),
                          show_progress_on_terminal, error)) {
        return false;
    }
    /* 17070's checks have hard boards that are not counted. Another problem's are of its counted families. */
    if ((is_pipe_problem(&problem->facts) && !assessment_check(&assessment, error)) ||
        !assessment_measure_class(&assessment, error)) {
        return false;
    }
    g_auto(Analysis) analysis = analyze(&assessment.run);
    TimeForecast forecast = forecast_wanted(arguments, problem, &assessment.run);
    g_autoptr(GArray) sums = ARRAY_OF(SearchSum);
    if (!time_it(&assessment, &analysis, &forecast, sums, error)) {
        return false;
    }
    g_autoptr(GString) text = explanation_text(&analysis, &forecast, sums);
    print_result(g_string_new(text->str));
    return !out || write_files(&folder, &analysis, text, error);
}

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Name a program's complexity class, and the line that causes it.",
    .options = OPTIONS,
    .examples = "pipebench explain mine.cpp\n"
                "pipebench explain lis.cpp --generator 'gen.py {n} {seed}' --max-n 200000\n"
                "pipebench explain mine.py --problem examples/sorting --lang ko",
    .run = explain};
