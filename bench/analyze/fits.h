/* Decides what each series' growth is fitted to, and sets it beside the exact growth of the search tree. */
#pragma once

#include "bench/analyze/growth.h"
#include "bench/analyze/projection.h"

typedef struct {
    Growth growth;
    bool by_nodes; /* fitted to the exact median nodes, not to the series' own values */
    bool bends;    /* the choice of range matters more than the noise that the interval covers */
    double node_factor, limit_factor;
} Fit;

Fit fit_series(const Run *run, const Series *series, const SearchModel *model);

/* The growth of a board family's exact nodes over the sizes from `first` to `last` that the run drew. */
Growth node_growth(const Run *run, Text board, int32_t first, int32_t last);
/* A power law through the series' `count` largest sizes alone. */
Growth final_exponent(const Series *series, int32_t count);
