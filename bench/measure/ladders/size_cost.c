#include "bench/measure/ladders/size_cost.h"

#include <math.h>

#define COST_PADDING 2000.0
/* A cost that grows faster than this power of N is expected to go on as an exponential. */
#define STEEPEST_POWER 4.0

double padded_cost(const SizeCost *size) {
    return fmax(size->cost, 0) + COST_PADDING;
}

static int compare_sizes(const void *a, const void *b) {
    return COMPARE(((const SizeCost *)a)->n, ((const SizeCost *)b)->n);
}

void add_size_cost(GArray *costs, int64_t n, double cost) {
    PUSH(SizeCost, costs, {.n = n, .cost = cost});
    g_array_sort(costs, compare_sizes);
}

bool shows_growth(const GArray *costs) {
    return costs->len >= 3;
}

double last_power(const GArray *costs) {
    const SizeCost *last = &LAST(SizeCost, costs);
    const SizeCost *previous = last - 1;
    return log(padded_cost(last) / padded_cost(previous)) / log((double)last->n / (double)previous->n);
}

bool grows_steeply(const GArray *costs) {
    return shows_growth(costs) && last_power(costs) > STEEPEST_POWER;
}

double expected_cost(const GArray *costs, int64_t n) {
    const SizeCost *last = &LAST(SizeCost, costs);
    if (!shows_growth(costs)) {
        return padded_cost(last);
    }
    if (!grows_steeply(costs)) {
        return padded_cost(last) * pow((double)n / (double)last->n, last_power(costs));
    }
    const SizeCost *previous = last - 1;
    const double steps = (double)(n - last->n) / (double)(last->n - previous->n);
    return padded_cost(last) * pow(padded_cost(last) / padded_cost(previous), steps);
}
