/* A harness whose solutions follow a script, so that the stages are tested without a clock. */
#pragma once

#include "bench/measure/stages.h"
#include "bench/pipes/problem.h"
#include "tests/unit/support.h"

typedef struct {
    const char *name;
    SolutionKind kind;
    double unit_ns; /* for a cell, or for a search's node */
    Status failure; /* from this size on: */
    int32_t failure_n;
} Actor;

typedef struct {
    const Actor *actor;
    int32_t n;
    Job job; /* its boards are gone by the time that a test looks */
    uint64_t nodes;
} Call;

static GArray *calls;

static inline bool act(const void *solution, const Job *job, Outcome *outcome, GError **error G_GNUC_UNUSED) {
    const Actor *actor = solution;
    const int32_t n = (int32_t)job->inputs->n;
    const double work = actor->kind == SOLUTION_SEARCH ? (double)job->inputs->nodes : (double)n * n;
    const bool fails = actor->failure_n > 0 && n >= actor->failure_n;
    const bool overdue = work * actor->unit_ns > job->limits.time_ns;
    *outcome = outcome_without_values(fails     ? actor->failure
                                      : overdue ? STATUS_TIMEOUT
                                                : STATUS_OK,
                                      "scripted");
    if (outcome->status == STATUS_OK) {
        outcome->values = (Values){work * actor->unit_ns, 3 * work * actor->unit_ns, 7, (int64_t)24 * n * n};
    }
    PUSH(Call, calls, {actor, n, *job, job->inputs->nodes});
    return true;
}

static inline void no_progress(const char *stage G_GNUC_UNUSED, double share G_GNUC_UNUSED) {
}

enum { FAKE_CPU = 5 };

/* Fills `run`, which is from run_new. `sizes` ends with 0. */
static inline Harness fake_harness(Run *run, const Actor *actors, size_t count, const char *board,
                                   const int32_t *sizes, int32_t rounds) {
    static Problem *problem = NULL;
    if (!problem) {
        problem = pipe_problem_new();
    }
    calls = calls ? g_array_set_size(calls, 0) : ARRAY_OF(Call);
    run->start.cpu = FAKE_CPU;
    run->settings = (Settings){.baseline = text_of(actors->name),
                               .seed = 1,
                               .rounds = rounds,
                               .warmup_ns = 11,
                               .min_time_ns = 22,
                               .memory_limit_bytes = 512 * MIB};
    const Study study = {text_of("main"),
                         ARRAY_OF(Text),
                         PUSH(Text, ARRAY_OF(Text), text_of(board)),
                         ARRAY_OF(int32_t),
                         rounds,
                         SECOND_NS,
                         NAN,
                         NAN};
    for (; *sizes; sizes++) {
        PUSH(int32_t, study.sizes, *sizes);
    }
    PUSH(Study, run->studies, study);
    Harness harness = harness_new(problem, run, NULL, no_progress);
    for (size_t i = 0; i < count; i++) {
        const Solution solution = {.name = text_of(actors[i].name), .kind = actors[i].kind};
        const Executor fake = {act, &actors[i]};
        PUSH(Solution, run->solutions, solution);
        PUSH(Text, study.solvers, solution.name);
        harness.runners[i] =
            (Runner){solution.name, known_work(&solution), is_process(&solution), fake, .cold = fake};
    }
    return harness;
}
