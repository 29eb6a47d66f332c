/* Does a time grow like a power of N, or exponentially? The logarithm of a power law is a straight line
 * against log N, and that of an exponential is one against N, so both lines are fitted and the better one
 * wins. The rules are fixed, and never look at whose times they are (docs/method.md, "Growth"). */
#pragma once

#include "bench/model/measures.h"
#include "bench/model/stats/estimate.h"

/* Why a fit is inconclusive. DOUBT_SMALL_BOARDS alone is a caution about a fit that did succeed. */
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

/* The floor is the part of a time that does not grow with N. */
typedef enum {
    FLOOR_NONE,     /* Exact counts have none. */
    FLOOR_OVERHEAD, /* A function has a cost for each call, which is below its time on the smallest input. */
    FLOOR_STARTUP,  /* A process has its start-up, which is its time on the smallest input. */
} FloorKind;

typedef struct {
    Model model;
    Estimate value;     /* The exponent, or the factor for each step of N. */
    double coefficient; /* The curve is floor + coefficient * N^value, or floor + coefficient * value^N. */
    double floor;
    int64_t n_min, n_max;          /* The sizes that were fitted, or 0 if none was usable. */
    double lower_half, upper_half; /* The value over each half of those sizes alone. */
    Doubt doubt;
} Growth;

/* Chooses the sizes to fit and the model. It sorts `observations`. */
Growth growth_fit(GArray *observations, FloorKind floor);
/* Fits that model to all the sizes, with no floor. It sorts `observations`. */
Growth growth_fit_as(GArray *observations, Model model);
