/* The class of a program's peak memory on one family, and what it will hold at the largest input. */
#pragma once

#include "bench/model/classify/complexity.h"
#include "bench/model/stats/estimate.h"

typedef struct {
    bool is_recorded; /* Otherwise the rest is empty. */
    /* Its line is the one that holds most at the largest input, which can be known where the class is not. */
    Complexity complexity;
    double line_share;
    double likely_bytes; /* What all lines hold at the largest input, if their growth goes on as it was. */
    /* What the process then takes beyond its start-up lies between these. Both are NaN without a power. */
    double least_bytes, most_bytes;
    Estimate projected; /* The peak of the process on that input. It is NaN if that was measured. */
} MemoryUse;

#define NO_MEMORY_USE ((MemoryUse){.least_bytes = NAN, .most_bytes = NAN, .projected = NO_ESTIMATE})

/* The largest input has `largest_n` as its main size, and the other sizes in proportion. */
MemoryUse classify_memory(const Profile *profile, const NamedSizes *sizes, int64_t largest_n);
