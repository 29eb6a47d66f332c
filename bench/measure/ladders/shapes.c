#include "bench/measure/ladders/shapes.h"

#include <math.h>

/* The larger probe takes at most this share of the budget on the first shape, and the smaller one about a
 * quarter of that. */
#define PROBE_SHARE (1.0 / 8)
enum { PROBE_STEP = 4 };
/* Random inputs of one size differ by less than this factor. */
#define CLEARLY_MORE 1.2

/* The largest size that costs no more than that, or else the smallest. */
static const SizeCost *largest_within(const GArray *counted, double cost) {
    const SizeCost *size = &LAST(SizeCost, counted);
    while (size > ITEMS(const SizeCost, counted) && size->cost > cost) {
        size--;
    }
    return size;
}

/* How many times the first shape's cost a shape is expected to have at the largest size. A ratio that has
 * clearly risen from one probe to the other goes on rising, so a higher class outweighs a larger constant. */
static double ratio_at_largest(const SizeCost first[2], const SizeCost own[2], int64_t max_n) {
    const double earlier = padded_cost(&own[0]) / padded_cost(&first[0]);
    const double later = padded_cost(&own[1]) / padded_cost(&first[1]);
    if (later < CLEARLY_MORE * earlier) {
        return later;
    }
    const double steps = log((double)max_n / (double)own[1].n) / log((double)own[1].n / (double)own[0].n);
    return later * pow(later / earlier, steps);
}

bool find_worst_shape(const ShapeRules *rules, CountShape count, void *context, Text *worst, GError **error) {
    *worst = NULL;
    if (rules->counted->len == 0) {
        return true;
    }
    const SizeCost *larger = largest_within(rules->counted, PROBE_SHARE * rules->budget);
    const SizeCost first[2] = {*largest_within(rules->counted, larger->cost / PROBE_STEP), *larger};
    double worst_ratio = CLEARLY_MORE;
    FOR_EACH_OF (const Text, shape, ITEMS(const Text, rules->shapes) + 1, rules->shapes->len - 1) {
        SizeCost own[2];
        for (size_t i = 0; i < G_N_ELEMENTS(own); i++) {
            SizeResult result = {0};
            if (!count(context, *shape, first[i].n, &result, error)) {
                return false;
            }
            if (result.status != STATUS_OK) {
                *worst = *shape;
                return true;
            }
            own[i] = (SizeCost){.n = first[i].n, .cost = result.cost};
        }
        const double ratio = ratio_at_largest(first, own, rules->max_n);
        if (ratio > worst_ratio) {
            worst_ratio = ratio;
            *worst = *shape;
        }
    }
    return true;
}
