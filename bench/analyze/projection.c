#include "bench/analyze/projection.h"

#include "bench/boards/judges.h"

/* In a smaller search, fixed costs and the queue's last block would pass for the cost of nodes. */
enum { MODEL_SIZES = 3, MODEL_LEAST_NODES = 10000, MODEL_LEAST_BYTES = 65536 };

/* A fitted curve is not continued past this multiple of the last measured N. */
enum { FARTHEST_STRETCH = 8 };

/* A sample's own widest level is not stored, but its share of the nodes varies little within one size. */
static double widest_share(const BoardFacts *facts) {
    return facts && facts->widest_level > 0 && facts->nodes_median > 0
               ? (double)facts->widest_level / (double)facts->nodes_median
               : NAN;
}

SearchModel search_model(const Run *run, const Series *series, int32_t max_n) {
    SearchModel model = {0};
    g_autoptr(GArray) times = ARRAY_OF(double);
    g_autoptr(GArray) bytes = ARRAY_OF(double);
    int32_t sizes = 0;
    for (size_t i = series->point_count; i > 0 && sizes < MODEL_SIZES; i--) {
        const Point *point = &series->points[i - 1];
        if (!is_measured(point) || point->row.n > max_n || point->row.work < MODEL_LEAST_NODES) {
            continue;
        }
        model.n_min = point->row.n;
        model.n_max = sizes++ == 0 ? point->row.n : model.n_max;
        const double share = widest_share(run_board_facts(run, series->board, point->row.n));
        FOR_EACH_OF (const Sample, sample, point->samples, point->sample_count) {
            if (sample->status == STATUS_OK) {
                PUSH(double, times, sample->cpu_ns / (double)sample->work);
            }
            const bool telling = sample->memory_bytes == 0 || sample->memory_bytes >= MODEL_LEAST_BYTES;
            if (sample->status == STATUS_OK && telling && !isnan(share)) {
                PUSH(double, bytes, (double)sample->memory_bytes / (double)sample->work / share);
            }
        }
    }
    model.node_ns = median_estimate(times);
    model.level_node_bytes = median_of(bytes);
    return model;
}

Projection project(const Run *run, const Series *series, const SearchModel *model, int32_t n) {
    const BoardFacts *facts = run_board_facts(run, series->board, n);
    const int64_t nodes = facts ? facts->nodes_median : UNKNOWN_COUNT;
    const double known_nodes = nodes > 0 ? (double)nodes : NAN;
    return (Projection){series->solver->name,
                        series->board,
                        n,
                        nodes,
                        known_nodes * model->node_ns.value,
                        round(known_nodes * widest_share(facts) * model->level_node_bytes)};
}

GArray *projections_of(const Analysis *analysis) {
    GArray *projections = ARRAY_OF(Projection);
    FOR_EACH (const Series, series, analysis->series) {
        if (series->solver->kind != KIND_ENUMERATING || !on_main_board(analysis->run, series)) {
            continue;
        }
        const SearchModel model = search_model(analysis->run, series, BOARD_MAX_N);
        for (int32_t n = model.n_min; n <= PROJECTION_MAX_N; n++) {
            const Projection projection = project(analysis->run, series, &model, n);
            if (!measured_at(series, n) && !isnan(projection.projected_ns)) {
                PUSH(Projection, projections, projection);
            }
        }
    }
    return projections;
}

static double use_of(const Point *point, Resource resource) {
    if (resource == RESOURCE_TIME) {
        return point->row.median_ns;
    }
    return point->row.memory_bytes >= 0 ? (double)point->row.memory_bytes : NAN;
}

static void reach_of_search(const Run *run, const Series *series, Resource resource, double budget,
                            Reach *reach) {
    const SearchModel model = search_model(run, series, BOARD_MAX_N);
    for (int32_t n = MAX(reach->measured_n + 1, BOARD_MIN_N); n <= PROJECTION_MAX_N; n++) {
        const Projection projection = project(run, series, &model, n);
        const Point *point = measured_at(series, n);
        const double projected =
            resource == RESOURCE_TIME ? projection.projected_ns : projection.projected_bytes;
        const double use = point ? use_of(point, resource) : projected;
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

Reach reach_within(const Run *run, const Series *series, Resource resource, double budget) {
    Reach reach = {0};
    const Point *last = NULL;
    FOR_EACH_OF (const Point, point, series->points, series->point_count) {
        if (status_is_fault(point->row.status)) {
            return reach;
        }
        if (is_measured(point) && use_of(point, resource) <= budget) {
            last = point;
            reach.measured_n = point->row.n;
        }
    }
    if (series->solver->kind == KIND_ENUMERATING) {
        reach_of_search(run, series, resource, budget, &reach);
    } else if (last) {
        const double n = extrapolate(series, last, resource, budget);
        const bool credible = n >= last->row.n && fmin(n, BOARD_MAX_N) <= FARTHEST_STRETCH * last->row.n;
        reach.unbounded = credible && n > BOARD_MAX_N;
        reach.projected_n = credible ? (int32_t)fmin(n, BOARD_MAX_N) : 0;
    }
    return reach;
}
