/* The exponent or the factor of a curve. The class says which of the two it has (docs/method.md, "Growth").
 */
#pragma once

#include "bench/model/stats/estimate.h"
#include "bench/model/stats/line.h"
#include "bench/store/records.h"

/* Why a fit is inconclusive. DOUBT_SMALL_BOARDS alone is a caution about a fit that did succeed. */
typedef enum {
    DOUBT_NONE,
    DOUBT_TOO_FAST,
    DOUBT_FEW_SIZES,
    DOUBT_NO_CURVE,
    DOUBT_CROOKED,
    DOUBT_OTHER_PACE,
    DOUBT_SMALL_BOARDS
} Doubt;
extern const char *const DOUBT_CODES[];

typedef struct {
    Model model;
    Estimate value;     /* The exponent, or the factor for each step of N. */
    double coefficient; /* The curve is floor + coefficient * N^value, or floor + coefficient * value^N. */
    double floor;
    int64_t n_min, n_max;          /* The sizes that were fitted, or 0 if none was usable. */
    double lower_half, upper_half; /* The value over each half of those sizes alone. */
    Doubt doubt;
} Growth;

/* In both, `dots` is of Dot, in ascending order of N. The first asks nothing of them but that they be two. */
Growth growth_through(const GArray *dots, Model model);
/* This one is inconclusive unless the dots bear out the model. `work_slope` is the slope of the same line
 * through the work at those sizes, or NaN if nobody counted it. */
Growth tested_growth(const GArray *dots, Model model, double work_slope);
