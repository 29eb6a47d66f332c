#include "bench/analyze/projection.h"

#include "bench/problem/languages.h"

/* In a smaller search, fixed costs and the queue's last block would pass for the cost of nodes. */
enum { MODEL_SIZES = 3, MODEL_LEAST_NODES = 10000, MODEL_LEAST_BYTES = 65536 };
enum { BACKTEST_STEPS = 2 };
#define MOST_BACKTEST_ERROR 0.5

/* So may an executable or a command. */
static bool may_have_jit(const Solution *solver) {
    const Language *language = language_named(solver->dialect);
    return is_process(solver) && (!language || language->has_jit);
}

/* A sample's own widest level is not stored, but its share of the nodes varies little within one size. */
static double widest_share(const BoardFacts *facts) {
    return facts && facts->widest_level > 0 && facts->nodes_median > 0
               ? (double)facts->widest_level / (double)facts->nodes_median
               : NAN;
}

/* The sizes of one round share the machine's mood, so the interval rests on one value a round. */
static Estimate cost_by_rounds(GArray *costs) {
    g_autoptr(GArray) all = values_of(costs);
    g_autoptr(GArray) rounds = round_medians(costs);
    const double value = median_of(all);
    const Estimate spread = median_estimate(rounds);
    return (Estimate){value, spread.low > value ? value : spread.low,
                      spread.high < value ? value : spread.high};
}

SearchModel search_model(const Run *run, const Series *times, const Series *memory, int32_t max_n) {
    SearchModel model = {.start_up_ns = start_up_of(times), .start_up_bytes = start_up_of(memory)};
    /* A collector's heap holds garbage, which does not grow with the search as its queue does. */
    const bool heap_tells = !may_have_jit(times->solution);
    g_autoptr(GArray) costs = ARRAY_OF(Observation);
    g_autoptr(GArray) bytes = ARRAY_OF(double);
    int32_t sizes = 0;
    for (guint i = times->points->len; i > 0 && sizes < MODEL_SIZES; i--) {
        const Point *point = &AT(Point, times->points, i - 1);
        if (point->n > max_n ||
            !(point->work >= MODEL_LEAST_NODES && point->value.value > 2 * model.start_up_ns)) {
            continue;
        }
        model.n_min = point->n;
        model.n_max = sizes++ == 0 ? point->n : model.n_max;
        const double share = widest_share(run_board_facts(run, point->board, point->n));
        const Observation *peaks = point_at(memory, point->n)->observations;
        for (size_t k = 0; k < point->count; k++) {
            const Observation *time = &point->observations[k];
            const double peak = peaks[k].value - model.start_up_bytes;
            const bool telling =
                heap_tells && (peaks[k].value == 0 || peak >= fmax(MODEL_LEAST_BYTES, model.start_up_bytes));
            if (time->status == STATUS_OK) {
                PUSH(Observation, costs,
                     {.round = time->round, .value = (time->value - model.start_up_ns) / time->work});
                PUSH_IF(telling && !isnan(share), double, bytes, peak / time->work / share);
            }
        }
    }
    const Point *peak = measured_at(memory, model.n_max);
    model.peak_node_bytes = peak ? fmax(peak->value.value - model.start_up_bytes, 0) / peak->work : NAN;
    model.node_ns = cost_by_rounds(costs);
    model.level_node_bytes = median_of(bytes);
    return model;
}

Projection project(const Run *run, const Series *series, const SearchModel *model, int32_t n) {
    const BoardFacts *facts = run_board_facts(run, series->board, n);
    const int64_t nodes = facts ? facts->nodes_median : UNKNOWN_COUNT;
    const double known_nodes = nodes > 0 ? (double)nodes : NAN;
    return (Projection){
        series->solution->name,
        series->board,
        n,
        nodes,
        model->start_up_ns + known_nodes * model->node_ns.value,
        round(model->start_up_bytes + known_nodes * widest_share(facts) * model->level_node_bytes)};
}

Backtest backtest(const Run *run, const Series *times, const Series *memory) {
    const Point *largest = largest_measured(times);
    if (!largest) {
        return (Backtest){.error = NAN};
    }
    const SearchModel earlier = search_model(run, times, memory, largest->n - BACKTEST_STEPS);
    const double error =
        fabs(project(run, times, &earlier, largest->n).projected_ns / largest->value.value - 1);
    /* Compiling at run time passes for the cost of nodes until a search is long. */
    return (Backtest){largest->n, earlier.n_max, error,
                      !(may_have_jit(times->solution) && error > MOST_BACKTEST_ERROR)};
}
