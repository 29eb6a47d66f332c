#include "bench/analyze/fits.h"

/* Below this, a board's edges and what a branch predictor can learn shape the curve as much as its area. */
enum { TELLING_POWER_N = 64 };

static void observe_values(const Point *point, GArray *observations) {
    FOR_EACH_OF (const Observation, each, point->observations, point->count) {
        PUSH_IF(is_measured(point) && !isnan(each->value), Observation, observations, *each);
    }
}

/* The median nodes of each round's whole list, or the one exact count of a fixed board. */
static void observe_nodes(const BoardFacts *facts, GArray *observations) {
    if (!facts || facts->nodes_median == UNKNOWN_COUNT) {
        return;
    }
    if (!facts->nodes_by_round) {
        PUSH(Observation, observations, {facts->n, 1, .value = (double)facts->nodes_median});
        return;
    }
    char *rest = (char *)facts->nodes_by_round;
    for (int32_t round = 1; round <= MAX_ROUNDS; round++) {
        const uint64_t nodes = g_ascii_strtoull(rest, &rest, 10);
        if (nodes == 0) {
            break;
        }
        PUSH(Observation, observations, {facts->n, (int16_t)round, .value = (double)nodes});
    }
}

Growth node_growth(const Run *run, Text board, int32_t first, int32_t last) {
    g_autoptr(GArray) observations = ARRAY_OF(Observation);
    FOR_EACH (const BoardFacts, facts, run->board_facts) {
        if (facts->board == board && facts->n >= first && facts->n <= last) {
            observe_nodes(facts, observations);
        }
    }
    return growth_fit_as(observations, MODEL_EXPONENTIAL);
}

Growth final_exponent(const Series *series, int32_t count) {
    g_autoptr(GArray) observations = ARRAY_OF(Observation);
    for (guint i = series->points->len; i > 0 && count > 0; i--) {
        const Point *point = &AT(Point, series->points, i - 1);
        count -= is_measured(point);
        observe_values(point, observations);
    }
    return growth_fit_as(observations, MODEL_POWER);
}

Fit fit_series(const Run *run, const Series *series, const SearchModel *model) {
    const bool by_nodes = is_random_search(series->solution, series->random_inputs);
    g_autoptr(GArray) observations = ARRAY_OF(Observation);
    FOR_EACH (const Point, point, series->points) {
        if (!by_nodes) {
            observe_values(point, observations);
        } else if (is_measured(point)) {
            observe_nodes(run_board_facts(run, series->board, point->n), observations);
        }
    }
    Growth growth = growth_fit(observations, by_nodes                       ? FLOOR_NONE
                                             : is_process(series->solution) ? FLOOR_STARTUP
                                                                            : FLOOR_OVERHEAD);
    growth.coefficient *= by_nodes ? model->node_ns.value : 1;
    growth.doubt =
        growth.model == MODEL_POWER && growth.n_max < TELLING_POWER_N ? DOUBT_SMALL_BOARDS : growth.doubt;
    Fit fit = {growth, by_nodes, .node_factor = NAN, .limit_factor = NAN};
    fit.bends = fabs(growth.upper_half - growth.lower_half) >
                fmax(2 * (growth.value.high - growth.value.low), 0.02 * growth.value.value);
    if (growth.model == MODEL_EXPONENTIAL) {
        fit.node_factor =
            (by_nodes ? growth : node_growth(run, series->board, growth.n_min, growth.n_max)).value.value;
        const InputFamily *family = family_named(&run->problem, series->board);
        fit.limit_factor = family ? family->limit_factor : NAN;
    }
    return fit;
}
