/* A harness whose solutions follow a script, so that the stages are tested without a clock. */
#pragma once

#include "bench/measure/stages.h"
#include "bench/pipes/problem.h"
#include "tests/unit/support.h"

typedef struct {
    const char *name;
    SolutionKind kind;
    double unit_ns; /* It takes this long for a cell or, if it is a search, for a node. */
    Status failure; /* It ends with this status from failure_n on, unless that is 0. */
    int32_t failure_n;
} Actor;

typedef struct {
    const Actor *actor;
    int32_t n;
    Job job; /* Its inputs have been freed by the time that a test looks at it. */
    uint64_t nodes;
} Call;

/* Of Call: every job that an actor has been given since fake_harness, in order. */
static GArray *calls;

static inline bool act(const void *solution, const Job *job, Outcome *outcome, GError **error G_GNUC_UNUSED) {
    const Actor *actor = solution;
    const int32_t n = (int32_t)job->inputs->n;
    const double work = actor->kind == SOLUTION_SEARCH ? (double)job->inputs->nodes : (double)n * n;
    const double cpu_ns = work * actor->unit_ns;
    if (actor->failure_n > 0 && n >= actor->failure_n) {
        *outcome =
            outcome_without_values(actor->failure, (Cause){.code = CAUSE_CRASH, .exception = "scripted"});
    } else {
        *outcome = outcome_without_values(cpu_ns > job->limits.time_ns ? STATUS_TIMEOUT : STATUS_OK,
                                          (Cause){.code = CAUSE_CRASH, .exception = "scripted"});
    }
    if (outcome->status == STATUS_OK) {
        outcome->values = (Values){
            .cpu_ns = cpu_ns, .wall_ns = 3 * cpu_ns, .iterations = 7, .memory_bytes = (int64_t)24 * n * n};
    }
    PUSH(Call, calls, {.actor = actor, .n = n, .job = *job, .nodes = job->inputs->nodes});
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
    g_clear_pointer(&calls, g_array_unref);
    calls = ARRAY_OF(Call);
    run->start.cpu = FAKE_CPU;
    run->settings = (Settings){.baseline = text_of(actors->name),
                               .seed = 1,
                               .rounds = rounds,
                               .warmup_ns = 11,
                               .min_time_ns = 22,
                               .memory_limit_bytes = 512 * MIB};
    const Study study = {.name = text_of("main"),
                         .solvers = ARRAY_OF(Text),
                         .boards = PUSH(Text, ARRAY_OF(Text), text_of(board)),
                         .sizes = ARRAY_OF(int32_t),
                         .rounds = rounds,
                         .time_limit_ns = SECOND_NS,
                         .budget_ns = NAN,
                         .search_limit_ns = NAN};
    for (; *sizes; sizes++) {
        PUSH(int32_t, study.sizes, *sizes);
    }
    PUSH(Study, run->studies, study);
    Harness harness = harness_new(problem, run, memory_recorder(), no_progress);
    for (size_t i = 0; i < count; i++) {
        const Solution solution = {.name = text_of(actors[i].name), .kind = actors[i].kind};
        const Executor fake = {.run = act, .solution = &actors[i]};
        PUSH(Solution, run->solutions, solution);
        PUSH(Text, study.solvers, solution.name);
        harness.runners[i] = (Runner){.name = solution.name,
                                      .work = known_work(&solution),
                                      .is_process = is_process(&solution),
                                      .timed = fake,
                                      .cold = fake};
    }
    return harness;
}
