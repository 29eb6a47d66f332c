#include "bench/analyze/fits.h"

#include "bench/analyze/projection.h"
#include "bench/boards/family.h"

/* Below this, a board's edges and what a branch predictor can learn shape the curve as much as its area. */
enum { TELLING_POWER_N = 64 };
#define SMALL_BOARDS_NOTE "boards this small do not show the long-run exponent"

static void observe_times(const Point *point, GArray *observations) {
    FOR_EACH_OF (const Sample, sample, point->samples, point->sample_count) {
        if (sample->status != STATUS_NO_BOARD) {
            PUSH(Observation, observations,
                 {sample->n, sample->round, sample->status == STATUS_OK ? sample->cpu_ns : INFINITY});
        }
    }
}

/* The median nodes of each round's whole list, or the one exact count of a fixed board. */
static void observe_nodes(const BoardFacts *facts, GArray *observations) {
    if (!facts || facts->nodes_median == UNKNOWN_COUNT) {
        return;
    }
    if (!facts->nodes_by_round) {
        PUSH(Observation, observations, {facts->n, 1, (double)facts->nodes_median});
        return;
    }
    char *rest = (char *)facts->nodes_by_round;
    for (int32_t round = 1; round <= MAX_ROUNDS; round++) {
        const uint64_t nodes = g_ascii_strtoull(rest, &rest, 10);
        if (nodes == 0) {
            break;
        }
        PUSH(Observation, observations, {facts->n, round, (double)nodes});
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
    for (size_t i = series->point_count; i > 0 && count > 0; i--) {
        if (is_measured(&series->points[i - 1])) {
            observe_times(&series->points[i - 1], observations);
            count--;
        }
    }
    return growth_fit_as(observations, MODEL_POWER);
}

double open_limit_factor(void) {
    double x = 3;
    for (int32_t step = 0; step < 8; step++) {
        x -= (((x - 3) * x - 1) * x - 1) / ((3 * x - 6) * x - 1);
    }
    return x;
}

static Growth fit_growth(const Run *run, const Series *series) {
    const bool by_nodes = is_random_search(series->solver->kind, series->board);
    g_autoptr(GArray) observations = ARRAY_OF(Observation);
    FOR_EACH_OF (const Point, point, series->points, series->point_count) {
        if (is_measured(point) && by_nodes) {
            observe_nodes(run_board_facts(run, series->board, point->row.n), observations);
        } else if (is_measured(point)) {
            observe_times(point, observations);
        }
    }
    if (!by_nodes) {
        return growth_fit(observations,
                          series->solver->kind == KIND_PROGRAM ? FLOOR_STARTUP : FLOOR_OVERHEAD);
    }
    Growth growth = growth_fit(observations, FLOOR_NONE);
    growth.coefficient *= search_model(run, series, BOARD_MAX_N).node_ns.value;
    return growth;
}

void fit_series(const Run *run, Series *series) {
    const Growth growth = series->growth = fit_growth(run, series);
    const bool by_nodes = is_random_search(series->solver->kind, series->board);
    const bool exponential = growth.model == MODEL_EXPONENTIAL;
    series->fit = (FitRow){
        .solver = series->solver->name,
        .board = series->board,
        .model = growth.model,
        .value = growth.value.value,
        .low = growth.value.low,
        .high = growth.value.high,
        .coefficient_ns = growth.coefficient,
        .n_min = growth.n_min > 0 ? growth.n_min : UNKNOWN_COUNT,
        .n_max = growth.n_max > 0 ? growth.n_max : UNKNOWN_COUNT,
        .basis = by_nodes ? "nodes" : "time",
        .lower_half = growth.lower_half,
        .upper_half = growth.upper_half,
        .node_factor = !exponential ? NAN
                       : by_nodes   ? growth.value.value
                                    : node_growth(run, series->board, growth.n_min, growth.n_max).value.value,
        .limit_factor =
            exponential && series->board == family_fixed(FAMILY_OPEN).name ? open_limit_factor() : NAN,
        .floor_ns = by_nodes ? NAN : growth.floor,
        .note = growth.model == MODEL_POWER && growth.n_max < TELLING_POWER_N ? SMALL_BOARDS_NOTE
                                                                              : growth.reason};
}
