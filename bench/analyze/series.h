/* One measure of one solution on one family of boards, by N. */
#pragma once

#include "bench/analyze/measures.h"

#include "bench/stats/estimate.h"

typedef struct {
    const Solution *solution;
    Text board;
    bool random_inputs;
    int32_t n;
    bool beyond_judges;
    Status status;
    int32_t samples, over_limit;
    Estimate value;                  /* the median */
    Estimate ratio;                  /* to the solution's denominator */
    double work;                     /* the median, or NaN */
    const Observation *observations; /* by round */
    size_t count;
} Point;

typedef struct {
    const Solution *solution;
    Text board;
    GArray *observations, *points;
    const ProblemFacts *problem;
    bool random_inputs;
} Series;

/* Sorts the observations, and makes the points. */
void series_summarise(Series *series);

/* Each is null if there is none, also when given null. */
const Point *point_at(const Series *series, int32_t n);
const Point *measured_at(const Series *series, int32_t n);
const Point *largest_measured(const Series *series);
const Point *largest_paired(const Series *series);

/* A process's value on the smallest board; 0 for a warm function. */
double start_up_of(const Series *series);

static inline bool is_measured(const Point *point) {
    return point->status == STATUS_OK;
}

/* A search's time on random boards says more about which boards it drew than about the search, so it is
 * judged by its nodes. */
static inline bool is_random_search(const Solution *solution, bool random_inputs) {
    return known_work(solution) == WORK_NODES && random_inputs;
}

/* Of Observation: one point's value over the other's, in each round that both took. With `by_nodes`, a search
 * on random boards has its value per node. */
GArray *round_ratios(const Point *point, const Point *other, bool by_nodes);
/* Of double. */
GArray *values_of(const GArray *observations);
/* Of double: the median of each round's observations; infinity if that was over a limit. Sorts them. */
GArray *round_medians(GArray *observations);
/* Unknown unless both were measured, and on the same boards. */
Estimate paired_ratio(const Point *point, const Point *other);
/* The value per cell or node. */
Estimate cost_of(const Point *point);

typedef struct {
    int32_t first_n, last_n; /* the sizes compared; 0 if none had a ratio with an interval */
    int32_t last_win_n;      /* the largest at which the whole interval is below 1, or 0 */
    int32_t loses_from_n;    /* from here on the whole interval is above 1, or 0 */
} Crossover;

Crossover crossover_of(const Series *series, const Series *rival);
