#include "bench/measure/solver_sample.h"

#include "bench/measure/timer.h"

#include <math.h>

/* A solve this long is a sample by itself: cold caches and predictors are lost in it. */
#define LONG_PASS_NS (20 * MILLISECOND_NS)

typedef struct {
    struct Timing timing;
    size_t peak_bytes;
    bool timed;
    bool wrong;
    size_t wrong_board;
    uint64_t wrong_answer;
} Result;

typedef struct {
    const SolverTask *task;
    const Child *child;
} Pass;

static void solve_each_board(void *payload) {
    const SolverTask *task = ((const Pass *)payload)->task;
    const Child *child = ((const Pass *)payload)->child;
    Result *result = child->result;
    for (size_t i = 0; i < task->board_count; i++) {
        arena_reset(child->arena);
        const uint64_t answer = task->solver->count(&task->boards[i], child->arena);
        if (answer != task->expected[i].wrapped_paths && !result->wrong) {
            *result = (Result){.wrong = true, .wrong_board = i, .wrong_answer = answer};
        }
        *child->solves = *child->solves + 1;
    }
}

static void take_sample(const void *input, const Child *child) {
    const SolverTask *task = input;
    Result *result = child->result;
    Pass pass = {task, child};
    struct TimerTask timed = {.body = solve_each_board, .payload = &pass};
    const double long_pass_ns = fmax(LONG_PASS_NS, fmax(task->warmup_ns, task->min_time_ns));

    const size_t warm_bytes = arena_warm(child->arena, task->warm_bytes);
    result->timed = timer_measure(&timed, &result->timing);
    if (!result->wrong && result->timing.cpu_ns >= long_pass_ns && child->arena->peak_bytes > warm_bytes) {
        result->timed = timer_measure(&timed, &result->timing);
    }
    if (!result->wrong && result->timing.cpu_ns < long_pass_ns) {
        timed.warmup_ns = result->timing.cpu_ns < task->warmup_ns ? task->warmup_ns : 0;
        timed.min_time_ns = task->min_time_ns;
        result->timed = timer_measure(&timed, &result->timing);
    }
    result->peak_bytes = child->arena->peak_bytes;
}

/* Ten digits are more than the clock gives, and as many as every spreadsheet keeps. */
static double per_solve(double total_ns, int64_t solves) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.10g", total_ns / (double)solves), NULL);
}

bool solver_sample(const SolverTask *task, const Limits *limits, Sample *sample, size_t *failed_board,
                   GError **error) {
    Result result = {0};
    ChildEnd end;
    if (!child_run(&(const ChildTask){take_sample, task, &result, sizeof result}, limits, &end, error)) {
        return false;
    }
    sample->status = result.wrong ? STATUS_WRONG : end.status;
    sample->note = end.note;
    *failed_board = result.wrong ? result.wrong_board : end.solves % task->board_count;
    if (result.wrong) {
        sample->note = text_format("expected %" G_GUINT64_FORMAT ", got %" G_GUINT64_FORMAT,
                                   task->expected[result.wrong_board].wrapped_paths, result.wrong_answer);
    }
    if (sample->status != STATUS_OK) {
        return true;
    }
    if (!result.timed || result.timing.cpu_ns <= 0) {
        return FAIL(error, "Google Benchmark gave no result for %s", task->solver->name);
    }
    const int64_t solves = result.timing.calls * (int64_t)task->board_count;
    if (result.timing.cpu_ns / (double)solves > limits->time_ns) {
        sample->status = STATUS_TIMEOUT;
        sample->note = describe_limit(STATUS_TIMEOUT, limits);
        return true;
    }
    sample->iterations = solves;
    sample->cpu_ns = per_solve(result.timing.cpu_ns, solves);
    sample->wall_ns = per_solve(result.timing.wall_ns, solves);
    sample->memory_bytes = (int64_t)result.peak_bytes;
    return true;
}

const char *solver_answer_here(const Solver *solver, const Board *board, Arena *arena) {
    return solver->count_exactly ? solver->count_exactly(board, arena)
                                 : text_format("%" G_GUINT64_FORMAT, solver->count(board, arena));
}

typedef struct {
    char digits[BOARD_MAX_N]; /* a count has about 0.53 N of them */
    double cpu_ns;
} Answer;

static void take_answer(const void *input, const Child *child) {
    const SolverTask *task = input;
    Answer *answer = child->result;
    g_strlcpy(answer->digits, solver_answer_here(task->solver, task->boards, child->arena),
              sizeof answer->digits);
    answer->cpu_ns = (double)clock() * SECOND_NS / CLOCKS_PER_SEC;
}

bool solver_answer(const Solver *solver, const Board *board, const Limits *limits, Text *answer,
                   ChildEnd *end, GError **error) {
    const SolverTask task = {.solver = solver, .boards = board};
    Answer result = {0};
    const bool ran =
        child_run(&(const ChildTask){take_answer, &task, &result, sizeof result}, limits, end, error);
    if (end->status == STATUS_OK && result.cpu_ns > limits->time_ns) {
        *end = (ChildEnd){.status = STATUS_TIMEOUT, .note = describe_limit(STATUS_TIMEOUT, limits)};
    }
    *answer = ran && end->status == STATUS_OK ? text_of(result.digits) : NULL;
    return ran;
}
