#include "bench/boards/read.h"
#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/lists.h"
#include "bench/cli/presets.h"
#include "bench/cli/settings.h"
#include "bench/measure/predict.h"
#include "bench/measure/solver_sample.h"
#include "bench/measure/timer.h"

#include <math.h>
#include <stdlib.h>

/* More than any table solver needs for the largest board. */
#define AMPLE_MEMORY_BYTES (2048 * MIB)

static const Option OPTIONS[] = {
    {OPTION_SOLVER, "solver", "NAME", "dp-exact (the default) is exact; the others count modulo 2^64"},
    {OPTION_TIME_LIMIT, "time-limit", "TIME", "CPU time for a board (1s for bfs and dfs, else none)"},
    {OPTION_MEMORY_LIMIT, "memory-limit", "SIZE", "memory for a board (512M for bfs and dfs, else none)"},
    {0},
};

typedef struct {
    const Solver *solver;
    Limits limits;
    SearchCost cost;
} Solving;

static bool solve_board(const Solving *solving, const Board *board, guint number, GError **error) {
    const Solver *solver = solving->solver;
    const Census census = solver->count_exactly ? (Census){0} : census_of(board);
    Text problem = solver->kind == KIND_ENUMERATING
                       ? search_predict(&solving->cost, board, census.nodes, &solving->limits).objection
                       : NULL;
    Text answer = NULL;
    ChildEnd end = {0};
    if (!problem && !solver_answer(solver, board, &solving->limits, &answer, &end, error)) {
        return false;
    }
    if (!answer) {
        return FAIL(error, "%s cannot finish board %u (N=%d): %s; raise the limit, or use the default solver",
                    solver->name, number, board->n, problem ? problem : end.note);
    }
    print_result(g_string_append_c(g_string_new(answer), '\n'));
    if (census.paths == UINT64_MAX) {
        print_notice(text_format(
            "board %u: this count has wrapped, since %s counts modulo 2^64; dp-exact gives it in full",
            number, solver->name));
    }
    return true;
}

static bool solve(const Arguments *arguments, GError **error) {
    Solving solving = {.limits = {INFINITY, AMPLE_MEMORY_BYTES, -1}};
    if (!parse_solver(option_value(arguments, OPTION_SOLVER, dp_exact_solver.name), &solving.solver, error)) {
        return blame_option(arguments, OPTION_SOLVER, error);
    }
    const bool is_search = solving.solver->kind == KIND_ENUMERATING;
    if (is_search) {
        solving.limits = (Limits){DEFAULT_TIME_LIMIT_NS, DEFAULT_MEMORY_LIMIT, -1};
    }
    if (!option_limits(arguments, &solving.limits.time_ns, &solving.limits.memory_bytes, error)) {
        return false;
    }
    g_autoptr(GArray) boards =
        read_boards_aloud(arguments->operands->len > 0 ? AT(Text, arguments->operands, 0) : NULL, error);
    bool solved = boards != NULL;
    if (solved && is_search) {
        timer_prepare();
        solved = search_cost_calibrate(solving.solver, -1, &solving.cost, error);
    }
    for (guint i = 0; solved && i < boards->len; i++) {
        solved = solve_board(&solving, &AT(Board, boards, i), i + 1, error);
    }
    return solved;
}

bool solve_as_judged(const char *name, GError **error) {
    const Solver *solver = NULL;
    g_auto(BoardFile) file = {0};
    Arena arena;
    if (!parse_solver(name, &solver, error) || !board_file_read(NULL, &file, error)) {
        return false;
    }
    if (!arena_open(&arena, AMPLE_MEMORY_BYTES, abort)) {
        return FAIL(error, "cannot reserve address space");
    }
    print_result(g_string_append_c(
        g_string_new(solver_answer_here(solver, ITEMS(const Board, file.boards), &arena)), '\n'));
    return true;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = "Print the number of paths on each board in FILE, or in standard input.",
    .options = OPTIONS,
    .examples = "pipebench solve board.txt\n"
                "pipebench generate --size 100 | pipebench solve\n"
                "pipebench solve --solver bfs --time-limit 10s --memory-limit 2G board.txt",
    .run = solve};
