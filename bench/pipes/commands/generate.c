#include "bench/pipes/generate.h"
#include "bench/base/console.h"
#include "bench/base/units.h"
#include "bench/pipes/commands/commands.h"
#include "bench/store/records.h"

static const Option OPTIONS[] = {
    {OPTION_SIZE, "size", "N", "from 3 to 8192; required"},
    {OPTION_BOARD, "board", "FAMILY",
     "open (the default), random:P, walled-goal, sealed-goal, walled-start or barrier"},
    {OPTION_SEED, "seed", "NUMBER", "the run's seed (1)"},
    {OPTION_ROUND, "round", "NUMBER", "the round, from 1 (1)"},
    {0},
};

static bool generate(const Arguments *arguments, GError **error) {
    int64_t n = 0;
    int64_t seed = 1;
    int64_t round = 1;
    Family family = {0};
    if (!option_integer(arguments, OPTION_SIZE, BOARD_MIN_N, BOARD_MAX_N, &n, error) ||
        !option_integer(arguments, OPTION_SEED, 0, INT64_MAX, &seed, error) ||
        !option_integer(arguments, OPTION_ROUND, 1, MAX_ROUNDS, &round, error)) {
        return false;
    }
    if (!family_parse(option_value(arguments, OPTION_BOARD, "open"), &family, error)) {
        return blame_option(arguments, OPTION_BOARD, error);
    }
    if (n == 0) {
        return FAIL_INPUT(error, "generate needs --size N");
    }
    g_auto(BoardList) list =
        board_list_generate(family, (int32_t)n, (uint64_t)seed, (int32_t)round, FIRST_BOARD);
    if (list.boards->len == 0) {
        return FAIL(error, "no board: none of %s %s boards of N=%d had a path; try a lower density",
                    format_count((uint64_t)list.rejected), family.name, (int)n);
    }
    print_result(board_text(ITEMS(const Board, list.boards)));
    return true;
}

const Command GENERATE_COMMAND = {.name = "generate",
                                  .summary = "Print the first board of a round, as judge input.",
                                  .options = OPTIONS,
                                  .examples =
                                      "pipebench generate --size 16 --board walled-goal\n"
                                      "pipebench generate --size 16 --board random:0.1 --seed 1 --round 3",
                                  .run = generate};
