/* Projects a search to sizes that were not run: the exact nodes times the measured cost of a node. */
#pragma once

#include "bench/model/series.h"
#include "bench/model/traits.h"

/* The measurements of one search on one family. */
typedef struct {
    const Run *run;
    Traits traits;
    const Series *times, *memory;
} SearchData;

typedef struct {
    Estimate node_ns;        /* It is unknown if no search was large enough to show it. */
    double level_node_bytes; /* The peak memory for each node of the tree's widest level. */
    double peak_node_bytes;  /* The peak memory for each node of the whole tree, at n_max. */
    int64_t n_min, n_max;    /* The range of sizes that these costs come from. */
    double start_up_ns, start_up_bytes;
} SearchModel;

#define NO_SEARCH_MODEL                                                                                      \
    ((SearchModel){.node_ns = NO_ESTIMATE, .level_node_bytes = NAN, .peak_node_bytes = NAN})

/* Takes the costs from the largest measured sizes up to `max_n`. */
SearchModel search_model(const SearchData *search, int64_t max_n);
/* The projection is for the input with the median nodes. A figure that cannot be worked out is NaN. */
Projection project(const Run *run, const Series *series, const SearchModel *model, int64_t n);

/* To see how good the projections are, the largest measured size is projected from smaller ones alone. */
typedef struct {
    int64_t tested_n; /* This size was projected. */
    int64_t known_n;  /* The projection used only the sizes up to this one. */
    double error;     /* It is relative to the measured time, and NaN if there are too few sizes. */
    bool allows_projection;
} Backtest;

Backtest search_backtest(const SearchData *search);
