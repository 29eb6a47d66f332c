#include "bench/replicate/shift_test.h"

#include "bench/stats/rank_test.h"

enum { FEWEST_FOR_SPREAD = 3 };
/* A move this large that is not significant shows a lack of samples, not a lack of change. */
#define GLARING_FACTOR 1.5

/* Welch's test on the logarithms. It is 1 if a value was over a limit, and so has only a rank. */
static double welch_p(const GArray *first, const GArray *second) {
    const LogMoments one = log_moments(first);
    const LogMoments other = log_moments(second);
    const double a = one.variance / first->len;
    const double b = other.variance / second->len;
    if (MIN(first->len, second->len) < FEWEST_FOR_SPREAD || !(a + b > 0)) {
        return 1;
    }
    const double degrees = (a + b) * (a + b) / (a * a / (first->len - 1) + b * b / (second->len - 1));
    return student_tail((other.mean - one.mean) / sqrt(a + b), (int32_t)fmax(degrees, 1));
}

/* Ranks ignore outliers, but few rounds cannot give them a small p however large the change. Welch's test has
 * no such floor. Each gets half the risk. */
static bool differ(const GArray *first, const GArray *second, double factor, double risk) {
    g_autoptr(GArray) scaled = ARRAY_OF(double);
    FOR_EACH (const double, value, first) {
        PUSH(double, scaled, *value *factor);
    }
    return fmin(rank_test_p(scaled, second), welch_p(scaled, second)) <= risk / 2;
}

Test shift_test(GArray *first, GArray *second, Allowance allowance, double risk) {
    const double factor = median_of(second) / median_of(first);
    if (!(factor > 0 && isfinite(factor))) {
        return (Test){NAN, CHANGE_TOO_FEW, false};
    }
    const Change direction = direction_of(factor);
    const double bound = factor > 1 ? allowance.high : allowance.low;
    const bool beyond = log(factor) / log(bound) > 1 || bound == 1;
    if (direction != CHANGE_NONE && differ(first, second, 1, risk)) {
        return (Test){factor, direction, !(beyond && differ(first, second, bound, risk))};
    }
    const bool glaring = beyond && fmax(factor, 1 / factor) > GLARING_FACTOR;
    return (Test){
        factor, glaring || MIN(first->len, second->len) < FEWEST_FOR_INTERVAL ? CHANGE_TOO_FEW : CHANGE_NONE,
        false};
}
