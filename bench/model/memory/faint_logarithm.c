#include "bench/model/memory/faint_logarithm.h"

/* Containers that double are equally full at the powers of two, so only those sizes are looked at. */
enum { DOUBLINGS = 4 };
/* A digit adds less than the first share to a string of CPython at each doubling. A hash table whose sizes
 * are primes adds less than the second, and so does a heap that comes to hold nearly all edges. */
#define FAINTEST_RISE 0.01
#define CLEAR_RISE 0.035
/* A rise is even if each step is within the first share of the mean step, and steady within the second. The
 * steps of a curve that only bends halve each time, and so are not steady. */
#define EVEN_MARGIN 0.35
#define STEADY_MARGIN 0.7

typedef struct {
    size_t of[DOUBLINGS + 1];
} Places;

static bool find_doublings(const Curve *curve, Places *places) {
    size_t missing = DOUBLINGS + 1;
    for (size_t size = curve_top(curve); size > 0 && missing > 0; size--) {
        const int64_t n = curve->sizes[size].n;
        if (missing > DOUBLINGS ? (n & (n - 1)) == 0 : 2 * n == curve->sizes[places->of[missing]].n) {
            places->of[--missing] = size;
        }
    }
    return missing == 0;
}

/* The mean step as a share of the last value. It is 0 unless every step is within the margin. */
static double rise_of(const double *values, size_t count, double margin) {
    const double mean = (values[count - 1] - values[0]) / (double)(count - 1);
    for (size_t i = 1; i < count; i++) {
        if (!(fabs((values[i] - values[i - 1]) / mean - 1) < margin)) {
            return 0;
        }
    }
    return mean / values[count - 1];
}

/* The numbers up to N take N log N characters, but count as N. */
static bool may_be_text(const Curve *curve, const Places *places) {
    const ProfileSize *first = &curve->sizes[places->of[0]];
    const ProfileSize *last = &curve->sizes[places->of[DOUBLINGS]];
    const double bytes = curve->counts[places->of[DOUBLINGS]];
    const double least_growth = bytes / curve->counts[places->of[0]] / (1 + 2 * CLEAR_RISE);
    return (bytes <= COPIES_OF_TEXT * last->input_bytes &&
            last->input_bytes >= least_growth * first->input_bytes) ||
           (bytes <= COPIES_OF_TEXT * last->output_bytes &&
            last->output_bytes >= least_growth * first->output_bytes);
}

Complexity with_faint_logarithm(const Curve *curve, Complexity found) {
    Places places;
    if (class_is_explosive(&found) || found.logarithm || found.square_root ||
        !find_doublings(curve, &places) || may_be_text(curve, &places)) {
        return found;
    }
    const double exponent =
        log2(curve->counts[places.of[DOUBLINGS]] / curve->counts[places.of[0]]) / DOUBLINGS;
    if (!(exponent >= 1 && exponent < MAX_DEGREE && exponent - floor(exponent) < 0.25)) {
        return found;
    }
    const Complexity power = {.kind = CLASS_POWER, .degree = (int32_t)exponent};
    const Complexity with_logarithm = {.kind = CLASS_POWER, .degree = power.degree, .logarithm = true};
    double mean_prices[DOUBLINGS + 1];
    double prices[DOUBLINGS];
    for (size_t i = 0; i <= DOUBLINGS; i++) {
        mean_prices[i] = price_between(curve, &power, 0, places.of[i]);
    }
    for (size_t i = 0; i < DOUBLINGS; i++) {
        prices[i] = price_between(curve, &power, places.of[i], places.of[i + 1]);
    }
    const double middle = mean_prices[DOUBLINGS / 2];
    const bool keeps_rising = mean_prices[DOUBLINGS] - middle > STEADY_MARGIN * (middle - mean_prices[0]);
    if (keeps_rising && rise_of(mean_prices, DOUBLINGS + 1, STEADY_MARGIN) > CLEAR_RISE) {
        return with_logarithm;
    }
    if (rise_of(mean_prices, DOUBLINGS + 1, EVEN_MARGIN) <= FAINTEST_RISE) {
        return found;
    }
    /* The price of a single doubling feels any scatter, which a real logarithm of bytes does not have. */
    return rise_of(prices, DOUBLINGS, EVEN_MARGIN) > FAINTEST_RISE ? with_logarithm
                                                                   : (Complexity){.kind = CLASS_UNKNOWN};
}
