/* The largest N that a solver manages within a budget of time or memory. */
#pragma once

#include "bench/analyze/growth.h"
#include "bench/analyze/projection.h"
#include "bench/analyze/verdicts.h"

typedef struct {
    int32_t measured_n;  /* the largest size measured within the budget, or 0 */
    int32_t projected_n; /* the largest that should fit, or 0 if that cannot be said */
    int32_t exceeded_n;  /* the measured size over the budget that projected_n is interpolated to, or 0 */
    int32_t stopped_n;   /* the next size, if it was stopped at a limit as high as the budget; or 0 */
    bool unbounded;      /* the budget is not reached by projected_n, the largest size considered */
    Fault fault;         /* of the solver, on any board; with one, nothing is projected */
} Reach;

/* What is known beyond a series' own points. */
typedef struct {
    const Run *run;
    Fault fault;
    const Growth *growth;     /* of its time */
    const SearchModel *model; /* null unless it walks the nodes */
} Outlook;

/* `measure` is time or memory, and is that of the series and the budget. */
Reach reach_within(const Outlook *outlook, const Series *series, MeasureId measure, double budget);
