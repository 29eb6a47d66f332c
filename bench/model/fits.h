/* Decides what each series' growth is fitted to, and sets it beside the exact growth of the search tree. */
#pragma once

#include "bench/model/growth.h"
#include "bench/model/work.h"

typedef struct {
    Growth growth;
    bool by_nodes;       /* It was fitted to the exact median nodes, and not to the measured values. */
    bool bends;          /* The two halves of the range differ by more than the interval is wide. */
    double node_factor;  /* If the work is the nodes, they grow by this factor over the fitted sizes. */
    double limit_factor; /* Their factor tends to this as N grows. Each of the two is NaN if unknown. */
} Fit;

/* `node_ns` turns a fit to the nodes into time. */
Fit fit_times(const Series *times, const WorkCurve *work, double node_ns);

/* The growth of a family's exact nodes over the sizes from `first` to `last` that the run drew. */
Growth node_growth(const Run *run, Text board, int64_t first, int64_t last);
/* The one growth factor that a report gives for a search: each time N goes up by one, the family's median
 * nodes are multiplied by this much. It is the geometric mean from half of the main judge's largest N up to
 * that N, whichever sizes were timed. The factor is NaN if the run does not know those nodes. */
typedef struct {
    double factor;
    int64_t first_n, last_n;
} SearchGrowth;

SearchGrowth search_growth(const Run *run, Text board);

/* A power law through the series' `count` largest sizes alone. */
Growth final_exponent(const Series *series, int32_t count);
