#include "bench/analyze/measures.h"

#include <math.h>

const Measure MEASURES[MEASURE_COUNT] = {
    [MEASURE_TIME] = {"time", "ns", FORM_TIME, false, offsetof(Sample, cpu_ns), false},
    [MEASURE_WALL_TIME] = {"wall-time", "ns", FORM_TIME, false, offsetof(Sample, wall_ns), false},
    [MEASURE_MEMORY] = {"memory", "bytes", FORM_BYTES, false, offsetof(Sample, memory_bytes), true},
};

static double value_in(const void *record, const Measure *measure, Status status) {
    const void *field = (const char *)record + measure->offset;
    if (status != STATUS_OK) {
        return status_is_over_limit(status) ? INFINITY : NAN;
    }
    return measure->whole ? count_or_nan(*(const int64_t *)field) : *(const double *)field;
}

void observe_run(const Run *run, Observer observer, void *context) {
    for (MeasureId id = 0; id < MEASURE_COUNT; id++) {
        FOR_EACH (const Sample, sample, run->samples) {
            observer(context, sample->solver, sample->board, id,
                     (Observation){sample->n, (int16_t)sample->round, (uint8_t)sample->status,
                                   value_in(sample, &MEASURES[id], sample->status),
                                   count_or_nan(sample->work)});
        }
    }
}
