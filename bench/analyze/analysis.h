/* All that is estimated from a run. Nothing in analyze/ reads, writes or words anything. */
#pragma once

#include "bench/analyze/complexity.h"
#include "bench/analyze/fits.h"
#include "bench/analyze/reach.h"
#include "bench/analyze/steadiness.h"

/* One contestant on one family of boards. */
typedef struct {
    const Contestant *solver;
    Text board;
    Series of[MEASURE_COUNT];
    const Contestant *yardstick; /* what its ratios divide by, or null */
    Fault fault;                 /* the contestant's, on any board */
    Complexity complexity;
    SearchModel model; /* if it walks the nodes */
    Fit fit;
    Reach time_reach, memory_reach; /* within the limits of MAIN_JUDGE */
} Profile;

typedef struct {
    const Run *run;
    GArray *boards;   /* of Text, in the order of the studies */
    GArray *profiles; /* by contestant and board; only those with an observation */
    GArray *
        projections; /* of Projection: each search, at each size up to PROJECTION_MAX_N that it did not run */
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
const Profile *profile_of(const Analysis *analysis, const char *solver, const char *board);
const Series *series_of(const Analysis *analysis, const char *solver, const char *board, MeasureId measure);

/* The most telling of the contestant's classes; exponential if it is that on any family. */
const Complexity *overall_class(const Analysis *analysis, const Contestant *solver);

static inline const Series *times_of(const Profile *profile) {
    return profile ? &profile->of[MEASURE_TIME] : NULL;
}

/* NaN unless it was measured. */
static inline double value_at(const Profile *profile, MeasureId measure, int32_t n) {
    const Point *point = point_at(&profile->of[measure], n);
    return point ? point->value.value : NAN;
}

static inline const Study *main_study(const Run *run) {
    return ITEMS(const Study, run->studies);
}

static inline bool on_main_board(const Run *run, const Profile *profile) {
    return text_index(main_study(run)->boards, profile->board) >= 0;
}

/* The side studies of `full` give only their own tables, but programs have boards of their own. */
static inline bool is_studied(const Run *run, const Profile *profile) {
    return on_main_board(run, profile) || (is_process(profile->solver) && !board_is_custom(profile->board));
}

static inline Text first_board(const Run *run) {
    return AT(Text, main_study(run)->boards, 0);
}
