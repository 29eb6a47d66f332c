#include "bench/measure/child.h"
#include "bench/measure/executor.h"
#include "bench/measure/timer.h"

/* A solve this long is a sample by itself: cold caches and predictors are lost in it. */
#define LONG_SOLVE_NS (20 * MILLISECOND_NS)

typedef struct {
    struct Timing timing;
    size_t peak_bytes;
    bool timed;
    bool wrong;
    size_t wrong_board;
    uint64_t wrong_answer;
} Result;

typedef struct {
    const Solver *solver;
    const Job *job;
    const Child *child;
    size_t next_board;
} Sampling;

/* Goes round the list, so the warm-up need not finish it, and whole cycles from anywhere weigh all boards
 * alike. */
static void solve_next_boards(void *payload, int64_t solves) {
    Sampling *sampling = payload;
    const Solver *solver = sampling->solver;
    const Job *job = sampling->job;
    const Child *child = sampling->child;
    Result *result = child->result;
    size_t i = sampling->next_board;
    for (int64_t done = 0; done < solves; done++) {
        arena_reset(child->arena);
        const uint64_t answer = solver->count(&job->boards[i], child->arena);
        if (answer != job->expected[i].wrapped_paths && !result->wrong) {
            *result = (Result){.wrong = true, .wrong_board = i, .wrong_answer = answer};
        }
        *child->solves = *child->solves + 1;
        i = i + 1 < job->board_count ? i + 1 : 0;
    }
    sampling->next_board = i;
}

static void take_sample(const void *input, const Child *child) {
    Sampling sampling = *(const Sampling *)input;
    sampling.child = child;
    const Job *job = sampling.job;
    Result *result = child->result;
    struct TimerTask timed = {.body = solve_next_boards, .payload = &sampling, .cycle = 1};
    const double long_solve_ns = fmax(LONG_SOLVE_NS, fmax(job->warmup_ns, job->min_time_ns));

    const size_t warm_bytes = arena_warm(child->arena, job->warm_bytes);
    result->timed = timer_measure(&timed, &result->timing);
    const bool is_sample = job->board_count == 1 && result->timing.cpu_ns >= long_solve_ns &&
                           child->arena->peak_bytes <= warm_bytes;
    if (!result->wrong && !is_sample) {
        timed.cycle = (int64_t)job->board_count;
        timed.first_ns = result->timing.cpu_ns;
        timed.warmup_ns = job->warmup_ns;
        timed.min_time_ns = job->min_time_ns;
        result->timed = timer_measure(&timed, &result->timing);
    }
    result->peak_bytes = child->arena->peak_bytes;
}

/* Ten digits are more than the clock gives, and as many as every spreadsheet keeps. */
static double per_solve(double total_ns, int64_t solves) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.10g", total_ns / (double)solves), NULL);
}

static bool run(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const Sampling sampling = {solution, job, NULL, 0};
    Result result = {0};
    ChildEnd end;
    if (!child_run(&(const ChildTask){take_sample, &sampling, &result, sizeof result}, &job->limits, &end,
                   error)) {
        return false;
    }
    const int64_t solves = result.timing.calls;
    *outcome = outcome_without_values(end.status, end.note);
    outcome->failed_board = result.wrong ? result.wrong_board : end.solves % job->board_count;
    if (result.wrong) {
        outcome->status = STATUS_WRONG;
        outcome->note = text_format("expected %" G_GUINT64_FORMAT ", got %" G_GUINT64_FORMAT,
                                    job->expected[result.wrong_board].wrapped_paths, result.wrong_answer);
    } else if (end.status != STATUS_OK) {
        return true;
    } else if (!result.timed || result.timing.cpu_ns <= 0) {
        return FAIL(error, "Google Benchmark gave no result for %s", sampling.solver->name);
    } else if (result.timing.cpu_ns / (double)solves > job->limits.time_ns) {
        *outcome = outcome_without_values(STATUS_TIMEOUT, describe_limit(STATUS_TIMEOUT, &job->limits));
    } else {
        outcome->values =
            (Values){per_solve(result.timing.cpu_ns, solves), per_solve(result.timing.wall_ns, solves),
                     solves, (int64_t)result.peak_bytes};
    }
    return true;
}

Executor timed_in_process(const Solver *solver) {
    return (Executor){run, solver};
}
