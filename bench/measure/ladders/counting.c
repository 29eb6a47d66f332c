#include "bench/measure/ladders/counting.h"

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

/* The first of the problem's own sizes that is above `n` and within the rules. */
static int64_t preferred_after(const SizeRules *rules, int64_t n) {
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
    } else if (!rules->only_doubles && last->cost >= DENSE_SHARE * rules->budget &&
               (double)last->n < 1.5 * octave) {
        next = ceil(1.5 * octave);
    }
    if (next <= (double)rules->max_n) {
        return MIN((int64_t)next, rules->max_n);
    }
    return (double)rules->max_n >= LEAST_LAST_STEP * (double)last->n ? rules->max_n : NO_SIZE;
}

static int64_t next_larger_size(const SizeRules *rules, const GArray *counted) {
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

static int64_t next_size_between(const SizeRules *rules, const GArray *counted) {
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

typedef struct {
    int64_t n;
    Status status;
} Failure;

typedef struct {
    SizeRules rules;
    CountSize count;
    void *context;
    GArray *counted; /* Of SizeCost, ascending. */
    Failure failure; /* The last one. Its status is ok if there was none. */
    bool last_run_ok;
} CountingLadder;

static bool count_size(CountingLadder *ladder, int64_t n, GError **error) {
    SizeResult result = {0};
    if (!ladder->count(ladder->context, n, &result, error)) {
        return false;
    }
    ladder->last_run_ok = result.status == STATUS_OK;
    if (ladder->last_run_ok) {
        add_size_cost(ladder->counted, n, result.cost);
    } else {
        ladder->failure = (Failure){.n = n, .status = result.status};
    }
    return true;
}

typedef int64_t (*SizeChooser)(const SizeRules *rules, const GArray *counted);

/* Counts the sizes that `choose` gives, until there is none or one fails. */
static bool count_chosen(CountingLadder *ladder, SizeChooser choose, GError **error) {
    do {
        const int64_t n = choose(&ladder->rules, ladder->counted);
        if (n == NO_SIZE) {
            return true;
        }
        if (!count_size(ladder, n, error)) {
            return false;
        }
    } while (ladder->last_run_ok);
    return true;
}

static int64_t largest_n(const CountingLadder *ladder) {
    return ladder->counted->len > 0 ? LAST(SizeCost, ladder->counted).n : NO_SIZE;
}

/* Growth that is steeper than expected passes the limit. A size half as far may then still fit. */
static bool climb(CountingLadder *ladder, GError **error) {
    if (!count_chosen(ladder, next_larger_size, error)) {
        return false;
    }
    if (ladder->failure.status != STATUS_SKIPPED || ladder->counted->len == 0) {
        return true;
    }
    const int64_t max_n = ladder->rules.max_n;
    ladder->rules.max_n = largest_n(ladder) + (ladder->failure.n - largest_n(ladder)) / 2;
    const bool counted = count_chosen(ladder, next_larger_size, error);
    ladder->rules.max_n = max_n;
    return counted;
}

static bool has_exploded(const CountingLadder *ladder) {
    const Status stop = ladder->failure.status;
    return ladder->counted->len > 0 &&
           (stop == STATUS_SKIPPED || (stop == STATUS_OK && grows_steeply(ladder->counted)));
}

/* Comes down from beyond the explosion for as long as that is cheap, and then climbs on from there. */
static bool count_beyond_explosion(CountingLadder *ladder, GError **error) {
    const SizeRules *rules = &ladder->rules;
    const int64_t climbed_n = largest_n(ladder);
    if (!has_exploded(ladder) || climbed_n >= rules->beyond_explosion_n) {
        return true;
    }
    const int64_t top_n = preferred_after(rules, rules->beyond_explosion_n - 1);
    const Failure climbing_stop = ladder->failure;
    ladder->last_run_ok = true;
    for (guint i = rules->preferred->len; i > 0 && ladder->last_run_ok; i--) {
        const int64_t n = AT(int64_t, rules->preferred, i - 1);
        if (n > climbed_n && n <= top_n && !count_size(ladder, n, error)) {
            return false;
        }
    }
    if (largest_n(ladder) == climbed_n) {
        ladder->failure = climbing_stop;
        return true;
    }
    ladder->failure = (Failure){0};
    return climb(ladder, error);
}

bool count_along_ladder(const SizeRules *rules, CountSize count, void *context, int64_t *stop_n,
                        GError **error) {
    g_autoptr(GArray) counted = ARRAY_OF(SizeCost);
    CountingLadder ladder = {.rules = *rules, .count = count, .context = context, .counted = counted};
    if (!climb(&ladder, error) || !count_beyond_explosion(&ladder, error)) {
        return false;
    }
    *stop_n = ladder.failure.n > largest_n(&ladder) ? ladder.failure.n : NO_SIZE;
    return count_chosen(&ladder, next_size_between, error);
}
