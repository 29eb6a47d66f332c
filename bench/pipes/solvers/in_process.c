#include "bench/pipes/solvers/in_process.h"

#include "bench/measure/timer.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/solvers/child.h"
#include "bench/pipes/solvers/placements.h"

/* A solve this long is a sample by itself, since cold caches and predictors are a negligible part of it. */
#define LONG_SOLVE_NS (20 * MILLISECOND_NS)

/* What the child tells its parent. */
typedef struct {
    struct Timing timing;
    size_t heap_bytes, stack_bytes;
    bool timed;
    bool wrong;
    size_t wrong_board;
    uint64_t wrong_answer;
} Result;

typedef struct {
    const Solver *solver;
    const Job *job;
    const Board
        *boards; /* The job's inputs lie side by side here, so that the timed loop calls nothing else. */
    const uint64_t *answers; /* There is one for each board. */
    const Child *child;
    size_t next_board;
} Sampling;

/* The first solve of a sample, which shows how much stack the solver needs. */
typedef struct {
    const Sampling *sampling;
    uint64_t answer;
} FirstSolve;

static void check_answer(Result *result, size_t board, uint64_t answer, uint64_t right_answer) {
    if (answer != right_answer && !result->wrong) {
        *result = (Result){.wrong = true, .wrong_board = board, .wrong_answer = answer};
    }
}

/* The frame of this function is counted with the solver's, so it does nothing else. */
static void call_solver(void *payload) {
    FirstSolve *solve = payload;
    solve->answer = solve->sampling->solver->count(solve->sampling->boards, solve->sampling->child->arena);
}

static void solve_first_board(void *payload, int64_t solves G_GNUC_UNUSED) {
    Sampling *sampling = payload;
    const Child *child = sampling->child;
    FirstSolve solve = {.sampling = sampling};
    call_on_stack(&child->stack, call_solver, &solve);
    check_answer(child->result, 0, solve.answer, sampling->answers[0]);
    *child->solves = 1;
    sampling->next_board = 1 % sampling->job->input_count;
}

/* Goes round and round the list. The warm-up can then stop anywhere, and any whole number of turns still
 * takes every board equally often. */
static void solve_next_boards(void *payload, int64_t solves) {
    Sampling *sampling = payload;
    const Solver *solver = sampling->solver;
    const Child *child = sampling->child;
    const Board *boards = sampling->boards;
    const uint64_t *answers = sampling->answers;
    const size_t board_count = sampling->job->input_count;
    Result *result = child->result;
    size_t i = sampling->next_board;
    for (int64_t done = 0; done < solves; done++) {
        arena_reset(child->arena);
        const uint64_t answer = solver->count(&boards[i], child->arena);
        check_answer(result, i, answer, answers[i]);
        *child->solves = *child->solves + 1;
        i = i + 1 < board_count ? i + 1 : 0;
    }
    sampling->next_board = i;
}

/* Times one solve first. If that cannot serve as the sample, it was the start of the warm-up. */
static void sample_in_child(const void *input, const Child *child) {
    Sampling sampling = *(const Sampling *)input;
    sampling.child = child;
    const Job *job = sampling.job;
    Result *result = child->result;
    struct TimerTask task = {.body = solve_first_board, .payload = &sampling, .cycle = 1};

    const size_t warm_bytes = arena_warm(child->arena, job->warm_bytes);
    result->timed = timer_measure(&task, &result->timing);
    const size_t stack_bytes = call_stack_used_bytes(&child->stack);
    const bool was_long =
        result->timing.cpu_ns >= fmax(LONG_SOLVE_NS, fmax(job->warmup_ns, job->min_time_ns));
    const bool had_warm_memory = child->arena->peak_bytes <= warm_bytes;
    const bool is_sample = job->input_count == 1 && was_long && had_warm_memory;
    if (!result->wrong && !is_sample) {
        warm_own_stack(stack_bytes);
        task.body = solve_next_boards;
        task.cycle = (int64_t)job->input_count;
        task.first_ns = result->timing.cpu_ns;
        task.warmup_ns = job->warmup_ns;
        task.min_time_ns = job->min_time_ns;
        result->timed = timer_measure(&task, &result->timing);
    }
    result->heap_bytes = child->arena->peak_bytes;
    result->stack_bytes = stack_bytes;
}

/* Ten digits are more than the clock gives, and as many as every spreadsheet keeps. */
static double per_solve(double total_ns, int64_t solves) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.10g", total_ns / (double)solves), NULL);
}

static bool run_solver(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    g_autofree Board *boards = g_new(Board, job->input_count);
    g_autofree uint64_t *answers = g_new(uint64_t, job->input_count);
    for (size_t i = 0; i < job->input_count; i++) {
        boards[i] = *board_of(&job->inputs[i]);
        answers[i] = tree_of(&job->inputs[i])->wrapped_paths;
    }
    const Sampling sampling = {
        .solver = placed_solver(solution, job->turn), .job = job, .boards = boards, .answers = answers};
    Result result = {0};
    const ChildTask task = {
        .run = sample_in_child, .input = &sampling, .result = &result, .result_bytes = sizeof result};
    ChildEnd end;
    if (!child_run(&task, &job->limits, &end, error)) {
        return false;
    }
    const int64_t solves = result.timing.calls;
    *outcome = outcome_without_values(end.status, end.cause);
    if (result.wrong) {
        outcome->status = STATUS_WRONG;
        outcome->failed_input = result.wrong_board;
        outcome->cause = (Cause){.code = CAUSE_RETURNED,
                                 .expected = text_format("%" G_GUINT64_FORMAT, answers[result.wrong_board]),
                                 .printed = text_format("%" G_GUINT64_FORMAT, result.wrong_answer)};
    } else if (end.status != STATUS_OK) {
        outcome->failed_input = end.solves % job->input_count;
    } else if (!result.timed || result.timing.cpu_ns <= 0) {
        return FAIL(error, "Google Benchmark gave no result for %s", sampling.solver->name);
    } else if (result.timing.cpu_ns / (double)solves > job->limits.time_ns) {
        *outcome = outcome_without_values(STATUS_TIMEOUT, cause_of_limit(STATUS_TIMEOUT, &job->limits));
    } else {
        outcome->values = (Values){.cpu_ns = per_solve(result.timing.cpu_ns, solves),
                                   .wall_ns = per_solve(result.timing.wall_ns, solves),
                                   .iterations = solves,
                                   .memory_bytes = (int64_t)(result.heap_bytes + result.stack_bytes),
                                   .stack_bytes = (int64_t)result.stack_bytes};
    }
    return true;
}

Executor timed_in_process(const Solver *solver) {
    return (Executor){.run = run_solver, .solution = solver};
}
