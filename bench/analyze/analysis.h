/* All that is estimated from a run. Nothing in analyze/ reads, writes or words anything. */
#pragma once

#include "bench/analyze/complexity.h"
#include "bench/analyze/fits.h"
#include "bench/analyze/reach.h"
#include "bench/analyze/steadiness.h"

/* One solution on one family of boards. */
typedef struct {
    const Solution *solution;
    Text board;
    bool random_inputs;
    Series of[MEASURE_COUNT];
    const Solution *denominator; /* what its ratios divide by, or null */
    Fault fault;                 /* the solution's, on any board */
    Complexity complexity;
    SearchModel model; /* if it walks the nodes */
    Fit fit;
    Reach time_reach, memory_reach; /* within the limits of main_judge(&run->problem) */
} FamilyResult;

typedef struct {
    const Run *run;
    GArray *boards;      /* of Text, in the order of the studies */
    GArray *results;     /* by solution and board; only those with an observation */
    GArray *projections; /* of Projection: each search, at each size up to largest_projected_n(&run->problem)
                            that it did not run */
    Steadiness steadiness;
    int32_t fewest_samples, most_samples; /* behind a measured point */
    int64_t missing_samples;
    bool partial;
} Analysis;

/* `run` must outlive the result. */
Analysis analyze(const Run *run);
void analysis_clear(Analysis *analysis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Analysis, analysis_clear)

/* Each is null if there is none. The names need not be interned. */
const FamilyResult *result_of(const Analysis *analysis, const char *solver, const char *board);
const Series *series_of(const Analysis *analysis, const char *solver, const char *board, MeasureId measure);

/* The most telling of the solution's classes; exponential if it is that on any family. */
const Complexity *overall_class(const Analysis *analysis, const Solution *solver);

static inline const Series *times_of(const FamilyResult *result) {
    return result ? &result->of[MEASURE_TIME] : NULL;
}

/* NaN unless it was measured. */
static inline double value_at(const FamilyResult *result, MeasureId measure, int32_t n) {
    const Point *point = point_at(&result->of[measure], n);
    return point ? point->value.value : NAN;
}

static inline const Study *main_study(const Run *run) {
    return ITEMS(const Study, run->studies);
}

static inline bool on_main_board(const Run *run, const FamilyResult *result) {
    return text_index(main_study(run)->boards, result->board) >= 0;
}

/* The side studies of `full` give only their own tables, but programs have boards of their own. */
static inline bool is_studied(const Run *run, const FamilyResult *result) {
    return on_main_board(run, result) || (is_process(result->solution) && !board_is_custom(result->board));
}

static inline Text first_board(const Run *run) {
    return AT(Text, main_study(run)->boards, 0);
}
