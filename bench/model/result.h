/* The result of one solution on one family of inputs. */
#pragma once

#include "bench/model/classify/listing.h"
#include "bench/model/fits.h"
#include "bench/model/memory/memory_class.h"
#include "bench/model/reach.h"
#include "bench/model/traits.h"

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
    MemoryUse memory;
    Profile totals; /* It stands in for a profile if the run has only totals of instructions. */
    Projector time_projector, memory_projector;
    Fit fit;
    /* Each time N goes up by one, its own work is multiplied by this. It is NaN unless that is exponential.
     */
    double factor;
    Reach time_reach, memory_reach; /* These are within the limits of the main judge. */
} FamilyResult;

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
