/* A power of N is a straight line when its logarithm is drawn against log N, and an exponential is one when
 * its logarithm is drawn against N. This fits either by least squares. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t n;
    double value;
} Dot;

typedef struct {
    bool exponential;
    double slope, intercept;
    double margin;          /* Half the width of the slope's 95% interval. It is NaN for two dots. */
    double explained_share; /* R² */
} Line;

/* The dots must be at least two, at different sizes, with values above 0. */
Line line_through(const Dot *dots, size_t count, bool exponential);
double line_at(const Line *line, double n);
