#include "bench/model/fits.h"

/* Below this N, lower terms and what a branch predictor can learn shape a power law as much as its degree. */
enum { SETTLED_POWER_N = 64 };
/* A curve bends only if its halves differ by this share, and by twice the width of its interval. */
#define LEAST_BEND 0.02

static void add_values(const Point *point, GArray *observations) {
    FOR_EACH_OF (const Observation, each, point->observations, point->count) {
        if (is_measured(point) && !isnan(each->value)) {
            PUSH(Observation, observations, *each);
        }
    }
}

/* Adds the median nodes of each round's list of random inputs, or the nodes of the one fixed input. */
static void add_nodes(const BoardFacts *facts, GArray *observations) {
    if (!facts || facts->nodes_median == UNKNOWN_COUNT) {
        return;
    }
    if (!facts->nodes_by_round) {
        PUSH(Observation, observations, {.n = facts->n, .round = 1, .value = (double)facts->nodes_median});
        return;
    }
    char *rest = (char *)facts->nodes_by_round;
    for (int32_t round = 1; round <= MAX_ROUNDS; round++) {
        const uint64_t nodes = g_ascii_strtoull(rest, &rest, 10);
        if (nodes == 0) {
            break;
        }
        PUSH(Observation, observations, {.n = facts->n, .round = (int16_t)round, .value = (double)nodes});
    }
}

Growth node_growth(const Run *run, Text board, int64_t first, int64_t last) {
    g_autoptr(GArray) observations = ARRAY_OF(Observation);
    FOR_EACH (const BoardFacts, facts, run->board_facts) {
        if (facts->board == board && facts->n >= first && facts->n <= last) {
            add_nodes(facts, observations);
        }
    }
    return growth_fit_as(observations, MODEL_EXPONENTIAL);
}

SearchGrowth search_growth(const Run *run, Text board) {
    const int64_t last_n = main_judge(&run->problem)->max_n;
    SearchGrowth growth = {.factor = NAN, .first_n = last_n / 2, .last_n = last_n};
    const BoardFacts *first = run_board_facts(run, board, growth.first_n);
    const BoardFacts *last = run_board_facts(run, board, last_n);
    if (first && last && first->nodes_median > 0 && last->nodes_median > 0) {
        const double rise = (double)last->nodes_median / (double)first->nodes_median;
        growth.factor = pow(rise, 1.0 / (double)(last_n - growth.first_n));
    }
    return growth;
}

Growth final_exponent(const Series *series, int32_t count) {
    g_autoptr(GArray) observations = ARRAY_OF(Observation);
    for (guint i = series->points->len; i > 0 && count > 0; i--) {
        const Point *point = &AT(Point, series->points, i - 1);
        if (is_measured(point)) {
            add_values(point, observations);
            count--;
        }
    }
    return growth_fit_as(observations, MODEL_POWER);
}

static FloorKind floor_of(const Series *series) {
    if (!is_process(series->solution)) {
        return FLOOR_OVERHEAD;
    }
    return isnan(start_up_of(series)) ? FLOOR_NONE : FLOOR_STARTUP;
}

/* The last sizes of a search can have one sample each. They are left out, since the fit would lose its
 * interval for them. */
static Growth growth_of_values(const Series *series) {
    g_autoptr(GArray) observations = ARRAY_OF(Observation);
    bool has_repeated_sizes = false;
    FOR_EACH (const Point, point, series->points) {
        has_repeated_sizes = has_repeated_sizes || point->count > 1;
        if (point->count > 1 || !has_repeated_sizes) {
            add_values(point, observations);
        }
    }
    return growth_fit(observations, floor_of(series));
}

/* Fits the nodes at the sizes that were measured, and turns them into time with the cost of a node. */
static Growth growth_by_nodes(const Run *run, const Series *series, const SearchModel *model) {
    g_autoptr(GArray) observations = ARRAY_OF(Observation);
    FOR_EACH (const Point, point, series->points) {
        if (is_measured(point)) {
            add_nodes(run_board_facts(run, series->board, point->n), observations);
        }
    }
    Growth growth = growth_fit(observations, FLOOR_NONE);
    growth.coefficient *= model->node_ns.value;
    return growth;
}

static bool bends(const Growth *growth) {
    const double interval_width = growth->value.high - growth->value.low;
    const double difference = fabs(growth->upper_half - growth->lower_half);
    return difference > fmax(2 * interval_width, LEAST_BEND * growth->value.value);
}

Fit fit_series(const Run *run, const Series *series, const SearchModel *model) {
    const bool by_nodes = is_random_search(series->solution, series->random_inputs);
    Growth growth = by_nodes ? growth_by_nodes(run, series, model) : growth_of_values(series);
    if (growth.model == MODEL_POWER && growth.n_max < SETTLED_POWER_N) {
        growth.doubt = DOUBT_SMALL_BOARDS;
    }
    Fit fit = {.growth = growth,
               .by_nodes = by_nodes,
               .bends = bends(&growth),
               .node_factor = NAN,
               .limit_factor = NAN};
    if (growth.model == MODEL_EXPONENTIAL) {
        const Growth nodes = by_nodes ? growth : node_growth(run, series->board, growth.n_min, growth.n_max);
        const InputFamily *family = family_named(&run->problem, series->board);
        fit.node_factor = nodes.value.value;
        fit.limit_factor = family ? family->limit_factor : NAN;
    }
    return fit;
}
