#include "bench/analyze/reach.h"

/* A fitted curve is not continued past this multiple of the last measured N. */
enum { FARTHEST_STRETCH = 8 };

typedef struct {
    Outlook outlook;
    const Series *series;
    bool of_time;
    double budget;
} Search;

/* The point was stopped at a limit no lower than the budget, so no projection may reach it. */
static bool ran_out(const Search *search, const Point *point) {
    const Run *run = search->outlook.run;
    if (!search->of_time) {
        return point->status == STATUS_MEMORY && (double)run->settings.memory_limit_bytes >= search->budget;
    }
    FOR_EACH (const PlanPoint, planned, run->plan) {
        if (planned->solver == point->solution->name && planned->board == point->board &&
            planned->n == point->n) {
            return point->status == STATUS_TIMEOUT && planned->time_limit_ns >= search->budget;
        }
    }
    return false;
}

static void reach_by_nodes(const Search *search, Reach *reach) {
    for (int32_t n = MAX(reach->measured_n + 1, search->outlook.run->problem.min_n);
         n <= largest_projected_n(&search->outlook.run->problem); n++) {
        const Projection projection = project(search->outlook.run, search->series, search->outlook.model, n);
        const Point *point = point_at(search->series, n);
        const double use = point && is_measured(point)       ? point->value.value
                           : point && ran_out(search, point) ? INFINITY
                           : search->of_time                 ? projection.projected_ns
                                                             : projection.projected_bytes;
        if (!(use <= search->budget)) {
            reach->projected_n = isnan(use) || n == search->outlook.run->problem.min_n ? 0 : n - 1;
            return;
        }
    }
    reach->projected_n = MAX(largest_projected_n(&search->outlook.run->problem), reach->measured_n);
    reach->unbounded = true;
}

/* Continues the upper half of the curve from the last size within the budget. NaN if its shape is unknown. */
static double extrapolate(const Search *search, const Point *last) {
    const Growth *growth = search->outlook.growth;
    if (search->of_time) {
        const double room = (search->budget - growth->floor) / (last->value.value - growth->floor);
        return growth->model == MODEL_POWER ? last->n * pow(room, 1 / growth->upper_half)
                                            : last->n + log(room) / log(growth->upper_half);
    }
    if (last == ITEMS(const Point, search->series->points) || is_process(last->solution) ||
        growth->model == MODEL_INCONCLUSIVE) {
        return NAN;
    }
    const double exponent = log(last->value.value / last[-1].value.value) / log((double)last->n / last[-1].n);
    return exponent > 0 ? last->n * pow(search->budget / last->value.value, 1 / exponent) : NAN;
}

/* Between a size within the budget and one over it, on the axes that make the curve straight. */
static double interpolate(const Search *search, const Point *last, const Point *next) {
    const double share = log(search->budget / last->value.value) / log(next->value.value / last->value.value);
    const double n = search->outlook.growth->model == MODEL_EXPONENTIAL
                         ? last->n + share * (next->n - last->n)
                         : last->n * pow((double)next->n / last->n, share);
    return fmin(fmax(n, last->n), next->n - 1);
}

static void reach_by_curve(const Search *search, const Point *last, Reach *reach) {
    const double n = extrapolate(search, last);
    bool credible = n >= last->n && fmin(n, search->outlook.run->problem.max_n) <= FARTHEST_STRETCH * last->n;
    for (const Point *next = last + 1; next <= &LAST(Point, search->series->points); next++) {
        if (next->value.value > search->budget) {
            reach->projected_n = (int32_t)interpolate(search, last, next);
            reach->exceeded_n = next->n;
            return;
        }
        if (ran_out(search, next)) {
            credible = credible && n < next->n;
            break;
        }
    }
    reach->unbounded = credible && n > search->outlook.run->problem.max_n;
    reach->projected_n = credible ? (int32_t)fmin(n, search->outlook.run->problem.max_n) : 0;
}

Reach reach_within(const Outlook *outlook, const Series *series, MeasureId measure, double budget) {
    const Search search = {*outlook, series, measure == MEASURE_TIME, budget};
    Reach reach = {.fault = outlook->fault};
    const Point *last = NULL;
    FOR_EACH (const Point, point, series->points) {
        if (status_is_fault(point->status)) {
            break;
        }
        last = point->value.value <= budget ? point : last;
    }
    reach.measured_n = last ? last->n : 0;
    const Point *next = last && last < &LAST(Point, series->points) ? last + 1 : NULL;
    reach.stopped_n = next && ran_out(&search, next) ? next->n : 0;
    if (reach.fault.n == 0 && outlook->model) {
        reach_by_nodes(&search, &reach);
    } else if (reach.fault.n == 0 && last) {
        reach_by_curve(&search, last, &reach);
    }
    return reach;
}
