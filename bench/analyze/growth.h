/* Power law or exponential? Straight lines through the logarithms of the medians, against log N and against
 * N. Every rule here is fixed, and none looks at who is being fitted (docs/method.md). */
#pragma once

#include "bench/stats/estimate.h"
#include "bench/analyze/measures.h"

/* Why a fit is inconclusive; but the last is a caution about one that is not. */
typedef enum {
    DOUBT_NONE,
    DOUBT_FEW_SIZES,
    DOUBT_FIXED_COST,
    DOUBT_TOO_FAST,
    DOUBT_SHORT_SPAN,
    DOUBT_NEITHER,
    DOUBT_EITHER,
    DOUBT_SMALL_BOARDS
} Doubt;
extern const char *const DOUBT_CODES[];

typedef enum {
    FLOOR_NONE,     /* exact counts */
    FLOOR_OVERHEAD, /* a fixed cost per call, somewhere below the time of the smallest board */
    FLOOR_STARTUP,  /* a process: the smallest board's time is its start-up */
} FloorKind;

typedef struct {
    Model model;
    Estimate value;     /* the exponent, or the factor per step of N */
    double coefficient; /* the curve is floor + coefficient * N^value, or floor + coefficient * value^N */
    double floor;
    int32_t n_min, n_max;          /* 0 if no size was usable */
    double lower_half, upper_half; /* the value over each half of the range alone */
    Doubt doubt;
} Growth;

/* Both sort `observations`. The first chooses the range and the model; the second uses them all. */
Growth growth_fit(GArray *observations, FloorKind floor);
Growth growth_fit_as(GArray *observations, Model model);

/* The fitted curve, floor included. */
double growth_at(const Growth *growth, double n);
