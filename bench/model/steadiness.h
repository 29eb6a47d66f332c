/* How steady the machine was, as the samples themselves show it. */
#pragma once

#include "bench/model/series.h"

#define DRIFT_WARNING 0.15
#define CONTENTION_WARNING 0.05

/* Each is a share, and NaN if the run is too small to tell. */
typedef struct {
    double drift;        /* The slowest round took this much longer than the fastest. */
    double contended;    /* So many of the samples waited for the CPU for over a tenth of their time. */
    double time_margin;  /* The interval of a typical time reaches this far to either side. */
    double ratio_margin; /* The interval of a typical ratio reaches this far to either side. */
} Steadiness;

/* Every output that carries a time of such a run says so. */
static inline bool is_disturbed(const Steadiness *steadiness) {
    return steadiness->drift > DRIFT_WARNING || steadiness->contended > CONTENTION_WARNING;
}

/* The same samples, as two clocks saw them. */
typedef struct {
    const Series *cpu, *wall;
} Clocks;

/* `clocks` is an array of Clocks. */
Steadiness steadiness_of(const GArray *clocks);
