/* A run's samples, grouped into points and series and summarised. Nothing in analyze/ reads or writes. */
#pragma once

#include "bench/analyze/growth.h"
#include "bench/boards/family.h"
#include "bench/store/run.h"

/* One solver, board and N. */
typedef struct {
    SummaryRow row;
    const Sample *samples; /* by round */
    size_t sample_count;
} Point;

/* One solver and board. */
typedef struct {
    const Contestant *solver;
    Text board;
    const Point *points; /* by N */
    size_t point_count;
    Growth growth;
    FitRow fit;
} Series;

typedef struct {
    const Run *run;
    GArray *boards;  /* of Text, in the order of the studies */
    GArray *samples; /* of Sample, by solver, board, N and round */
    GArray *points, *series;
} Analysis;

/* `run` must outlive the result. */
Analysis analyze(const Run *run);
void analysis_clear(Analysis *analysis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Analysis, analysis_clear)

/* Each is null if there is none, also when given null. */
const Series *series_of(const Analysis *analysis, Text solver, Text board);
const Point *point_at(const Series *series, int32_t n);
const Point *measured_at(const Series *series, int32_t n);
const Point *largest_measured(const Series *series);
const Point *largest_paired(const Series *series); /* with a ratio to the baseline */

static inline bool is_measured(const Point *point) {
    return point->row.status == STATUS_OK;
}

/* A search's time on random boards says more about which boards it drew than about the search, so it is
 * judged by its nodes. */
static inline bool is_random_search(SolverKind kind, Text board) {
    return kind == KIND_ENUMERATING && board_is_random(board);
}

static inline Estimate time_of(const Point *point) {
    return (Estimate){point->row.median_ns, point->row.low_ns, point->row.high_ns};
}

static inline Estimate ratio_of(const Point *point) {
    return (Estimate){point->row.ratio, point->row.ratio_low, point->row.ratio_high};
}

static inline const Study *main_study(const Run *run) {
    return ITEMS(const Study, run->studies);
}

static inline bool on_main_board(const Run *run, const Series *series) {
    return text_index(main_study(run)->boards, series->board) >= 0;
}

static inline Text first_board(const Run *run) {
    return AT(Text, main_study(run)->boards, 0);
}

/* Of double: one point's time over the other's, in each round that both took. Those rounds are appended
 * to `rounds` (of int32_t), unless it is null. */
GArray *round_ratios(const Point *point, const Point *other, GArray *rounds);
/* Unknown unless both were measured, and on the same boards. */
Estimate paired_ratio(const Point *point, const Point *other);
/* Time per cell or node. */
Estimate cost_of(const Point *point);
