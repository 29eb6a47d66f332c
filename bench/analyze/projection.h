/* What was not run: exact node counts times the measured cost per node. */
#pragma once

#include "bench/analyze/series.h"

typedef struct {
    Estimate node_ns;        /* unknown if no search was large enough to tell */
    double level_node_bytes; /* peak memory per node of the widest level */
    double peak_node_bytes;  /* peak memory per node, at the largest of these sizes */
    int32_t n_min, n_max;    /* the sizes that these rest on */
    double start_up_ns, start_up_bytes;
} SearchModel;

#define NO_SEARCH_MODEL ((SearchModel){NO_ESTIMATE, NAN, NAN, 0, 0, 0, 0})

/* From the largest measured sizes up to `max_n`. */
SearchModel search_model(const Run *run, const Series *times, const Series *memory, int32_t max_n);
/* For the board with the median nodes. Its figures are NaN where they cannot be had. */
Projection project(const Run *run, const Series *series, const SearchModel *model, int32_t n);

/* The largest measured size, projected from smaller ones alone, shows how good the projections are. */
typedef struct {
    int32_t tested_n, known_n;
    double error; /* relative; NaN if there are too few sizes */
    bool allows_projection;
} Backtest;

Backtest backtest(const Run *run, const Series *times, const Series *memory);
