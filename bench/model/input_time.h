/* What the one program of a run takes on one input, from the best evidence that the run has. */
#pragma once

#include "bench/model/analysis.h"

/* From the weakest to the strongest. A stopped run says only that it takes longer than its limit. */
typedef enum { TIME_UNKNOWN, TIME_STOPPED, TIME_PROJECTED, TIME_MEASURED } TimeBasis;

typedef struct {
    TimeBasis basis;
    Estimate ns;         /* Only a projection has ends. */
    double memory_bytes; /* It is NaN unless it was measured. */
    double node_ns;      /* It is NaN unless the time was projected from nodes. */
} InputTime;

InputTime time_on_input(const Analysis *analysis, Text board, int64_t n);
