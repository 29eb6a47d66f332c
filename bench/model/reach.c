#include "bench/model/reach.h"

/* A fitted curve is not continued past this multiple of the last measured N. */
enum { FARTHEST_EXTRAPOLATION = 8 };

/* Whether the point was stopped at a limit at least as high as the query's. No projection may reach it. */
static bool was_stopped(const ReachQuery *query, const Point *point) {
    if (query->measure == MEASURE_MEMORY) {
        return point->status == STATUS_MEMORY &&
               (double)query->run->settings.memory_limit_bytes >= query->limit;
    }
    FOR_EACH (const PlanPoint, planned, query->run->plan) {
        if (planned->solver == point->solution->name && planned->board == point->board &&
            planned->n == point->n) {
            return point->status == STATUS_TIMEOUT && planned->time_limit_ns >= query->limit;
        }
    }
    return false;
}

/* The time or memory of a search at that size: as measured, or else as projected. NaN if neither is known. */
static double search_use_at(const ReachQuery *query, int64_t n) {
    const Point *point = point_at(query->series, n);
    if (point && is_measured(point)) {
        return point->value.value;
    }
    if (point && was_stopped(query, point)) {
        return INFINITY;
    }
    const Projection projection = project(query->run, query->series, query->search, n);
    return query->measure == MEASURE_TIME ? projection.projected_ns : projection.projected_bytes;
}

static void project_by_nodes(const ReachQuery *query, Reach *reach) {
    const ProblemFacts *problem = &query->run->problem;
    for (int64_t n = MAX(reach->measured_n + 1, problem->min_n); n <= largest_projected_n(problem); n++) {
        const double use = search_use_at(query, n);
        if (isnan(use)) {
            return;
        }
        if (use > query->limit) {
            reach->projected_n = n > problem->min_n ? n - 1 : 0;
            return;
        }
    }
    reach->projected_n = MAX(largest_projected_n(problem), reach->measured_n);
    reach->unbounded = true;
}

/* The N at which the time meets the limit, if it goes on from `last` as in the upper half of its fit. */
static double extrapolate_time(const ReachQuery *query, const Point *last) {
    const Growth *growth = query->time_growth;
    const double room = (query->limit - growth->floor) / (last->value.value - growth->floor);
    if (growth->model == MODEL_POWER) {
        return (double)last->n * pow(room, 1 / growth->upper_half);
    }
    return (double)last->n + log(room) / log(growth->upper_half);
}

/* The N at which the memory meets the limit, if it goes on as between its last two sizes. A process's memory
 * is mostly its runtime's, and says too little for that. */
static double extrapolate_memory(const ReachQuery *query, const Point *last) {
    const bool is_first = last == ITEMS(const Point, query->series->points);
    if (is_first || is_process(last->solution) || query->time_growth->model == MODEL_INCONCLUSIVE) {
        return NAN;
    }
    const Point *before = last - 1;
    const double exponent =
        log(last->value.value / before->value.value) / log((double)last->n / (double)before->n);
    return exponent > 0 ? (double)last->n * pow(query->limit / last->value.value, 1 / exponent) : NAN;
}

/* The N at which the curve meets the limit between two points, on the axes that make the curve straight. */
static double interpolate(const ReachQuery *query, const Point *within, const Point *over) {
    const double share =
        log(query->limit / within->value.value) / log(over->value.value / within->value.value);
    double n = (double)within->n * pow((double)over->n / (double)within->n, share);
    if (query->time_growth->model == MODEL_EXPONENTIAL) {
        n = (double)within->n + share * (double)(over->n - within->n);
    }
    return fmin(fmax(n, (double)within->n), (double)over->n - 1);
}

/* The first point after `last` that was measured over the limit or was stopped, or null. */
static const Point *first_too_large(const ReachQuery *query, const Point *last) {
    for (const Point *next = last + 1; next <= &LAST(Point, query->series->points); next++) {
        if (next->value.value > query->limit || was_stopped(query, next)) {
            return next;
        }
    }
    return NULL;
}

static void project_by_curve(const ReachQuery *query, const Point *last, Reach *reach) {
    const Point *too_large = first_too_large(query, last);
    if (too_large && is_measured(too_large)) {
        reach->projected_n = (int64_t)interpolate(query, last, too_large);
        reach->exceeded_n = too_large->n;
        return;
    }
    const double max_n = query->run->problem.max_n;
    const double n =
        query->measure == MEASURE_TIME ? extrapolate_time(query, last) : extrapolate_memory(query, last);
    const bool is_near =
        n >= (double)last->n && fmin(n, max_n) <= (double)FARTHEST_EXTRAPOLATION * (double)last->n;
    const bool is_contradicted = too_large && n >= too_large->n;
    if (is_near && !is_contradicted) {
        reach->projected_n = (int64_t)fmin(n, max_n);
        reach->unbounded = n > max_n;
    }
}

/* The largest point within the limit below the first wrong answer, or null. */
static const Point *largest_within(const ReachQuery *query) {
    const Point *largest = NULL;
    FOR_EACH (const Point, point, query->series->points) {
        if (status_is_fault(point->status)) {
            break;
        }
        if (point->value.value <= query->limit) {
            largest = point;
        }
    }
    return largest;
}

Reach reach_within(const ReachQuery *query) {
    Reach reach = {.fault = query->fault};
    const Point *last = largest_within(query);
    if (last) {
        reach.measured_n = last->n;
        if (last < &LAST(Point, query->series->points) && was_stopped(query, last + 1)) {
            reach.stopped_n = last[1].n;
        }
    }
    if (query->fault.n > 0) {
        return reach;
    }
    if (query->search) {
        project_by_nodes(query, &reach);
    } else if (last) {
        project_by_curve(query, last, &reach);
    }
    return reach;
}
