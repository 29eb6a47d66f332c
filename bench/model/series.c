#include "bench/model/series.h"

static int compare_rounds(const void *a, const void *b) {
    return COMPARE(((const Observation *)a)->round, ((const Observation *)b)->round);
}

static int compare_sizes_then_rounds(const void *a, const void *b) {
    const int by_size = COMPARE(((const Observation *)a)->n, ((const Observation *)b)->n);
    return by_size != 0 ? by_size : compare_rounds(a, b);
}

/* One wrong answer or crash voids a point. Otherwise, a point without a median gets the commonest reason. */
static Status status_of(const int32_t counts[STATUS_COUNT], bool has_median) {
    if (counts[STATUS_WRONG] > 0) {
        return STATUS_WRONG;
    }
    if (counts[STATUS_CRASH] > 0) {
        return STATUS_CRASH;
    }
    if (has_median) {
        return STATUS_OK;
    }
    Status commonest = STATUS_TIMEOUT;
    for (Status status = STATUS_MEMORY; status <= STATUS_SKIPPED; status++) {
        if (counts[status] > counts[commonest]) {
            commonest = status;
        }
    }
    return counts[commonest] > 0 ? commonest : STATUS_NO_BOARD;
}

static Point summarise(const Series *series, const Observation *first, size_t count) {
    int32_t counts[STATUS_COUNT] = {0};
    g_autoptr(GArray) values = ARRAY_OF(double);
    g_autoptr(GArray) works = ARRAY_OF(double);
    FOR_EACH_OF (const Observation, each, first, count) {
        counts[each->status]++;
        if (!isnan(each->value)) {
            const bool work_is_known = each->status == STATUS_OK && each->work > 0;
            PUSH(double, values, each->value);
            PUSH(double, works, work_is_known ? each->work : INFINITY);
        }
    }
    const Estimate median = median_estimate(values);
    const Status status = status_of(counts, !isnan(median.value));
    return (Point){.solution = series->solution,
                   .board = series->board,
                   .random_inputs = series->random_inputs,
                   .n = first->n,
                   .beyond_judges = is_beyond_judges(series->problem, first->n),
                   .status = status,
                   .samples = counts[STATUS_OK],
                   .over_limit = (int32_t)values->len - counts[STATUS_OK],
                   .value = status == STATUS_OK ? median : NO_ESTIMATE,
                   .ratio = NO_ESTIMATE,
                   .work = status == STATUS_OK ? median_of(works) : NAN,
                   .observations = first,
                   .count = count};
}

void series_summarise(Series *series) {
    g_array_sort(series->observations, compare_sizes_then_rounds);
    const Observation *all = ITEMS(const Observation, series->observations);
    for (size_t first = 0, end = 0; first < series->observations->len; first = end) {
        while (end < series->observations->len && all[end].n == all[first].n) {
            end++;
        }
        PUSH(Point, series->points, summarise(series, &all[first], end - first));
    }
}

const Point *point_at(const Series *series, int64_t n) {
    for (guint i = 0; series && i < series->points->len; i++) {
        if (AT(Point, series->points, i).n == n) {
            return &AT(Point, series->points, i);
        }
    }
    return NULL;
}

const Point *measured_at(const Series *series, int64_t n) {
    const Point *point = point_at(series, n);
    return point && is_measured(point) ? point : NULL;
}

const Point *largest_measured(const Series *series) {
    for (guint i = series ? series->points->len : 0; i > 0; i--) {
        const Point *point = &AT(Point, series->points, i - 1);
        if (!isnan(point->value.value)) {
            return point;
        }
    }
    return NULL;
}

const Point *largest_paired(const Series *series) {
    for (guint i = series ? series->points->len : 0; i > 0; i--) {
        const Point *point = &AT(Point, series->points, i - 1);
        if (!isnan(point->ratio.value)) {
            return point;
        }
    }
    return NULL;
}

double start_up_of(const Series *series) {
    if (!is_process(series->solution)) {
        return 0;
    }
    const Point *smallest = measured_at(series, series->problem->min_n);
    return smallest ? smallest->value.value : NAN;
}

static double comparable_value(const Point *point, const Observation *observation, bool by_nodes) {
    if (!by_nodes || !is_random_search(point->solution, point->random_inputs)) {
        return observation->value;
    }
    return observation->status == STATUS_OK ? observation->value / observation->work : NAN;
}

GArray *round_ratios(const Point *point, const Point *other, bool by_nodes) {
    GArray *ratios = ARRAY_OF(Observation);
    FOR_EACH_OF (const Observation, own, point->observations, point->count) {
        const Observation *partner =
            bsearch(own, other->observations, other->count, sizeof *own, compare_rounds);
        if (!partner) {
            continue;
        }
        const double ratio =
            comparable_value(point, own, by_nodes) / comparable_value(other, partner, by_nodes);
        if (!isnan(ratio)) {
            PUSH(Observation, ratios, {.n = own->n, .round = own->round, .value = ratio});
        }
    }
    return ratios;
}

GArray *values_of(const GArray *observations) {
    GArray *values = ARRAY_OF(double);
    FOR_EACH (const Observation, observation, observations) {
        PUSH(double, values, observation->value);
    }
    return values;
}

GArray *round_medians(GArray *observations) {
    GArray *medians = ARRAY_OF(double);
    g_autoptr(GArray) values = ARRAY_OF(double);
    g_array_sort(observations, compare_rounds);
    FOR_EACH (const Observation, observation, observations) {
        PUSH(double, values, observation->value);
        const bool is_last = observation == &LAST(Observation, observations);
        if (is_last || observation[1].round != observation->round) {
            const double median = median_of(values);
            PUSH(double, medians, isnan(median) ? INFINITY : median);
            g_array_set_size(values, 0);
        }
    }
    return medians;
}

Estimate paired_ratio(const Point *point, const Point *other) {
    if (!point || !other || !is_measured(point) || !is_measured(other)) {
        return NO_ESTIMATE;
    }
    /* Table solvers take a round's whole list of random inputs, and the others only its first. */
    if (point->random_inputs &&
        (known_work(point->solution) == WORK_OF_INPUT) != (known_work(other->solution) == WORK_OF_INPUT)) {
        return NO_ESTIMATE;
    }
    g_autoptr(GArray) ratios = round_ratios(point, other, false);
    g_autoptr(GArray) values = values_of(ratios);
    Estimate ratio = median_estimate(values);
    /* A ratio of 0 comes from a round in which `other` exceeded a limit, so it is no real value. */
    if (!(ratio.value > 0)) {
        return NO_ESTIMATE;
    }
    if (ratio.low == 0) {
        ratio.low = NAN;
    }
    return ratio;
}

Estimate cost_of(const Point *point) {
    g_autoptr(GArray) costs = ARRAY_OF(double);
    FOR_EACH_OF (const Observation, each, point->observations, point->count) {
        if (is_measured(point) && isfinite(each->value) && each->work > 0) {
            PUSH(double, costs, each->value / each->work);
        }
    }
    return median_estimate(costs);
}

Crossover crossover_of(const Series *series, const Series *rival) {
    Crossover crossover = {0};
    FOR_EACH (const Point, point, series->points) {
        const Estimate ratio = paired_ratio(point, point_at(rival, point->n));
        if (isnan(ratio.low)) {
            continue;
        }
        if (crossover.first_n == 0) {
            crossover.first_n = point->n;
        }
        crossover.last_n = point->n;
        if (ratio.high < 1) {
            crossover.last_win_n = point->n;
        }
        if (ratio.low <= 1) {
            crossover.loses_from_n = 0;
        } else if (crossover.loses_from_n == 0) {
            crossover.loses_from_n = point->n;
        }
    }
    return crossover;
}
