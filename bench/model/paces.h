/* How fast the machine was in each round. A round's pace is the median, over the samples of all solutions, of
 * a sample's time over the median time of its point. So 1.3 is a round that was 30% slower than usual. */
#pragma once

#include "bench/store/records.h"

/* A round is disturbed if it was slower than the fastest by more than this share. */
#define DRIFT_WARNING 0.15

typedef struct {
    double of_round[MAX_ROUNDS + 1]; /* It is NaN for a round with too few samples to tell. */
    int32_t slowest_round;
    double
        drift; /* The slowest round took this share longer than the fastest. It is NaN without two paces. */
} Paces;

/* `samples` is of Sample. */
Paces paces_of(const GArray *samples);
