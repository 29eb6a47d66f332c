/* What changed between two runs. Solvers are judged by their ratios to the baseline, which a machine that
 * ran slower as a whole leaves alone. */
#pragma once

#include "bench/analyze/analysis.h"

#define CHANGE_THRESHOLD 0.05
#define SIGNIFICANCE 0.05 /* for all points together; likewise all solvers, and all fits */

typedef enum { CHANGE_NONE, CHANGE_FASTER, CHANGE_SLOWER, CHANGE_TOO_FEW, CHANGE_COUNT } Change;

static inline bool is_change(Change change) {
    return change == CHANGE_FASTER || change == CHANGE_SLOWER;
}

typedef struct {
    double factor; /* the second run over the first */
    double p, least_p;
    Change change;
} Test;

typedef struct {
    Test test;
    const Point *before, *after;
} PointChange;

typedef struct {
    Test test;
    const Profile *before, *after;
} FitChange;

typedef struct {
    Test test; /* its factor is the median over the solver's points */
    Text solver;
    bool machine_may_explain; /* it changed, but the baseline's own time moved further the same way */
} SolverChange;

typedef struct {
    Text baseline; /* null if the runs share no solver */
    Estimate
        baseline_time; /* the factor on its absolute times, over its points: machine and solver together */
    double baseline_alone; /* the factor by which it moved against every other solver, or NaN */
    bool moved_together;   /* every other solver moved against it, and its own time does not explain that */
    GArray *points;        /* of PointChange: measured in both runs, the baseline's own apart */
    GArray *statuses;      /* of PointChange, without a test: the status differs */
    GArray *solvers;       /* of SolverChange: each over all its points */
    GArray *fits;          /* of FitChange */
    int32_t unmatched;     /* measured points that the other run lacks, or that lack the baseline */
} Comparison;

Comparison compare_runs(const Analysis *before, const Analysis *after);
void comparison_clear(Comparison *comparison);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Comparison, comparison_clear)
