/* A series is one measure of one solution on one family of inputs. It has a point for each N. */
#pragma once

#include "bench/model/measures.h"
#include "bench/model/stats/estimate.h"

/* All the observations at one N. */
typedef struct {
    const Solution *solution;
    Text board;
    bool random_inputs;
    int64_t n;
    bool beyond_judges;
    Status status;
    int32_t samples, over_limit;     /* So many observations have a value, and so many exceeded a limit. */
    Estimate value;                  /* The median. */
    Estimate ratio;                  /* The value over that of the result's denominator. */
    double work;                     /* The median of the known work, or NaN. */
    const Observation *observations; /* There are `count` of them, sorted by round. */
    size_t count;
} Point;

typedef struct {
    const Solution *solution;
    Text board;
    GArray *observations;
    GArray *points; /* They are sorted by N. */
    const ProblemFacts *problem;
    bool random_inputs;
} Series;

/* Sorts the observations, and makes the points from them. */
void series_summarise(Series *series);

/* Each of these returns null if the series is null or has no such point. */
const Point *point_at(const Series *series, int64_t n);
const Point *measured_at(const Series *series, int64_t n);
const Point *largest_measured(const Series *series);
/* The largest point that has a ratio. */
const Point *largest_paired(const Series *series);

/* What a process costs before it does any work: its value on the smallest input. A built-in solver has 0. */
double start_up_of(const Series *series);

static inline bool is_measured(const Point *point) {
    return point->status == STATUS_OK;
}

/* A search's time on random inputs says more about which inputs it drew than about the search. So a built-in
 * one is judged there by its time for each node. */
static inline bool is_random_search(const Solution *solution, bool random_inputs) {
    return known_work(solution) == WORK_NODES && random_inputs;
}

/* The caller frees the arrays that the next three return. */

/* Returns an Observation for each round that both points took, with the value of `point` over that of
 * `other`. With `by_nodes`, a search on random inputs is taken at its value for each node. */
GArray *round_ratios(const Point *point, const Point *other, bool by_nodes);
/* Returns the value of each Observation, as a double. */
GArray *values_of(const GArray *observations);
/* Sorts the observations, and returns the median of each round as a double: infinity if over a limit. */
GArray *round_medians(GArray *observations);

/* The median of the ratios within rounds. It is unknown unless both were measured on the same inputs. */
Estimate paired_ratio(const Point *point, const Point *other);
/* The value for each unit of the input's known work. */
Estimate cost_of(const Point *point);

/* Where one series overtakes another. Each size is 0 if there is none. */
typedef struct {
    int64_t first_n, last_n; /* The smallest and the largest N at which their ratio has an interval. */
    int64_t last_win_n;      /* The largest N at which the whole interval is below 1. */
    int64_t loses_from_n;    /* From this N on, the whole interval is above 1. */
} Crossover;

Crossover crossover_of(const Series *series, const Series *rival);
