#include "bench/analyze/projection.h"

#include "bench/boards/judges.h"

/* In a smaller search, fixed costs and the queue's last block would pass for the cost of nodes. */
enum { MODEL_SIZES = 3, MODEL_LEAST_NODES = 10000, MODEL_LEAST_BYTES = 65536 };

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
