/* What changed between two runs, as data. comparison.h fills it in. */
#pragma once

#include "bench/compare/changes/shift_test.h"
#include "bench/compare/work_change.h"
#include "bench/model/analysis.h"

/* A busy machine is taken to move a ratio of two times by at most the first factor, and a time by the second.
 */
#define RATIO_ALLOWANCE 1.5
#define TIME_ALLOWANCE 2.0

/* One solution on one input size, timed in both runs. */
typedef struct {
    const Point *before, *after;
    Text anchor; /* Its time is taken relative to this solution's. It is null if the time stands alone. */
    ShiftTest test;
} PointChange;

/* A place where a solution fails in one run and not in the other, or fails in a graver way. */
typedef struct {
    Text solution;
    Text judge; /* If it is null, the place is a point: `board` and `n`. */
    Text board;
    int64_t n;
    bool while_counted;         /* The point is one of counts.csv, and was not timed. */
    const char *before, *after; /* These name the words for the two outcomes in the templates. */
    bool is_worse;
    bool near_limit; /* A limit stopped one run, but the other run came close to that limit too. */
} OutcomeChange;

/* All that can be concluded about a solution. Several can hold at once. */
typedef enum {
    CHANGE_NEWLY_FAILING,
    CHANGE_SLOWER,
    CHANGE_MORE_INSTRUCTIONS,
    CHANGE_FAILING_LESS,
    CHANGE_FASTER,
    CHANGE_FEWER_INSTRUCTIONS,
    CHANGE_MORE_INSTRUCTIONS_IN_LESS_TIME,
    CHANGE_CLASS,
    /* In the next three its time moved, but no further than the machine can move it. */
    CHANGE_MOVED_WITH_SAME_BUILD,
    CHANGE_MOVED_WITH_SAME_COUNTS,
    CHANGE_MOVED_FOR_UNKNOWN_CAUSE,
    CHANGE_NEAR_LIMIT,
    CHANGE_TOO_FEW_SAMPLES,
    CHANGE_COUNT
} Change;

typedef struct {
    const Solution *solution; /* As the first run has it. */
    WorkChange work;
    double time_factor; /* The median over its points, with the machine's part included; or NaN. */
    Allowance on_ratio, on_time;
    ShiftTest overall; /* Over all its points together. */
    bool has[CHANGE_COUNT];
} SolutionChange;

typedef struct {
    const Analysis *before, *after;
    double threshold; /* A smaller change of time or instructions does not count. It is a share. */
    bool same_machine;
    GArray *solutions;    /* A SolutionChange for each solution that both runs have. */
    GArray *anchors;      /* The names of the solutions that others are timed against, the best first. */
    GArray *points;       /* Of PointChange. */
    GHashTable *by_point; /* From a Point of the first run to its PointChange. */
    GArray *outcomes;     /* Of OutcomeChange. */
    /* What could not be compared. */
    GArray *unlike_inputs;       /* The families whose inputs differ between the runs. */
    GArray *unmatched_solutions; /* The names of the solutions that one run lacks. */
    int32_t unmatched_points;    /* Points that only one run measured, or that a wrong answer voids. */
} Comparison;

/* The change at that size of a result of the first run. It is null if the point was not compared. */
static inline const PointChange *point_change_at(const Comparison *comparison, const FamilyResult *before,
                                                 int64_t n) {
    return g_hash_table_lookup(comparison->by_point, point_at(times_of(before), n));
}
