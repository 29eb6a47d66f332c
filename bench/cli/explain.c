#include "bench/study/explain.h"
#include "bench/cli/commands.h"
#include "bench/cli/problem_options.h"

static const Option OPTIONS[] = {
    PROBLEM_OPTIONS,
    {.id = OPTION_LANGUAGE, .name = "language", .value = "NAME", .help = "build it as this, such as C++20"},
    {.id = OPTION_OUT,
     .name = "out",
     .value = "DIR",
     .help = "a new or empty folder for the text, classes.csv, lines.csv and the counts"},
    {.id = OPTION_LANG, .name = "lang", .value = "en|ko", .help = "the language of the text (en)"},
    UNCONFINED_OPTION,
    {0},
};

static bool explain(const Arguments *arguments, GError **error) {
    ExplainRequest request = {.file = AT(Text, arguments->operands, 0),
                              .out = option_value(arguments, OPTION_OUT, NULL)};
    return option_language(arguments, &request.language, error) && option_lang(arguments, error) &&
           option_problem(arguments, &request.problem, error) && explain_program(&request, error);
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
