#include "bench/model/reach.h"

/* Whether the point was stopped at a limit at least as high as the query's. No projection may reach it. */
static bool was_stopped(const ReachQuery *query, const Point *point) {
    return limit_exceeded(query->projector->work.run, point, query->measure) >= query->limit;
}

typedef enum { LOW_END_FITS, VALUE_FITS, HIGH_END_FITS } Fitting;

static bool fits(const ReachQuery *query, Fitting fitting, int64_t n) {
    const Estimate use = project(query->projector, (double)n);
    const double parts[] = {[LOW_END_FITS] = use.low, [VALUE_FITS] = use.value, [HIGH_END_FITS] = use.high};
    return parts[fitting] <= query->limit;
}

/* The largest size up to `most` whose projection fits. The size `least` is known to. */
static int64_t largest_fitting(const ReachQuery *query, Fitting fitting, int64_t least, int64_t most) {
    while (least < most) {
        const int64_t middle = most - (most - least) / 2;
        if (fits(query, fitting, middle)) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return least;
}

/* `stopped` is the first larger point that was stopped, or null. */
static void add_projection(const ReachQuery *query, const Point *stopped, Reach *reach) {
    if (query->projector->status != PROJECTION_HOLDS) {
        return;
    }
    const int64_t max_n = query->series->problem->max_n;
    const int64_t most = stopped ? stopped->n - 1 : max_n;
    reach->low_n = largest_fitting(query, HIGH_END_FITS, reach->measured_n, most);
    reach->projected_n = largest_fitting(query, VALUE_FITS, reach->low_n, most);
    reach->high_n = largest_fitting(query, LOW_END_FITS, reach->projected_n, most);
    const bool projection_ends =
        reach->high_n == max_n || isnan(project(query->projector, (double)reach->high_n + 1).value);
    if (projection_ends && stopped) {
        reach->high_n = most;
    }
    reach->unbounded = projection_ends && !stopped;
}

/* The N at which the curve meets the limit between two points, on the axes that make the curve straight. */
static int64_t interpolate(const ReachQuery *query, const Point *within, const Point *over) {
    const double share =
        log(query->limit / within->value.value) / log(over->value.value / within->value.value);
    const double from = (double)within->n;
    const double to = (double)over->n;
    const double n = class_is_explosive(query->projector->work.complexity) ? from + share * (to - from)
                                                                           : from * pow(to / from, share);
    return (int64_t)fmin(fmax(n, from), to - 1);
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
    if (!last) {
        return reach;
    }
    reach.measured_n = last->n;
    const Point *too_large = first_too_large(query, last);
    if (too_large == last + 1 && !is_measured(too_large)) {
        reach.stopped_n = too_large->n;
    }
    if (query->fault.n > 0) {
        return reach;
    }
    if (too_large && is_measured(too_large)) {
        reach.projected_n = interpolate(query, last, too_large);
        reach.exceeded_n = too_large->n;
    } else {
        add_projection(query, too_large, &reach);
    }
    return reach;
}
