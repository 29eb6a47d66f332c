#include "bench/model/stats/estimate.h"

static double finite_or_nan(double value) {
    return isfinite(value) ? value : NAN;
}

double median_of_sorted(const double *values, size_t count) {
    if (count == 0) {
        return NAN;
    }
    return finite_or_nan((values[(count - 1) / 2] + values[count / 2]) / 2);
}

double median_of(GArray *values) {
    g_array_sort(values, compare_doubles);
    return median_of_sorted(ITEMS(const double, values), values->len);
}

/* Each of `count` samples falls below the true median like a coin falls heads. This gives the largest k for
 * which fewer than k heads have a chance of at most 2.5%, or 0 if there is none. The k-th smallest and the
 * k-th largest sample then hold the median between them 95% of the time. */
static guint interval_rank(guint count) {
    /* The chance of exactly `rank` heads is kept as a logarithm, because 2^-count can underflow. */
    double log_chance = -(double)count * M_LN2;
    double tail = exp(log_chance);
    guint rank = 0;
    while (tail <= 0.025) {
        log_chance += log((double)(count - rank) / (rank + 1));
        tail += exp(log_chance);
        rank++;
    }
    return rank;
}

Estimate median_estimate(GArray *values) {
    Estimate estimate = exactly(median_of(values));
    const guint rank = interval_rank(values->len);
    if (rank > 0 && !isnan(estimate.value)) {
        estimate.low = AT(double, values, rank - 1);
        estimate.high = finite_or_nan(AT(double, values, values->len - rank));
    }
    return estimate;
}

Estimate share_estimate(int64_t hits, int64_t trials) {
    if (trials <= 0 || hits < 0 || hits > trials) {
        return NO_ESTIMATE;
    }
    const double share = (double)hits / (double)trials;
    const double weight = NORMAL_975 * NORMAL_975 / (double)trials;
    const double centre = (share + weight / 2) / (1 + weight);
    const double margin = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
    return (Estimate){.value = share, .low = fmax(centre - margin, 0), .high = fmin(centre + margin, 1)};
}

LogMoments log_moments(const GArray *values) {
    LogMoments moments = {0};
    FOR_EACH (const double, value, values) {
        moments.mean += log(*value) / values->len;
    }
    FOR_EACH (const double, value, values) {
        moments.variance += pow(log(*value) - moments.mean, 2) / (values->len - 1);
    }
    return moments;
}

/* No timing repeats to more than three digits in another run. */
enum { USUAL_MAX_DIGITS = 3, MAX_DIGITS = 6, DIGITS_WITHOUT_INTERVAL = 2 };

/* The significant digits of `value` down to the first digit of `detail`: 3 for 12.34 and 0.5. */
static double digits_down_to(double value, double detail) {
    return floor(log10(value)) - floor(log10(detail)) + 1;
}

int32_t deserved_digits(Estimate estimate) {
    const double margin = (estimate.high - estimate.low) / 2;
    if (!(margin >= 0) || !(estimate.value > 0)) {
        return DIGITS_WITHOUT_INTERVAL;
    }
    /* The last digit shown is the margin's first, or its second if the first is 1 or 2. */
    const double supported = digits_down_to(estimate.value, margin / 3);
    double allowed = USUAL_MAX_DIGITS;
    /* A ratio whose interval lies to one side of 1 must not be rounded to 1, so it may need more. */
    const double distance_from_one = fmax(estimate.low - 1, 1 - estimate.high);
    if (distance_from_one > 0) {
        allowed = CLAMP(digits_down_to(estimate.value, distance_from_one), USUAL_MAX_DIGITS, MAX_DIGITS);
    }
    return (int32_t)fmax(1, fmin(supported, allowed));
}
