/* Decides what each series' growth is fitted to, and sets it beside the exact growth of the search tree. */
#pragma once

#include "bench/analyze/analysis.h"

/* Fills in series->growth and series->fit. */
void fit_series(const Run *run, Series *series);

/* The growth of a board family's exact nodes over the sizes from `first` to `last` that the run drew. */
Growth node_growth(const Run *run, Text board, int32_t first, int32_t last);
/* A power law through the series' `count` largest sizes alone. */
Growth final_exponent(const Series *series, int32_t count);

/* The factor that paths and nodes on open boards tend to: the real root of x^3 = 3x^2 + x + 1. */
double open_limit_factor(void);
