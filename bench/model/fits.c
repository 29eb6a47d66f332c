#include "bench/model/fits.h"

/* A curve bends only if its halves differ by this share. */
#define LEAST_BEND 0.02

static int compare_dots(const void *one, const void *other) {
    return COMPARE(((const Dot *)one)->n, ((const Dot *)other)->n);
}

Growth node_growth(const Run *run, Text board, int64_t first, int64_t last) {
    g_autoptr(GArray) dots = ARRAY_OF(Dot);
    FOR_EACH (const BoardFacts, facts, run->board_facts) {
        if (text_equal(facts->board, board) && facts->n >= first && facts->n <= last &&
            facts->nodes_median > 0) {
            PUSH(Dot, dots, {.n = facts->n, .value = (double)facts->nodes_median});
        }
    }
    g_array_sort(dots, compare_dots);
    Growth growth = growth_through(dots, MODEL_EXPONENTIAL);
    if (!family_is_random(&run->problem, board)) {
        growth.value = exactly(growth.value.value);
    }
    return growth;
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
    g_autoptr(GArray) dots = clear_dots(series, MEASURE_TIME);
    g_array_remove_range(dots, 0, dots->len - MIN(dots->len, (guint)count));
    return tested_growth(dots, MODEL_POWER, NAN);
}

static bool bends(const Growth *growth) {
    const double interval_width = growth->value.high - growth->value.low;
    const double difference = fabs(growth->upper_half - growth->lower_half);
    return difference > fmax(interval_width, LEAST_BEND * growth->value.value);
}

/* Puts the median nodes of each size in the place of its time. It changes nothing unless all are known. */
static bool take_nodes(GArray *dots, const WorkCurve *work) {
    FOR_EACH (const Dot, dot, dots) {
        if (isnan(work_of_size(work, (double)dot->n))) {
            return false;
        }
    }
    FOR_EACH (Dot, dot, dots) {
        dot->value = work_of_size(work, (double)dot->n);
    }
    return true;
}

/* The slope that the fit would have if the time were in proportion to the counted work, or NaN. */
static double work_slope(const GArray *dots, const WorkCurve *work, Model model) {
    g_autoptr(GArray) known = ARRAY_OF(Dot);
    FOR_EACH (const Dot, dot, dots) {
        const double amount = work->kind == WORK_IS_CURVE ? NAN : work_of_size(work, (double)dot->n);
        if (isfinite(amount)) {
            PUSH(Dot, known, {.n = dot->n, .value = amount});
        }
    }
    if (known->len < 2) {
        return NAN;
    }
    return line_through(ITEMS(const Dot, known), known->len, model == MODEL_EXPONENTIAL).slope;
}

Fit fit_times(const Series *times, const WorkCurve *work, double node_ns) {
    g_autoptr(GArray) dots = clear_dots(times, MEASURE_TIME);
    const bool has_nodes = work->kind == WORK_IS_NODES;
    const bool by_nodes =
        has_nodes && is_random_search(times->solution, times->random_inputs) && take_nodes(dots, work);
    const Model model = model_of_class(work->complexity);
    Growth growth = tested_growth(dots, model, work_slope(dots, work, model));
    growth.floor = start_up_of(times);
    if (by_nodes) {
        growth.coefficient *= node_ns;
    }
    Fit fit = {.growth = growth,
               .by_nodes = by_nodes,
               .bends = bends(&growth),
               .node_factor = NAN,
               .limit_factor = NAN};
    if (growth.model == MODEL_EXPONENTIAL && has_nodes) {
        const InputFamily *family = family_named(times->problem, times->board);
        fit.node_factor = node_growth(work->run, times->board, growth.n_min, growth.n_max).value.value;
        fit.limit_factor = family ? family->limit_factor : NAN;
    }
    return fit;
}
