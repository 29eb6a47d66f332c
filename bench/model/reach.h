/* A solution's reach is the largest N that it manages within a limit of time or memory. */
#pragma once

#include "bench/model/projection.h"
#include "bench/model/verdicts.h"

/* Each size is 0 if there is none, or if it cannot be told. */
typedef struct {
    int64_t measured_n;    /* The largest size that was measured within the limit. */
    int64_t projected_n;   /* The largest size that should fit. */
    int64_t low_n, high_n; /* The range of projected_n, unless that was interpolated. */
    int64_t exceeded_n; /* The measured size over the limit, if projected_n was interpolated towards one. */
    int64_t stopped_n;  /* The size after measured_n, if it was stopped at a limit at least as high. */
    bool unbounded;     /* The projection ends at high_n, so the reach may be larger still. */
    Fault fault;        /* If the solution was wrong on any input, nothing is projected. */
} Reach;

/* How far does this series get within this limit? */
typedef struct {
    const Series *series;
    const Projector *projector;
    MeasureId measure; /* The series, the projector and the limit are all of time, or all of memory. */
    double limit;
    Fault fault;
} ReachQuery;

Reach reach_within(const ReachQuery *query);
