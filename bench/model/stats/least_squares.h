/* Weighted least squares: y ≈ constant + coefficients[0]·x[0] + coefficients[1]·x[1] + ... */
#pragma once

#include <stddef.h>

enum { MAX_PREDICTORS = 6 };

/* The sums that a fit needs. Start with (LeastSquares){.predictors = COUNT}. In both arrays, the place after
 * the last predictor belongs to y. */
typedef struct {
    size_t predictors;
    double total_weight;
    double means[MAX_PREDICTORS + 1];
    double products[MAX_PREDICTORS + 1][MAX_PREDICTORS + 1]; /* These are of deviations from the means. */
} LeastSquares;

typedef struct {
    double constant;
    double coefficients[MAX_PREDICTORS];
    double squared_error;   /* The weighted sum of the squared residuals, good to about 1e-15 of y's own. */
    double explained_share; /* The share of y's variance that the predictors explain, also called R². */
} LinearFit;

/* Adds one point. A weight of 1 / y² makes the fit minimise the relative error. */
void least_squares_add(LeastSquares *sums, const double *x, double y, double weight);
/* The coefficients mean nothing unless there were more points than predictors. */
LinearFit least_squares_solve(const LeastSquares *sums);
