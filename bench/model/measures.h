/* What can be observed of a solution. measures.c is the one file that knows which column holds each.
 * A time is CPU time, which other processes disturb least. */
#pragma once

#include "bench/store/run.h"

typedef enum {
    MEASURE_TIME,
    MEASURE_MEMORY,
    MEASURE_INSTRUCTIONS,
    MEASURE_CACHE_MISSES,
    MEASURE_BRANCH_MISSES,
    MEASURE_COUNT
} MeasureId;

/* How a number is shown: "1,200", "3.1 times", "41 µs", "6 MiB" or "12%". */
typedef enum { FORM_NUMBER, FORM_TIMES, FORM_TIME, FORM_BYTES, FORM_SHARE } Form;

typedef struct {
    const char *name, *unit;
    bool exact; /* It repeats exactly, so it is counted once. The other measures are sampled in rounds. */
} Measure;

extern const Measure MEASURES[MEASURE_COUNT];

/* One value of one measure. Its members are narrow because a run can have millions of these. */
typedef struct {
    int64_t n;
    int16_t round;
    uint8_t status; /* This is a Status. */
    double value;   /* Infinity if a limit was exceeded, and NaN after any other failure. */
    double work;    /* The input's known amount of work, such as its nodes. NaN if unknown. */
} Observation;

typedef void (*Observer)(void *context, Text solution, Text board, MeasureId measure,
                         Observation observation);

/* Calls the observer for each measure of each sample and of each row of counts. */
void observe_run(const Run *run, Observer observer, void *context);
