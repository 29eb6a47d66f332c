/* Tests whether times shifted from one run to the next, and by more than the machine could have shifted them.
 */
#pragma once

#include "bench/base/text.h"
#include "bench/model/stats/estimate.h"

/* If a change by this factor is not significant, that shows a lack of samples and not a lack of change. */
#define LARGE_FACTOR 1.5

typedef enum { SHIFT_NONE, SHIFT_DOWN, SHIFT_UP, SHIFT_TOO_FEW_SAMPLES, SHIFT_COUNT } Shift;

typedef struct {
    Estimate factor; /* The second run's times over the first's. */
    Shift shift;
    bool within_allowance; /* It did shift, but the machine alone could have done that. */
    Text anchor;           /* The times were taken relative to this solution's. It may be null. */
} ShiftTest;

/* The machine alone can multiply a time by any factor from `low` to `high`. */
typedef struct {
    double low, high;
} Allowance;

typedef struct {
    double threshold; /* A smaller change does not matter. It is a share, such as 0.05. */
    double risk;      /* The accepted chance of a false alarm. */
    Allowance allowance;
} ShiftRule;

/* Which way a factor goes, if it is beyond the threshold. NaN goes neither way. */
Shift shift_of(double factor, double threshold);

/* Both arrays are of double, with one value for each round. */
ShiftTest shift_test(const GArray *first, const GArray *second, ShiftRule rule);

/* Whether the times went that way, and further than the machine can take them. */
static inline bool is_clearly(ShiftTest test, Shift shift) {
    return test.shift == shift && !test.within_allowance;
}
