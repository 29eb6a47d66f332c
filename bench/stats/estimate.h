/* Medians and shares, with 95% intervals. */
#pragma once

#include "bench/base/array.h"

#include <math.h>

/* Fewer samples than this cannot give a 95% interval for a median. */
enum { FEWEST_FOR_INTERVAL = 6 };
#define NORMAL_975 1.959964

/* What is unknown is NaN. */
typedef struct {
    double value, low, high;
} Estimate;

#define NO_ESTIMATE ((Estimate){NAN, NAN, NAN})

/* These sort `values` (of double). Infinity stands for a sample over a limit: it has a rank but no value. */
double median_of(GArray *values);
/* The interval runs from the k-th smallest to the k-th largest, for the largest k with
 * P(Binomial(n, 1/2) < k) <= 0.025. It assumes nothing about the shape of the distribution. */
Estimate median_estimate(GArray *values);

/* Wilson's score interval. */
Estimate share_estimate(int64_t hits, int64_t trials);

/* The 97.5% point of Student's t, within 0.1% from 5 degrees of freedom up. */
double student_975(double degrees);

typedef struct {
    double mean, variance;
} LogMoments;

/* Of the logarithms of `values` (of double). */
LogMoments log_moments(const GArray *values);

static inline Estimate inverse_of(Estimate estimate) {
    return (Estimate){1 / estimate.value, 1 / estimate.high, 1 / estimate.low};
}

static inline Estimate exactly(double value) {
    return (Estimate){value, NAN, NAN};
}

/* The significant digits that an estimate deserves: as many as its interval can back, and 2 without one. */
int32_t deserved_digits(Estimate estimate);
