/* Decides what each series' growth is fitted to, and sets it beside the exact growth of the search tree. */
#pragma once

#include "bench/analyze/growth.h"
#include "bench/analyze/projection.h"

typedef struct {
    Growth growth;
    bool by_nodes;       /* It was fitted to the exact median nodes, and not to the measured values. */
    bool bends;          /* The two halves of the range differ by more than the noise explains. */
    double node_factor;  /* Of an exponential, the nodes grow by this factor over the same sizes, */
    double limit_factor; /* and they tend to grow by this one. Each is NaN if unknown. */
} Fit;

Fit fit_series(const Run *run, const Series *series, const SearchModel *model);

/* The growth of a family's exact nodes over the sizes from `first` to `last` that the run drew. */
Growth node_growth(const Run *run, Text board, int32_t first, int32_t last);
/* A power law through the series' `count` largest sizes alone. */
Growth final_exponent(const Series *series, int32_t count);
