#include "bench/analyze/measures.h"

const Measure MEASURES[MEASURE_COUNT] = {
    [MEASURE_TIME] = {"time", "ns", FORM_TIME, false, false, offsetof(Sample, cpu_ns)},
    [MEASURE_WALL_TIME] = {"wall-time", "ns", FORM_TIME, false, false, offsetof(Sample, wall_ns)},
    [MEASURE_MEMORY] = {"memory", "bytes", FORM_BYTES, false, true, offsetof(Sample, memory_bytes)},
    [MEASURE_INSTRUCTIONS] = {"instructions", "instructions", FORM_NUMBER, true, true,
                              offsetof(CountRow, instructions)},
    [MEASURE_CACHE_MISSES] = {"cache-misses", "misses", FORM_NUMBER, true, true,
                              offsetof(CountRow, cache_misses)},
    [MEASURE_BRANCH_MISSES] = {"branch-misses", "misses", FORM_NUMBER, true, true,
                               offsetof(CountRow, branch_misses)},
};

static double value_in(const void *record, const Measure *measure, Status status) {
    const void *field = (const char *)record + measure->offset;
    if (status != STATUS_OK) {
        return status_is_over_limit(status) ? INFINITY : NAN;
    }
    return measure->whole ? count_or_nan(*(const int64_t *)field) : *(const double *)field;
}

void observe_run(const Run *run, Observer observer, void *context) {
    FOR_EACH (const Sample, sample, run->samples) {
        const double work =
            sample->work == UNKNOWN_COUNT ? count_or_nan(sample->nodes) : (double)sample->work;
        for (MeasureId id = 0; !MEASURES[id].exact; id++) {
            observer(context, sample->solver, sample->board, id,
                     (Observation){sample->n, (int16_t)sample->round, (uint8_t)sample->status,
                                   value_in(sample, &MEASURES[id], sample->status), work});
        }
    }
    FOR_EACH (const CountRow, row, run->counts) {
        const bool by_cells = known_work(run_solution(run, row->solver)) == WORK_CELLS;
        for (MeasureId id = MEASURE_INSTRUCTIONS; id < MEASURE_COUNT; id++) {
            observer(context, row->solver, row->board, id,
                     (Observation){row->n, 1, (uint8_t)row->status, value_in(row, &MEASURES[id], row->status),
                                   by_cells ? (double)row->n * row->n : count_or_nan(row->nodes)});
        }
    }
}
