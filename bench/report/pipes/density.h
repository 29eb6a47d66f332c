/* What wall density does to boards, from the exact facts in boards.csv. */
#pragma once

#include "bench/analyze/analysis.h"

typedef struct {
    double density;
    const BoardFacts *facts; /* at share_n */
    Estimate solvable;
    Estimate factor; /* of the median nodes of solvable boards, per step of N */
} Density;

typedef struct {
    Density densities[MAX_FAMILIES]; /* ascending; open counts as 0 */
    size_t count;                    /* 0 unless the run has two random families or more */
    int32_t share_n;
    int32_t first_n, last_n; /* the range of the factors, the same for all */
} DensitySweep;

DensitySweep density_sweep(const Analysis *analysis);
