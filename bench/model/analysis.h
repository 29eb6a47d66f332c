/* All that is estimated from one run. Nothing in model/ reads a file, writes one, or words anything. */
#pragma once

#include "bench/model/classify/listing.h"
#include "bench/model/fits.h"
#include "bench/model/reach.h"
#include "bench/model/steadiness.h"
#include "bench/model/traits.h"

/* The result of one solution on one family of inputs. */
typedef struct {
    const Solution *solution;
    Traits traits; /* These and the fault are the solution's, and so the same on every family. */
    Fault fault;
    Text board;
    bool random_inputs;
    Series of[MEASURE_COUNT];
    const Solution *denominator; /* Its ratios divide by this solution's time. It is null if there is none. */
    Complexity complexity;       /* On this family alone. */
    Listing listing;
    Profile totals; /* It stands in for a profile if the run has only totals of instructions. */
    Projector time_projector, memory_projector;
    Fit fit;
    /* Each time N goes up by one, its own work is multiplied by this. It is NaN unless that is exponential.
     */
    double factor;
    Reach time_reach, memory_reach; /* These are within the limits of the main judge. */
} FamilyResult;

typedef struct {
    const Run *run;
    GArray *boards;      /* The names of the families and custom boards, in the order of the studies. */
    GArray *results;     /* A FamilyResult for each solution and family that has any observation. */
    GArray *projections; /* Of Projection: judged sizes beyond those that a solution ran. */
    GArray *classes;     /* The Complexity of each solution over all families, in the order of the run. */
    Steadiness steadiness;
    int32_t fewest_samples, most_samples; /* A measured point rests on a number of samples in this range. */
    int64_t missing_samples;
    bool partial;
} Analysis;

/* `run` must outlive the result. */
Analysis analyze(const Run *run);
void analysis_clear(Analysis *analysis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Analysis, analysis_clear)

/* Both return null if the run has no such result. */
const FamilyResult *result_of(const Analysis *analysis, const char *solution, const char *board);
const Series *series_of(const Analysis *analysis, const char *solution, const char *board, MeasureId measure);

/* The one class of a solution, which every summary, figure and table shows: the worst over its families. */
const Complexity *overall_class(const Analysis *analysis, const Solution *solution);
/* Its listing on the family of that class, or null if its lines were not counted there. */
const Listing *overall_listing(const Analysis *analysis, const Solution *solution);

/* The peak memory beyond start-up for each node of the whole tree, at the largest measured size, or NaN. */
double memory_per_node(const FamilyResult *search);

static inline const Series *times_of(const FamilyResult *result) {
    return result ? &result->of[MEASURE_TIME] : NULL;
}

/* The median at that size, or NaN unless it was measured. */
static inline double value_at(const FamilyResult *result, MeasureId measure, int64_t n) {
    const Point *point = point_at(&result->of[measure], n);
    return point ? point->value.value : NAN;
}

static inline const Study *main_study(const Run *run) {
    return ITEMS(const Study, run->studies);
}

static inline bool on_main_board(const Run *run, const FamilyResult *result) {
    return text_index(main_study(run)->boards, result->board) >= 0;
}

/* Whether the report gives this result a class, a fit and a curve. A built-in solver's side studies get only
 * their own tables, but a program is studied on every family that it ran on. */
static inline bool is_studied(const Run *run, const FamilyResult *result) {
    return on_main_board(run, result) || (is_process(result->solution) && !board_is_custom(result->board));
}

static inline Text first_board(const Run *run) {
    return AT(Text, main_study(run)->boards, 0);
}
