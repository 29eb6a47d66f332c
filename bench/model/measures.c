#include "bench/model/measures.h"

const Measure MEASURES[MEASURE_COUNT] = {
    [MEASURE_TIME] = {.name = "time", .unit = "ns"},
    [MEASURE_MEMORY] = {.name = "memory", .unit = "bytes"},
    [MEASURE_INSTRUCTIONS] = {.name = "instructions", .unit = "instructions", .exact = true},
    [MEASURE_CACHE_MISSES] = {.name = "cache-misses", .unit = "misses", .exact = true},
    [MEASURE_BRANCH_MISSES] = {.name = "branch-misses", .unit = "misses", .exact = true},
};

static double observed_value(Status status, double stored) {
    if (status == STATUS_OK) {
        return stored;
    }
    return status_is_over_limit(status) ? INFINITY : NAN;
}

static void observe_sample(const Sample *sample, Observer observer, void *context) {
    const double values[] = {
        [MEASURE_TIME] = sample->cpu_ns, [MEASURE_MEMORY] = count_or_nan(sample->memory_bytes)};
    const int64_t work = sample->work != UNKNOWN_COUNT ? sample->work : sample->nodes;
    for (MeasureId measure = MEASURE_TIME; measure <= MEASURE_MEMORY; measure++) {
        const Observation observation = {.n = sample->n,
                                         .round = (int16_t)sample->round,
                                         .status = (uint8_t)sample->status,
                                         .value = observed_value(sample->status, values[measure]),
                                         .work = count_or_nan(work)};
        observer(context, sample->solver, sample->board, measure, observation);
    }
}

static void observe_counts(const CountRow *row, Observer observer, void *context) {
    const int64_t values[] = {[MEASURE_INSTRUCTIONS] = row->instructions,
                              [MEASURE_CACHE_MISSES] = row->cache_misses,
                              [MEASURE_BRANCH_MISSES] = row->branch_misses};
    for (MeasureId measure = MEASURE_INSTRUCTIONS; measure <= MEASURE_BRANCH_MISSES; measure++) {
        const Observation observation = {.n = row->n,
                                         .round = 1,
                                         .status = (uint8_t)row->status,
                                         .value = observed_value(row->status, count_or_nan(values[measure])),
                                         .work = count_or_nan(row->nodes)};
        observer(context, row->solver, row->board, measure, observation);
    }
}

void observe_run(const Run *run, Observer observer, void *context) {
    FOR_EACH (const Sample, sample, run->samples) {
        observe_sample(sample, observer, context);
    }
    FOR_EACH (const CountRow, row, run->counts) {
        observe_counts(row, observer, context);
    }
}
