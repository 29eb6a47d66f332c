#include "bench/study/explain.h"
#include "bench/cli/commands.h"
#include "bench/cli/problem_options.h"

static const Option OPTIONS[] = {
    PROBLEM_OPTIONS,
    {.id = OPTION_TIME_LIMIT,
     .name = "time-limit",
     .value = "TIME",
     .help = "the statement's limit, such as 2s; gives a verdict"},
    {.id = OPTION_MEMORY_LIMIT,
     .name = "memory-limit",
     .value = "SIZE",
     .help = "the statement's limit, such as 256MiB; gives a verdict"},
    {.id = OPTION_LANGUAGE, .name = "language", .value = "NAME", .help = "build it as this, such as C++20"},
    {.id = OPTION_OUT,
     .name = "out",
     .value = "DIR",
     .help = "a new or empty folder for the text, the CSV files and the counts"},
    {.id = OPTION_LANG, .name = "lang", .value = "en|ko", .help = "the language of the text (en)"},
    UNCONFINED_OPTION,
    {0},
};

static bool explain(const Arguments *arguments, GError **error) {
    ExplainRequest request = {.file = AT(Text, arguments->operands, 0),
                              .out = option_value(arguments, OPTION_OUT, NULL)};
    return option_language(arguments, &request.language, error) && option_lang(arguments, error) &&
           option_limits(arguments, &request.time_limit_ns, &request.memory_limit_bytes, error) &&
           option_problem(arguments, &request.problem, error) && explain_program(&request, error);
}

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Say what a program takes on its largest input, how it grows, and which line is the cause.",
    .options = OPTIONS,
    .examples = "pipebench explain lis.cpp --input 'N; A[N]; N <= 2e5; A <= 1e9' --time-limit 1s\n"
                "pipebench explain mine.cpp\n"
                "pipebench explain lis.cpp --generator 'gen.py {n} {seed}' --max-n 200000\n"
                "pipebench explain mine.py --problem examples/sorting --lang ko",
    .run = explain};
