/* What changed between two runs, as data. comparison.h fills it in. */
#pragma once

#include "bench/compare/changes/shift_test.h"
#include "bench/compare/work_change.h"
#include "bench/model/analysis.h"

/* One solution on one input size, timed in both runs. */
typedef struct PointChange {
    const Point *before, *after;
    bool is_mostly_start_up;
    /* Its time is taken relative to the mean of so many points of one anchor. There may be none. */
    const struct PointChange *anchors;
    size_t anchor_count;
    ShiftTest test;
} PointChange;

/* One solution on one family of inputs that both runs have. */
typedef struct {
    const FamilyResult *before, *after;
    ShiftTest test; /* Over its points together. */
} FamilyChange;

/* All that can be concluded about a solution. Several can hold at once. */
typedef enum {
    /* These three are worse. */
    CHANGE_NEWLY_FAILING,
    CHANGE_SLOWER,
    CHANGE_MORE_INSTRUCTIONS,
    /* These three are better. */
    CHANGE_FAILING_LESS,
    CHANGE_FASTER,
    CHANGE_FEWER_INSTRUCTIONS,
    /* These four leave a doubt. */
    CHANGE_MOVED_WITH_OTHER_CODE, /* Its time moved, but no further than the machine can move it. */
    CHANGE_NEAR_LIMIT,            /* A limit stopped one run, but the other run came close to it too. */
    CHANGE_TOO_FEW_SAMPLES,
    CHANGE_CLASS,
    /* These two decide nothing. */
    CHANGE_MORE_INSTRUCTIONS_IN_LESS_TIME,
    CHANGE_MOVED_WITH_SAME_CODE,
    CHANGE_COUNT
} Change;

/* A place where a solution fails in one run and not in the other, or fails in a graver way. The place is a
 * judge, or a point, or else the building of the solution. */
typedef struct {
    Text solution, judge, family;
    int64_t n;
    bool while_counted;         /* The point is one of counts.csv, and was not timed. */
    const char *before, *after; /* These name the words for the two outcomes in the templates. */
    Change change;
} OutcomeChange;

typedef struct {
    const Solution *solution; /* As the first run has it. */
    WorkChange work;
    double time_factor; /* The median over its points, with the machine's part included; or NaN. */
    Allowance on_time;  /* How far the machine can move its time, if there is no anchor. */
    ShiftTest test;     /* Over all its points together. */
} SolutionChange;

typedef struct {
    const Analysis *before, *after;
    double threshold; /* A smaller change of time or instructions does not count. It is a share. */
    bool same_machine;
    GArray *solutions, *families, *points, *outcomes; /* Of the four types above. */
    GArray *concluded[CHANGE_COUNT];                  /* Of Text: the solutions that have each change. */
    GArray *unmatched_solutions;                      /* Of Text: the solutions that one run lacks. */
    int32_t unmatched_points; /* Points that only one run measured, or that a wrong answer voids. */
} Comparison;

static inline bool is_unchanged(const SolutionChange *change) {
    return change->work.sameness == SAMENESS_UNCHANGED;
}

static inline bool has_change(const Comparison *comparison, const Solution *solution, Change change) {
    return text_index(comparison->concluded[change], solution->name) >= 0;
}

/* Whether the point is of that solution and family. A null family stands for all. */
static inline bool is_point_of(const PointChange *point, const Solution *solution, Text family) {
    return point->before->solution == solution && (!family || text_equal(point->before->board, family));
}
