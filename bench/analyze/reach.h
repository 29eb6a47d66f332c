/* The largest N that a solver manages within a budget of time or memory. */
#pragma once

#include "bench/analyze/contests.h"

typedef enum { RESOURCE_TIME, RESOURCE_MEMORY } Resource;

typedef struct {
    int32_t measured_n;  /* the largest size measured within the budget, or 0 */
    int32_t projected_n; /* the largest that should fit, or 0 if that cannot be said */
    int32_t exceeded_n;  /* the measured size over the budget that projected_n is interpolated to, or 0 */
    bool unbounded;      /* the budget is not reached by projected_n, the largest size considered */
    Fault fault;         /* of the solver, on any board; with one, nothing is projected */
} Reach;

/* `budget` is in nanoseconds or bytes. */
Reach reach_within(const Run *run, const Series *series, Resource resource, double budget);
