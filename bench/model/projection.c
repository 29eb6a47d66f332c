#include "bench/model/projection.h"

enum { MODEL_SIZES = 3 };
/* In a smaller search, fixed costs and the queue's last block would be mistaken for the cost of nodes. */
enum { MODEL_LEAST_NODES = 10000, MODEL_LEAST_BYTES = 65536 };
/* The backtest projects this many steps of N ahead. */
enum { BACKTEST_STEPS = 2 };
#define MOST_BACKTEST_ERROR 0.5

/* The share of the nodes that lie on the widest level. The run stores it only for the median input of a size,
 * but it varies little between the inputs of one size. */
static double widest_share(const BoardFacts *facts) {
    if (!facts || facts->widest_level <= 0 || facts->nodes_median <= 0) {
        return NAN;
    }
    return (double)facts->widest_level / (double)facts->nodes_median;
}

/* A slow spell of the machine slows all sizes of a round alike, so the interval rests on one value a round.
 * It is widened if it does not hold the median of all the samples. */
static Estimate cost_by_rounds(GArray *costs) {
    g_autoptr(GArray) all = values_of(costs);
    g_autoptr(GArray) rounds = round_medians(costs);
    Estimate cost = median_estimate(rounds);
    cost.value = median_of(all);
    if (cost.low > cost.value) {
        cost.low = cost.value;
    }
    if (cost.high < cost.value) {
        cost.high = cost.value;
    }
    return cost;
}

/* Whether a sample's peak memory shows what its nodes take. */
static bool peak_shows_nodes(const SearchData *search, const SearchModel *model, double peak_bytes) {
    /* A JIT runtime's heap also holds garbage, which does not grow with the search as its queue does. */
    if (search->traits.may_have_jit) {
        return false;
    }
    const bool allocates_nothing = peak_bytes == 0;
    const double least_bytes = fmax(MODEL_LEAST_BYTES, model->start_up_bytes);
    return allocates_nothing || peak_bytes - model->start_up_bytes >= least_bytes;
}

/* For each sample of the point, adds the time of a node to `costs` as an Observation, and the memory for a
 * node of the widest level to `bytes` as a double. */
static void add_node_costs(const SearchData *search, const SearchModel *model, const Point *point,
                           GArray *costs, GArray *bytes) {
    const double share = widest_share(run_board_facts(search->run, point->board, point->n));
    const Observation *peaks = point_at(search->memory, point->n)->observations;
    for (size_t i = 0; i < point->count; i++) {
        const Observation *time = &point->observations[i];
        if (time->status != STATUS_OK) {
            continue;
        }
        PUSH(Observation, costs,
             {.round = time->round, .value = (time->value - model->start_up_ns) / time->work});
        if (!isnan(share) && peak_shows_nodes(search, model, peaks[i].value)) {
            PUSH(double, bytes, (peaks[i].value - model->start_up_bytes) / time->work / share);
        }
    }
}

SearchModel search_model(const SearchData *search, int64_t max_n) {
    SearchModel model = {.start_up_ns = start_up_of(search->times),
                         .start_up_bytes = start_up_of(search->memory)};
    g_autoptr(GArray) costs = ARRAY_OF(Observation);
    g_autoptr(GArray) bytes = ARRAY_OF(double);
    int32_t sizes = 0;
    for (guint i = search->times->points->len; i > 0 && sizes < MODEL_SIZES; i--) {
        const Point *point = &AT(Point, search->times->points, i - 1);
        const bool large_enough =
            point->work >= MODEL_LEAST_NODES && point->value.value > 2 * model.start_up_ns;
        if (point->n > max_n || !large_enough) {
            continue;
        }
        sizes++;
        model.n_min = point->n;
        model.n_max = MAX(model.n_max, point->n);
        add_node_costs(search, &model, point, costs, bytes);
    }
    const Point *peak = measured_at(search->memory, model.n_max);
    model.peak_node_bytes = peak ? fmax(peak->value.value - model.start_up_bytes, 0) / peak->work : NAN;
    model.node_ns = cost_by_rounds(costs);
    model.level_node_bytes = median_of(bytes);
    return model;
}

Projection project(const Run *run, const Series *series, const SearchModel *model, int64_t n) {
    const BoardFacts *facts = run_board_facts(run, series->board, n);
    const int64_t stored_nodes = facts ? facts->nodes_median : UNKNOWN_COUNT;
    const double nodes = stored_nodes > 0 ? (double)stored_nodes : NAN;
    const double widest_level = nodes * widest_share(facts);
    return (Projection){.solver = series->solution->name,
                        .board = series->board,
                        .n = n,
                        .work = stored_nodes,
                        .projected_ns = model->start_up_ns + nodes * model->node_ns.value,
                        .projected_bytes =
                            round(model->start_up_bytes + widest_level * model->level_node_bytes)};
}

Backtest search_backtest(const SearchData *search) {
    const Point *largest = largest_measured(search->times);
    if (!largest) {
        return (Backtest){.error = NAN};
    }
    const SearchModel earlier = search_model(search, largest->n - BACKTEST_STEPS);
    const double projected_ns = project(search->run, search->times, &earlier, largest->n).projected_ns;
    const double error = fabs(projected_ns / largest->value.value - 1);
    /* Until a search is long, the time that a JIT compiler takes is mistaken for the cost of nodes. */
    const bool misled_by_jit = search->traits.may_have_jit && error > MOST_BACKTEST_ERROR;
    return (Backtest){.tested_n = largest->n,
                      .known_n = earlier.n_max,
                      .error = error,
                      .allows_projection = !misled_by_jit};
}
