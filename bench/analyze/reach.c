#include "bench/analyze/reach.h"

#include "bench/analyze/projection.h"
#include "bench/boards/judges.h"

/* A fitted curve is not continued past this multiple of the last measured N. */
enum { FARTHEST_STRETCH = 8 };

static double use_of(const Point *point, Resource resource) {
    if (resource == RESOURCE_TIME) {
        return point->row.median_ns;
    }
    return point->row.memory_bytes >= 0 ? (double)point->row.memory_bytes : NAN;
}

/* The point was stopped at a limit no lower than the budget, so no projection may reach it. */
static bool ran_out(const Run *run, const Point *point, Resource resource, double budget) {
    if (resource == RESOURCE_MEMORY) {
        return point->row.status == STATUS_MEMORY && (double)run->settings.memory_limit_bytes >= budget;
    }
    FOR_EACH (const PlanPoint, planned, run->plan) {
        if (planned->solver == point->row.solver && planned->board == point->row.board &&
            planned->n == point->row.n) {
            return point->row.status == STATUS_TIMEOUT && planned->time_limit_ns >= budget;
        }
    }
    return false;
}

static void reach_of_search(const Run *run, const Series *series, Resource resource, double budget,
                            Reach *reach) {
    const SearchModel model = search_model(run, series, BOARD_MAX_N);
    for (int32_t n = MAX(reach->measured_n + 1, BOARD_MIN_N); n <= PROJECTION_MAX_N; n++) {
        const Projection projection = project(run, series, &model, n);
        const Point *point = point_at(series, n);
        const double projected =
            resource == RESOURCE_TIME ? projection.projected_ns : projection.projected_bytes;
        const double use = point && is_measured(point)                      ? use_of(point, resource)
                           : point && ran_out(run, point, resource, budget) ? INFINITY
                                                                            : projected;
        if (!(use <= budget)) {
            reach->projected_n = isnan(use) || n == BOARD_MIN_N ? 0 : n - 1;
            return;
        }
    }
    reach->projected_n = MAX(PROJECTION_MAX_N, reach->measured_n);
    reach->unbounded = true;
}

/* Continues the upper half of the curve from the last size within the budget. NaN if its shape is unknown. */
static double extrapolate(const Series *series, const Point *last, Resource resource, double budget) {
    const Growth *growth = &series->growth;
    if (resource == RESOURCE_TIME) {
        const double room = (budget - growth->floor) / (last->row.median_ns - growth->floor);
        return growth->model == MODEL_POWER ? last->row.n * pow(room, 1 / growth->upper_half)
                                            : last->row.n + log(room) / log(growth->upper_half);
    }
    if (last == series->points || !is_measured(last - 1) || series->solver->kind == KIND_PROGRAM ||
        growth->model == MODEL_INCONCLUSIVE) {
        return NAN;
    }
    const double exponent =
        log(use_of(last, resource) / use_of(last - 1, resource)) / log((double)last->row.n / last[-1].row.n);
    return exponent > 0 ? last->row.n * pow(budget / use_of(last, resource), 1 / exponent) : NAN;
}

/* Between a size within the budget and one over it, on the axes that make the curve straight. */
static double interpolate(const Series *series, const Point *last, const Point *next, Resource resource,
                          double budget) {
    const double share =
        log(budget / use_of(last, resource)) / log(use_of(next, resource) / use_of(last, resource));
    const double n = series->growth.model == MODEL_EXPONENTIAL
                         ? last->row.n + share * (next->row.n - last->row.n)
                         : last->row.n * pow((double)next->row.n / last->row.n, share);
    return fmin(fmax(n, last->row.n), next->row.n - 1);
}

static void reach_of_curve(const Run *run, const Series *series, const Point *last, Resource resource,
                           double budget, Reach *reach) {
    const double n = extrapolate(series, last, resource, budget);
    bool credible = n >= last->row.n && fmin(n, BOARD_MAX_N) <= FARTHEST_STRETCH * last->row.n;
    for (const Point *next = last + 1; next < series->points + series->point_count; next++) {
        if (is_measured(next) && use_of(next, resource) > budget) {
            reach->projected_n = (int32_t)interpolate(series, last, next, resource, budget);
            reach->exceeded_n = next->row.n;
            return;
        }
        if (ran_out(run, next, resource, budget)) {
            credible = credible && n < next->row.n;
            break;
        }
    }
    reach->unbounded = credible && n > BOARD_MAX_N;
    reach->projected_n = credible ? (int32_t)fmin(n, BOARD_MAX_N) : 0;
}

Reach reach_within(const Run *run, const Series *series, Resource resource, double budget) {
    Reach reach = {.fault = first_fault(run, series->solver->name)};
    const Point *last = NULL;
    FOR_EACH_OF (const Point, point, series->points, series->point_count) {
        if (status_is_fault(point->row.status)) {
            break;
        }
        if (is_measured(point) && use_of(point, resource) <= budget) {
            last = point;
            reach.measured_n = point->row.n;
        }
    }
    if (reach.fault.n > 0) {
        return reach;
    }
    if (series->solver->kind == KIND_ENUMERATING) {
        reach_of_search(run, series, resource, budget, &reach);
    } else if (last) {
        reach_of_curve(run, series, last, resource, budget, &reach);
    }
    return reach;
}
