#include "bench/base/console.h"
#include "bench/measure/predict.h"
#include "bench/measure/timer.h"
#include "bench/pipes/board_files.h"
#include "bench/pipes/commands/commands.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/presets.h"
#include "bench/pipes/problem.h"
#include "bench/pipes/read.h"
#include "bench/pipes/solvers/built_in.h"
#include "bench/pipes/solvers/child.h"
#include "bench/pipes/solvers/counted_solves.h"
#include "bench/pipes/solvers/in_process.h"

#include <stdlib.h>

/* More than any table solver needs for the largest board. */
#define AMPLE_MEMORY_BYTES within_address_space(2048 * MIB)

static const Option OPTIONS[] = {
    {OPTION_SOLVER, "solver", "NAME", "dp-exact (the default) is exact; the others count modulo 2^64"},
    {OPTION_TIME_LIMIT, "time-limit", "TIME", "CPU time for a board (1s for bfs and dfs, else none)"},
    {OPTION_MEMORY_LIMIT, "memory-limit", "SIZE", "memory for a board (512M for bfs and dfs, else none)"},
    {0},
};

typedef struct {
    const Problem *problem;
    const Solver *solver;
    Limits limits;
    SearchCost cost;
} Solving;

static bool parse_solver(const char *name, const Solver **solver, GError **error) {
    *solver = solver_named(name);
    if (*solver) {
        return true;
    }
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (const Solver *const *known = all_solvers; *known; known++) {
        PUSH(Text, names, (*known)->name);
    }
    return FAIL_INPUT(error, "unknown solver %s; the solvers are %s", text_quoted(name), text_list(names));
}

/* The answer is exact if the solver can count exactly. Its digits are valid until the arena is reset. */
static const char *answer_of(const Solver *solver, const Board *board, Arena *arena) {
    return solver->count_exactly ? solver->count_exactly(board, arena)
                                 : text_format("%" G_GUINT64_FORMAT, solver->count(board, arena));
}

typedef struct {
    const Solver *solver;
    const Board *board;
} Question;

typedef struct {
    char digits[BOARD_MAX_N]; /* An answer has at most about 0.53 N digits. */
    double cpu_ns;
} Answer;

static void print_answer(const char *digits) {
    print_result(g_string_append_c(g_string_new(digits), '\n'));
}

/* This runs in a child process, which is stopped if it exceeds a limit. */
static void take_answer(const void *input, const Child *child) {
    const Question *asked = input;
    Answer *answer = child->result;
    g_strlcpy(answer->digits, answer_of(asked->solver, asked->board, child->arena), sizeof answer->digits);
    answer->cpu_ns = (double)clock() * SECOND_NS / CLOCKS_PER_SEC;
}

/* The result has no code unless the search is predicted to exceed a limit. */
static Cause cause_to_skip_search(const Solving *solving, const Board *board) {
    g_auto(Input) input = input_of_board(NULL, board);
    const Job job = job_on(solving->problem, &input, solving->limits);
    return search_predict(&solving->cost, &job).cause;
}

static bool cannot_finish(const Question *question, guint number, Cause cause, GError **error) {
    return FAIL(error, "%s cannot finish board %u (N=%d): %s; raise the limit, or use the default solver",
                question->solver->name, number, question->board->n, cause_note(&cause));
}

static bool solve_board(const Solving *solving, const Board *board, guint number, GError **error) {
    const Solver *solver = solving->solver;
    const Question question = {.solver = solver, .board = board};
    if (solver->kind == KIND_ENUMERATING) {
        const Cause cause = cause_to_skip_search(solving, board);
        if (cause.code != CAUSE_NONE) {
            return cannot_finish(&question, number, cause, error);
        }
    }
    Answer answer = {0};
    const ChildTask task = {
        .run = take_answer, .input = &question, .result = &answer, .result_bytes = sizeof answer};
    ChildEnd end = {0};
    if (!child_run(&task, &solving->limits, &end, error)) {
        return false;
    }
    if (answer.cpu_ns > solving->limits.time_ns) {
        return cannot_finish(&question, number, cause_of_limit(STATUS_TIMEOUT, &solving->limits), error);
    }
    if (end.status != STATUS_OK) {
        return cannot_finish(&question, number, end.cause, error);
    }
    print_answer(answer.digits);
    const bool has_wrapped = !solver->count_exactly && search_tree_of(board).paths == UINT64_MAX;
    if (has_wrapped) {
        print_notice(text_format(
            "board %u: this count has wrapped, since %s counts modulo 2^64; dp-exact gives it in full",
            number, solver->name));
    }
    return true;
}

static bool solve(const Arguments *arguments, GError **error) {
    g_autoptr(Problem) problem = pipe_problem_new();
    Solving solving = {.problem = problem,
                       .limits = {.time_ns = INFINITY, .memory_bytes = AMPLE_MEMORY_BYTES, .cpu = ANY_CPU}};
    if (!parse_solver(option_value(arguments, OPTION_SOLVER, dp_exact_solver.name), &solving.solver, error)) {
        return blame_option(arguments, OPTION_SOLVER, error);
    }
    const bool is_search = solving.solver->kind == KIND_ENUMERATING;
    if (is_search) {
        solving.limits = (Limits){.time_ns = DEFAULT_TIME_LIMIT_NS,
                                  .memory_bytes = within_address_space(DEFAULT_MEMORY_LIMIT),
                                  .cpu = ANY_CPU};
    }
    if (!option_limits(arguments, &solving.limits.time_ns, &solving.limits.memory_bytes, error)) {
        return false;
    }
    const char *path = arguments->operands->len > 0 ? AT(Text, arguments->operands, 0) : NULL;
    g_autoptr(GArray) boards = read_boards_with_notices(path, error);
    if (!boards) {
        return false;
    }
    if (is_search) {
        timer_prepare();
        if (!search_cost_calibrate(problem, timed_in_process(solving.solver), ANY_CPU, &solving.cost,
                                   error)) {
            return false;
        }
    }
    for (guint i = 0; i < boards->len; i++) {
        if (!solve_board(&solving, &AT(Board, boards, i), i + 1, error)) {
            return false;
        }
    }
    return true;
}

/* Standard input to standard output, with no limits and no messages: a built-in solver as a judge sees it. */
static bool solve_as_judged(const Arguments *arguments, GError **error) {
    const Solver *solver = NULL;
    g_auto(BoardFile) file = {0};
    Arena arena;
    if (!parse_solver(AT(Text, arguments->operands, 0), &solver, error) ||
        !board_file_read(NULL, &file, error)) {
        return false;
    }
    if (!arena_open(&arena, (size_t)AMPLE_MEMORY_BYTES, abort)) {
        return FAIL(error, "cannot reserve address space");
    }
    print_answer(answer_of(solver, ITEMS(const Board, file.boards), &arena));
    return true;
}

static bool solve_as_counted(const Arguments *arguments, GError **error) {
    return counted_main(AT(Text, arguments->operands, 0), AT(Text, arguments->operands, 1), error);
}

const Command SOLVE_AS_JUDGED_COMMAND = {.name = JUDGED_COMMAND,
                                         .operands = "SOLVER",
                                         .min_operands = 1,
                                         .max_operands = 1,
                                         .run = solve_as_judged};
const Command SOLVE_AS_COUNTED_COMMAND = {.name = COUNTED_COMMAND,
                                          .operands = "SOLVER BYTES",
                                          .min_operands = 2,
                                          .max_operands = 2,
                                          .run = solve_as_counted};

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
