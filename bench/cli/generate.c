#include "bench/study/generate.h"
#include "bench/cli/commands.h"
#include "bench/cli/problem_options.h"

static const Option OPTIONS[] = {
    INPUT_OPTION,
    {OPTION_PROBLEM, "problem", "DIR", "a problem's folder, in place of 17070"},
    {OPTION_SIZE, "size", "N", "the size, or one of several, such as M=10; for 17070, from 3 to 8192 (5)"},
    {OPTION_BOARD, "board", "FAMILY",
     "for 17070: open (the default), random:P, walled-goal, sealed-goal, walled-start or barrier"},
    {OPTION_BOARD, "shape", "FAMILY",
     "the same, for a description: random (the default), equal, path and so on"},
    {OPTION_SEED, "seed", "NUMBER", "the run's seed (1)"},
    {OPTION_ROUND, "round", "NUMBER", "the round, from 1 (1)"},
    {0},
};

static bool generate(const Arguments *arguments, GError **error) {
    if (arguments->given->len == 0) {
        return FAIL_INPUT(error,
                          "generate needs --size N for a board, or --input TEXT for any other problem");
    }
    g_autoptr(GArray) sizes = ARRAY_OF(Text);
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id == OPTION_SIZE) {
            PUSH(Text, sizes, given->value);
        }
    }
    GenerateRequest request = {
        .sizes = sizes, .family = option_value(arguments, OPTION_BOARD, NULL), .seed = 1, .round = 1};
    return option_described_problem(arguments, &request.problem, error) &&
           option_integer(arguments, OPTION_SEED, 0, INT64_MAX, &request.seed, error) &&
           option_integer(arguments, OPTION_ROUND, 1, MAX_ROUNDS, &request.round, error) &&
           print_input(&request, error);
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .summary = "Print an input: a board of 17070, or an example of a description.",
    .options = OPTIONS,
    .examples = "pipebench generate --size 16 --board walled-goal\n"
                "pipebench generate --size 16 --board random:0.1 --seed 1 --round 3\n"
                "pipebench generate --input 'N; N-1 lines: U V; N <= 1e5; U V: tree' --shape path",
    .run = generate};
