/* What was not run: exact node counts times the measured cost per node, and how far each solver reaches. */
#pragma once

#include "bench/analyze/analysis.h"

typedef struct {
    Estimate node_ns;        /* unknown if no search was large enough to tell */
    double level_node_bytes; /* peak memory per node of the widest level */
    int32_t n_min, n_max;    /* the sizes that these rest on */
} SearchModel;

/* From the largest measured sizes up to `max_n`. */
SearchModel search_model(const Run *run, const Series *series, int32_t max_n);
/* For the board with the median nodes. Its figures are NaN where they cannot be had. */
Projection project(const Run *run, const Series *series, const SearchModel *model, int32_t n);
/* Of Projection: every search of the main study, at each size up to PROJECTION_MAX_N that it did not run. */
GArray *projections_of(const Analysis *analysis);

typedef enum { RESOURCE_TIME, RESOURCE_MEMORY } Resource;

typedef struct {
    int32_t measured_n;  /* the largest size measured within the budget, or 0 */
    int32_t projected_n; /* the largest that should fit, or 0 if that cannot be said */
    bool unbounded;      /* the budget is not reached by projected_n, the largest size considered */
} Reach;

/* `budget` is in nanoseconds or bytes. */
Reach reach_within(const Run *run, const Series *series, Resource resource, double budget);
