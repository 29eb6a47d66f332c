/* How steady the machine was, as the samples themselves show it. */
#pragma once

#include "bench/analyze/analysis.h"

#define DRIFT_WARNING 0.15
#define CONTENTION_WARNING 0.05

/* Each is a share, and NaN if the run is too small to tell. */
typedef struct {
    double
        drift; /* the slowest round over the fastest, less 1; a round's speed is that of its median sample */
    double contended;   /* samples that waited for the CPU for over a tenth of their time */
    double time_margin; /* half the width of the median point's interval, relative to its value */
    double ratio_margin;
} Steadiness;

Steadiness steadiness_of(const Analysis *analysis);
