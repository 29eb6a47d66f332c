/* Medians and shares, with 95% intervals. */
#pragma once

#include "bench/base/array.h"
#include "bench/model/stats/student.h"

#include <math.h>

/* Fewer samples than this cannot give a 95% interval for a median. */
enum { FEWEST_FOR_INTERVAL = 6 };

/* A value and the ends of its 95% interval. Each is NaN if it is unknown. */
typedef struct {
    double value, low, high;
} Estimate;

#define NO_ESTIMATE ((Estimate){.value = NAN, .low = NAN, .high = NAN})

/* In all three medians, infinity stands for a sample that exceeded a limit. Such a sample ranks above the
 * others but has no value, so the result is NaN if it falls on one. */
double median_of_sorted(const double *values, size_t count);
/* These two sort `values`, an array of double. */
double median_of(GArray *values);
/* The interval assumes nothing about the shape of the distribution. */
Estimate median_estimate(GArray *values);

/* The share hits / trials, with Wilson's score interval. */
Estimate share_estimate(int64_t hits, int64_t trials);

typedef struct {
    double mean, variance;
} LogMoments;

/* The mean and the sample variance of the logarithms of `values`, an array of double. */
LogMoments log_moments(const GArray *values);

static inline Estimate inverse_of(Estimate estimate) {
    return (Estimate){.value = 1 / estimate.value, .low = 1 / estimate.high, .high = 1 / estimate.low};
}

/* A value that has no interval. */
static inline Estimate exactly(double value) {
    return (Estimate){.value = value, .low = NAN, .high = NAN};
}

/* The significant digits to print an estimate with: as many as its interval supports. */
int32_t deserved_digits(Estimate estimate);
