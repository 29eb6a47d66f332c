/* Runs with scripted times, on a machine that drifts between rounds and within them. */
#pragma once

#include "bench/model/analysis.h"
#include "bench/pipes/facts.h"
#include "bench/problems.h"
#include "tests/unit/support.h"

/* A solver whose true time is overhead_ns + coefficient_ns * N^value, or * value^N if it is exponential. */
typedef struct {
    const char *name;
    SolutionKind kind;
    Model model;
    double value, coefficient_ns, overhead_ns;
} Script;

typedef struct {
    uint64_t seed;
    int32_t rounds;
    double noise;         /* This is one sample's scatter, as a share. The drift is in proportion to it. */
    double slowdown;      /* All times are multiplied by this. */
    const int32_t *sizes; /* The list ends with 0. */
} Conditions;

static const int32_t SMALL_SIZES[] = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 0};
static const int32_t WIDE_SIZES[] = {3, 4, 6, 8, 12, 16, 20, 24, 32, 45, 64, 90, 128, 256, 512, 1024, 0};

static inline double true_time(const Script *script, int32_t n) {
    const double growth = script->model == MODEL_POWER ? pow(n, script->value) : pow(script->value, n);
    return script->overhead_ns + script->coefficient_ns * growth;
}

/* The first script is the baseline. Every disturbance has a median of 1. */
static inline Run synthetic_run(const Script *scripts, size_t count, Conditions conditions) {
    use_vocabulary_of(subject_of(pipe_facts()));
    Run run = run_new(pipe_facts());
    run.settings = (Settings){.baseline = text_of(scripts->name), .rounds = conditions.rounds};
    run.settings.memory_limit_bytes = INT64_C(1) << 29;
    const Text open = text_of("open");
    PUSH(Study, run.studies,
         {.name = "main",
          .solvers = ARRAY_OF(Text),
          .boards = PUSH(Text, ARRAY_OF(Text), open),
          .sizes = ARRAY_OF(int32_t),
          .rounds = conditions.rounds,
          .time_limit_ns = SECOND_NS,
          .budget_ns = NAN});
    FOR_EACH_OF (const Script, script, scripts, count) {
        PUSH(Solution, run.solutions, {.name = text_of(script->name), .kind = script->kind});
    }
    run.start.time = text_format("%d", (int)conditions.seed);
    Random random = {.state = conditions.seed};
    for (int32_t round = 1; round <= conditions.rounds; round++) {
        const double round_drift = 3 * conditions.noise * normal(&random);
        for (const int32_t *n = conditions.sizes; *n; n++) {
            const double point_drift = 2 * conditions.noise * normal(&random);
            FOR_EACH_OF (const Script, script, scripts, count) {
                Sample sample = sample_at(text_of(script->name), open, *n, round);
                const double jitter = conditions.noise * normal(&random);
                /* Real samples stray further above their median than below it. */
                const double skewed_jitter = jitter > 0 ? jitter : jitter / 2;
                sample.cpu_ns = sample.wall_ns = true_time(script, *n) * conditions.slowdown *
                                                 exp(round_drift + point_drift + skewed_jitter);
                sample.work = script->kind == SOLUTION_PROGRAM ? UNKNOWN_COUNT : (int64_t)*n * *n;
                PUSH(Sample, run.samples, sample);
            }
        }
    }
    return run;
}

/* Gives a table solver the counts of coefficient * N^degree instructions. */
static inline void add_counts(Run *run, const char *solver, double coefficient, double degree) {
    static const int32_t SIZES[] = {8, 16, 32, 64, 96, 128, 160, 256, 512};
    FOR_EACH_OF (const int32_t, n, SIZES, G_N_ELEMENTS(SIZES)) {
        PUSH(CountRow, run->counts,
             {.solver = text_of(solver),
              .board = text_of("open"),
              .n = *n,
              .status = STATUS_OK,
              .instructions = (int64_t)(coefficient * pow(*n, degree)),
              .branch_misses = *n,
              .nodes = UNKNOWN_COUNT});
    }
}

static inline void set_build(Run *run, const char *commit, const char *compiler) {
    run->build.commit = text_of(commit);
    run->build.compiler = text_of(compiler);
}

/* Multiplies a solution's times, or everyone's if it is null, over a range of sizes. */
static inline void scale_times(const Run *run, const char *solver, int32_t first_n, int32_t last_n,
                               double factor) {
    FOR_EACH (Sample, sample, run->samples) {
        if ((!solver || text_equal(sample->solver, solver)) && sample->n >= first_n && sample->n <= last_n) {
            sample->cpu_ns = sample->wall_ns = sample->cpu_ns * factor;
        }
    }
}
