#include "bench/stats/estimate.h"

static double finite_or_nan(double value) {
    return isfinite(value) ? value : NAN;
}

double median_of(GArray *values) {
    if (values->len == 0) {
        return NAN;
    }
    g_array_sort(values, compare_doubles);
    return finite_or_nan((AT(double, values, (values->len - 1) / 2) + AT(double, values, values->len / 2)) /
                         2);
}

static guint interval_rank(guint count) {
    double log_term = -(double)count * M_LN2;
    double tail = exp(log_term);
    guint rank = 0;
    while (tail <= 0.025) {
        log_term += log((double)(count - rank) / (rank + 1));
        tail += exp(log_term);
        rank++;
    }
    return rank;
}

Estimate median_estimate(GArray *values) {
    Estimate estimate = {median_of(values), NAN, NAN};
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
    const double reach = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
    return (Estimate){share, fmax(centre - reach, 0), fmin(centre + reach, 1)};
}

/* The Cornish-Fisher series in 1 / degrees, with its coefficients evaluated at NORMAL_975. */
double student_975(double degrees) {
    return NORMAL_975 +
           (2.372272 + (2.822499 + (2.555850 + 1.589534 / degrees) / degrees) / degrees) / degrees;
}

LogMoments log_moments(const GArray *values) {
    LogMoments moments = {0, 0};
    FOR_EACH (const double, value, values) {
        moments.mean += log(*value) / values->len;
    }
    FOR_EACH (const double, value, values) {
        moments.variance += pow(log(*value) - moments.mean, 2) / (values->len - 1);
    }
    return moments;
}

/* Between runs, no timing here is good for more. */
enum { MAX_DIGITS = 3, DIGITS_WITHOUT_INTERVAL = 2 };

int32_t deserved_digits(Estimate estimate) {
    const double margin = (estimate.high - estimate.low) / 2;
    if (!(margin >= 0) || !(estimate.value > 0)) {
        return DIGITS_WITHOUT_INTERVAL;
    }
    /* The last digit shown is the margin's first, or its second if the first is 1 or 2. */
    const double digits = floor(log10(estimate.value)) - floor(log10(margin / 3)) + 1;
    /* An interval that lies to one side of 1 must not be rounded onto it. */
    const double from_one = fmax(estimate.low - 1, 1 - estimate.high);
    const double needed = from_one > 0 ? floor(log10(estimate.value)) - floor(log10(from_one)) + 1 : 0;
    return (int32_t)fmax(1, fmin(digits, CLAMP(needed, MAX_DIGITS, 2 * MAX_DIGITS)));
}
