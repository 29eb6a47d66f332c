/* Projects a time or a memory to sizes that were not run: the start-up, plus the work at that size times the
 * measured cost of one unit of work (docs/method.md, "Projections"). */
#pragma once

#include "bench/model/work.h"

typedef enum {
    PROJECTION_UNTESTED, /* Too few sizes stand clear of the start-up, or the work is unknown. */
    PROJECTION_FAILED,   /* It missed a size that was run, so it is withheld. */
    PROJECTION_HOLDS
} ProjectionStatus;

typedef struct {
    ProjectionStatus status;
    WorkCurve work;
    double start_up;
    Estimate unit_cost;           /* With its 95% interval. It can be known although the test failed. */
    double least_cost, most_cost; /* The ends of the intervals of the single sizes. */
    double trend;                 /* Over those sizes, the cost went as the work to this power. */
    int64_t n_min, n_max;         /* The sizes that the cost comes from, or 0. */
    bool rests_on_long_run;       /* The last of them took so long that it alone gives those three. */
    int64_t stopped_n;            /* This larger size exceeded that limit. Both are 0 if none did. */
    double stop_limit;
} Projector;

/* `values` are of that measure, which is time or memory. */
Projector projector_of(const Series *values, MeasureId measure, WorkCurve work);

/* The projected value and its range. It is NO_ESTIMATE unless the projector holds and knows the work at that
 * size. An explosion can overflow to infinity. On random inputs it is for the median input. */
Estimate project(const Projector *projector, double n);
/* The same for an input that is known by its work, such as a board of so many nodes. */
Estimate project_work(const Projector *projector, double work);

/* The limit of that measure at which the point was stopped, or 0 if it was not. */
double limit_exceeded(const Run *run, const Point *point, MeasureId measure);
