#include "bench/study/explain.h"
#include "bench/cli/commands.h"
#include "bench/problem/problem_file.h"

enum { DEFAULT_MIN_N = 1, DEFAULT_MAX_N = 100000 };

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

static bool read_problem(const Arguments *arguments, ProblemRequest *problem, GError **error) {
    *problem = (ProblemRequest){.folder = option_value(arguments, OPTION_PROBLEM, NULL),
                                .generator = option_value(arguments, OPTION_GENERATOR, NULL),
                                .min_n = DEFAULT_MIN_N,
                                .max_n = DEFAULT_MAX_N};
    if (problem->generator && problem->folder) {
        return FAIL_INPUT(error, "give --generator or --problem, not both");
    }
    if (!problem->generator &&
        (option_given(arguments, OPTION_MIN_N) || option_given(arguments, OPTION_MAX_N))) {
        return FAIL_INPUT(error, "--min-n and --max-n need --generator; a problem has its own range of N");
    }
    if (!option_integer(arguments, OPTION_MIN_N, 1, LARGEST_N, &problem->min_n, error) ||
        !option_integer(arguments, OPTION_MAX_N, 1, LARGEST_N, &problem->max_n, error)) {
        return false;
    }
    return problem->min_n < problem->max_n ||
           FAIL_INPUT(error, "--max-n (%s) must be larger than --min-n (%s)",
                      format_count((uint64_t)problem->max_n), format_count((uint64_t)problem->min_n));
}

static bool explain(const Arguments *arguments, GError **error) {
    ExplainRequest request = {.file = AT(Text, arguments->operands, 0),
                              .out = option_value(arguments, OPTION_OUT, NULL)};
    return option_language(arguments, &request.language, error) && option_lang(arguments, error) &&
           read_problem(arguments, &request.problem, error) && explain_program(&request, error);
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
