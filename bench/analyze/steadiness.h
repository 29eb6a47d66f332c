/* How steady the machine was, as the samples themselves show it. */
#pragma once

#include "bench/analyze/series.h"

#define DRIFT_WARNING 0.15
#define CONTENTION_WARNING 0.05

/* Each is a share, and NaN if the run is too small to tell. */
typedef struct {
    double drift;       /* the slowest round over the fastest, less 1, by their median samples */
    double contended;   /* samples that waited for the CPU for over a tenth of their time */
    double time_margin; /* half the width of the median point's interval, relative to its value */
    double ratio_margin;
} Steadiness;

/* The same samples by two clocks. */
typedef struct {
    const Series *cpu, *wall;
} Clocks;

Steadiness steadiness_of(const GArray *clocks);
