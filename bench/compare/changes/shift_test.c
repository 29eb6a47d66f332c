#include "bench/compare/changes/shift_test.h"

#include "bench/model/stats/rank_test.h"

enum { FEWEST_FOR_VARIANCE = 3 };

Shift shift_of(double factor, double threshold) {
    if (factor > 1 + threshold) {
        return SHIFT_UP;
    }
    return factor < 1 / (1 + threshold) ? SHIFT_DOWN : SHIFT_NONE;
}

/* The p-value of Welch's test on the logarithms. It is 1 if a sample exceeded a limit and so has no value. */
static double welch_p(const GArray *first, const GArray *second) {
    const LogMoments one = log_moments(first);
    const LogMoments other = log_moments(second);
    const double one_error = one.variance / first->len;
    const double other_error = other.variance / second->len;
    const double squared_error = one_error + other_error;
    if (MIN(first->len, second->len) < FEWEST_FOR_VARIANCE || !(squared_error > 0)) {
        return 1;
    }
    const double degrees = pow(squared_error, 2) /
                           (pow(one_error, 2) / (first->len - 1) + pow(other_error, 2) / (second->len - 1));
    return student_tail((other.mean - one.mean) / sqrt(squared_error), (int32_t)fmax(degrees, 1));
}

/* Whether `second` differs significantly from `first` multiplied by `factor`. The rank test ignores outliers,
 * but in few rounds it misses even a huge change. Welch's test does not, so each gets half of the risk. */
static bool differs_from_multiple(const GArray *first, const GArray *second, double factor, double risk) {
    g_autoptr(GArray) multiple = ARRAY_OF(double);
    FOR_EACH (const double, value, first) {
        PUSH(double, multiple, factor *(*value));
    }
    return fmin(rank_test_p(multiple, second), welch_p(multiple, second)) <= risk / 2;
}

/* The estimate of Hodges and Lehmann: the median quotient of any two values. Its interval holds the factors
 * that the rank test would accept. */
static Estimate factor_between(const GArray *first, const GArray *second) {
    g_autoptr(GArray) quotients = ARRAY_OF(double);
    FOR_EACH (const double, one, first) {
        FOR_EACH (const double, other, second) {
            /* Two samples that both exceeded a limit are a tie. */
            PUSH(double, quotients, *one == *other ? 1 : *other / *one);
        }
    }
    Estimate factor = exactly(median_of(quotients));
    if (MIN(first->len, second->len) >= FEWEST_FOR_INTERVAL) {
        const double pairs = quotients->len;
        const guint rank =
            (guint)(pairs / 2 - NORMAL_975 * sqrt(pairs * (first->len + second->len + 1) / 12));
        factor.low = AT(double, quotients, rank);
        const double high = AT(double, quotients, quotients->len - 1 - rank);
        factor.high = isfinite(high) ? high : NAN;
    }
    return factor;
}

ShiftTest shift_test(const GArray *first, const GArray *second, ShiftRule rule) {
    const Estimate estimate = factor_between(first, second);
    const double factor = estimate.value;
    if (!(factor > 0 && isfinite(factor))) {
        return (ShiftTest){.factor = NO_ESTIMATE, .shift = SHIFT_TOO_FEW_SAMPLES};
    }
    const Shift shift = shift_of(factor, rule.threshold);
    const bool beyond_allowance = factor > rule.allowance.high || factor < rule.allowance.low;
    if (shift != SHIFT_NONE && differs_from_multiple(first, second, 1, rule.risk)) {
        const double allowed = shift == SHIFT_UP ? rule.allowance.high : rule.allowance.low;
        const bool clear = beyond_allowance && differs_from_multiple(first, second, allowed, rule.risk);
        return (ShiftTest){.factor = estimate, .shift = shift, .within_allowance = !clear};
    }
    const bool looks_large =
        shift != SHIFT_NONE && beyond_allowance && fmax(factor, 1 / factor) > LARGE_FACTOR;
    const bool few_rounds = MIN(first->len, second->len) < FEWEST_FOR_INTERVAL;
    return (ShiftTest){.factor = estimate,
                       .shift = looks_large || few_rounds ? SHIFT_TOO_FEW_SAMPLES : SHIFT_NONE};
}
