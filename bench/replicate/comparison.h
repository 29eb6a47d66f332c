/* What changed between two runs (docs/replication.md). Counts say whether a solution's work changed. Its
 * time is set against an anchor's, which takes out a machine that ran slower as a whole. */
#pragma once

#include "bench/analyze/analysis.h"
#include "bench/replicate/effort.h"
#include "bench/replicate/shift_test.h"

/* The most that a busy machine is taken to move a ratio of two times, and a time itself. */
#define RATIO_ALLOWANCE 1.5
#define TIME_ALLOWANCE 2.0

typedef struct {
    Test test;
    const Point *before, *after;
    Text anchor; /* null if it is judged by its own time */
} PointChange;

typedef struct {
    Test test; /* its factor is what the change of slope does to the time from n_min to n_max */
    const FamilyResult *before, *after;
    int32_t n_min, n_max;
} FitChange;

/* A point's status, or a judge's kind. Slower stands for worse, and excused for close to the limit. */
typedef struct {
    Test test;
    Text solver;
    Text board, judge; /* one of the two */
    int32_t n;
    const char *before, *after; /* the names of their words in the templates */
} OutcomeChange;

/* All that can be said of a solution. The first three make a run worse. */
typedef enum {
    NEWS_FAILING,
    NEWS_SLOWER,
    NEWS_MORE_WORK,
    NEWS_FIXED,
    NEWS_FASTER,
    NEWS_LESS_WORK,
    NEWS_TRADED,     /* more instructions, in less time */
    NEWS_RESHAPED,   /* its time grows at another rate */
    NEWS_MACHINE,    /* its time moved, and its code is the same */
    NEWS_UNSEEN,     /* its time moved, and its counts are the same */
    NEWS_DOUBTFUL,   /* its time moved, and nothing tells whether the machine did that */
    NEWS_BORDERLINE, /* a limit that it was close to stopped it in one run only */
    NEWS_UNDECIDED,
    NEWS_COUNT
} News;

typedef struct {
    const Solution *solver; /* as the first run has it */
    Effort effort;
    double own_time; /* the factor on its times at its median point, machine and all; or NaN */
    Allowance on_ratio, on_time;
    Test overall;
    bool news[NEWS_COUNT];
} SolverChange;

typedef struct {
    const Analysis *before, *after;
    bool same_machine;
    GArray *solvers;      /* of SolverChange: those in both runs */
    GArray *anchors;      /* of Text, the best first */
    GArray *points;       /* of PointChange: measured in both runs */
    GHashTable *by_point; /* the same, by the first run's Point */
    GArray *fits;         /* of FitChange */
    GArray *outcomes;     /* of OutcomeChange */
    GArray *other_boards; /* of Text: names that stand for another board in each run */
    GArray *strangers;    /* of Text: solutions that one run lacks */
    int32_t unmatched;    /* points that only one run measured, or that a wrong answer voids */
} Comparison;

/* Both must outlive the result. */
Comparison compare_runs(const Analysis *before, const Analysis *after);
void comparison_clear(Comparison *comparison);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Comparison, comparison_clear)

bool any_news(const Comparison *comparison, News first, News last);
/* The runs share no timed point, and nothing else shows a change. */
bool nothing_compared(const Comparison *comparison);

static inline bool is_worse(const Comparison *comparison) {
    return any_news(comparison, NEWS_FAILING, NEWS_MORE_WORK);
}

/* Null unless the first run's result has that size, and it was compared. */
static inline const PointChange *pair_at(const Comparison *comparison, const FamilyResult *before,
                                         int32_t n) {
    return g_hash_table_lookup(comparison->by_point, point_at(times_of(before), n));
}

/* The steps of compare_runs, each for one solution: changed_times.c and changed_outcomes.c. */
void test_times(Comparison *comparison, SolverChange *solver);
void test_outcomes(Comparison *comparison, const SolverChange *solver);
