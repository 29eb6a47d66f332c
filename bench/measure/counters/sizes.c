#include "bench/measure/counters/sizes.h"

#include <math.h>

/* From this share of the budget on, there is a size between each two powers of two. */
#define DENSE_SHARE (1.0 / 64)
/* Slow growth gets longer strides between sizes. A count that grows as N^p is treated as a logarithm if p is
 * below LOGARITHM_POWER, and else as a square root if p is below SQUARE_ROOT_POWER. */
#define LOGARITHM_POWER 0.25
#define SQUARE_ROOT_POWER 0.75
/* The largest N is not counted if it is within this factor of the size before it. */
#define LEAST_LAST_STEP 1.05

/* Below LARGE_N, a power and a logarithm cannot yet be told apart, so N does no more than double. */
enum { FIRST_N = 2, LARGE_N = 1024 };

int64_t preferred_after(const SizeRules *rules, int64_t n) {
    FOR_EACH (const int64_t, size, rules->preferred) {
        if (*size > n && *size <= rules->max_n) {
            return *size;
        }
    }
    return NO_SIZE;
}

/* Powers of two keep halving loops and unrolled ones free of remainders, so their counts follow exact laws.
 */
static int64_t free_size_after(const SizeRules *rules, const GArray *counted) {
    const SizeCost *last = &LAST(SizeCost, counted);
    const double octave = exp2(floor(log2((double)last->n)));
    const double power = counted->len >= 2 && last->n >= LARGE_N ? last_power(counted) : 1;
    double next = 2 * octave;
    if (power < LOGARITHM_POWER) {
        next = 16 * octave;
    } else if (power < SQUARE_ROOT_POWER) {
        next = 4 * octave;
    } else if (last->cost >= DENSE_SHARE * rules->budget && (double)last->n < 1.5 * octave) {
        next = ceil(1.5 * octave);
    }
    if (next <= (double)rules->max_n) {
        return MIN((int64_t)next, rules->max_n);
    }
    return (double)rules->max_n >= LEAST_LAST_STEP * (double)last->n ? rules->max_n : NO_SIZE;
}

int64_t next_larger_size(const SizeRules *rules, const GArray *counted) {
    if (counted->len == 0 && rules->preferred->len > 0) {
        return preferred_after(rules, rules->min_n - 1);
    }
    if (counted->len == 0) {
        return MIN(MAX(FIRST_N, rules->min_n), rules->max_n);
    }
    const SizeCost *last = &LAST(SizeCost, counted);
    const int64_t wanted =
        rules->preferred->len > 0 ? preferred_after(rules, last->n) : free_size_after(rules, counted);
    if (wanted == NO_SIZE || expected_cost(counted, wanted) <= rules->budget) {
        return wanted;
    }
    int64_t step = wanted - last->n;
    while (step > 0 && expected_cost(counted, last->n + step) > rules->budget) {
        step /= 2;
    }
    /* A shorter step pays only where the growth is steep. */
    const bool adds_much = step > 0 && expected_cost(counted, last->n + step) >= 2 * padded_cost(last);
    return adds_much ? last->n + step : NO_SIZE;
}

int64_t next_size_between(const SizeRules *rules, const GArray *counted) {
    int64_t middle = NO_SIZE;
    double widest = 0;
    for (guint i = 1; i < counted->len && counted->len < rules->least_count; i++) {
        const SizeCost *above = &AT(SizeCost, counted, i);
        const SizeCost *below = above - 1;
        const double gap = padded_cost(above) / padded_cost(below);
        if (above->n - below->n >= 2 && gap >= widest) {
            widest = gap;
            middle = below->n + (above->n - below->n) / 2;
        }
    }
    return middle;
}
