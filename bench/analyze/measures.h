/* What can be observed of a solution. measures.c is the one file that knows which column holds each. */
#pragma once

#include "bench/store/run.h"

typedef enum {
    MEASURE_TIME,
    MEASURE_WALL_TIME,
    MEASURE_MEMORY,
    MEASURE_INSTRUCTIONS,
    MEASURE_CACHE_MISSES,
    MEASURE_BRANCH_MISSES,
    MEASURE_COUNT
} MeasureId;
typedef enum { FORM_NUMBER, FORM_TIMES, FORM_TIME, FORM_BYTES, FORM_SHARE } Form;

typedef struct {
    const char *name, *unit;
    Form form;
    bool exact;    /* it repeats, so one observation is the value; else rounds sample it */
    bool whole;    /* stored as int64_t, not as double */
    size_t offset; /* in its raw record */
} Measure;

extern const Measure MEASURES[MEASURE_COUNT];

typedef struct {
    int32_t n;
    int16_t round;
    uint8_t status; /* a Status; narrow, since a run can have millions of these */
    double value;   /* infinity over a limit: a rank, but no value. NaN after any other failure. */
    double work;    /* a table solver's cells, or else the board's nodes; NaN if unknown */
} Observation;

typedef void (*Observer)(void *context, Text solver, Text board, MeasureId measure, Observation observation);

void observe_run(const Run *run, Observer observer, void *context);
