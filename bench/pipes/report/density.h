/* What wall density does to boards, from the exact facts in boards.csv. */
#pragma once

#include "bench/model/analysis.h"

typedef struct {
    double density;
    const BoardFacts *facts; /* These are for the sweep's share_n. */
    Estimate solvable;
    Estimate factor; /* The median nodes of solvable boards grow by this factor when N goes up by one. */
} Density;

typedef struct {
    Density densities[MAX_FAMILIES]; /* The lowest comes first. Open boards have a density of 0. */
    size_t count;                    /* It is 0 unless the run has two random families or more. */
    int32_t share_n;
    int32_t first_n, last_n; /* Every factor is fitted over this range of sizes. */
} DensitySweep;

DensitySweep density_sweep(const Analysis *analysis);
