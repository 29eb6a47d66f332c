/* Numbers as a reader should see them: rounded to their uncertainty, and with their units. */
#pragma once

#include "bench/analyze/reach.h"
#include "bench/base/units.h"

/* The significant digits that an estimate deserves: as many as its interval can back, and 2 without one. */
int32_t deserved_digits(Estimate estimate);

typedef struct {
    Text value, low, high; /* the ends are rounded outwards, and null if unknown */
} Rounded;

Rounded rounded(Estimate estimate);

/* "2.05 (2.03–2.08)" and "41.2 µs (40.8–41.9)", for tables. */
Text brief_estimate(Estimate estimate);
Text brief_time(Estimate ns);
/* "2.05 (95% interval 2.03 to 2.08)", for sentences. The unit may be empty. */
Text full_estimate(Estimate estimate, const char *unit);
Text full_time(Estimate ns);

/* "N^2.05", "×3.29 per step" or "inconclusive". */
Text brief_growth(const FitRow *fit);
/* A point's time, or why it has none. */
Text time_or_status(const Point *point);
Text reach_phrase(Reach reach);

static inline Estimate fit_estimate(const FitRow *fit) {
    return (Estimate){fit->value, fit->low, fit->high};
}
