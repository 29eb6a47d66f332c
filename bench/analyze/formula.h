/* A count as a sum of terms in N, by least squares. */
#pragma once

#include "bench/analyze/series.h"

/* A loop that halves or doubles takes a whole number of steps, so its logarithm is rounded. */
typedef enum { TIMES_ONE, TIMES_LOG, TIMES_FLOOR_LOG, TIMES_CEIL_LOG, TIMES_NODES } TermFactor;

/* coefficient * N^degree * factor */
typedef struct {
    int32_t degree;
    TermFactor factor;
    double coefficient;
} Term;

enum { MOST_TERMS = 6, MAX_DEGREE = 8 };

typedef struct {
    Term terms[MOST_TERMS]; /* the leading one first */
    size_t count;           /* 0 for no formula */
} Formula;

/* Sets the coefficients, and returns the residuals' standard deviation. Each residual is taken over its
 * `scales` entry. With no more points than terms the result is NaN. */
double formula_fit(Formula *formula, const Point *points, const double *scales, size_t count);
double formula_at(const Formula *formula, const Point *point);
