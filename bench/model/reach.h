/* A solution's reach is the largest N that it manages within a limit of time or memory. */
#pragma once

#include "bench/model/growth.h"
#include "bench/model/projection.h"
#include "bench/model/verdicts.h"

/* Each size is 0 if there is none, or if it cannot be told. */
typedef struct {
    int64_t measured_n;  /* The largest size that was measured within the limit. */
    int64_t projected_n; /* The largest size that should fit. */
    int64_t exceeded_n;  /* The measured size over the limit, if projected_n was interpolated towards one. */
    int64_t stopped_n;   /* The size after measured_n, if it was stopped at a limit at least as high. */
    bool unbounded;      /* Even projected_n, the largest size that was considered, is within the limit. */
    Fault fault;         /* If the solution was wrong on any input, nothing is projected. */
} Reach;

/* How far does this series get within this limit? */
typedef struct {
    const Run *run;
    const Series *series;
    MeasureId measure; /* The series and the limit are both of time, or both of memory. */
    double limit;
    Fault fault;
    const Growth *time_growth;
    const SearchModel *search; /* It is null unless the solution is a search. */
} ReachQuery;

Reach reach_within(const ReachQuery *query);
