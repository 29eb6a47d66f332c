/* Did times shift from one run to the next, and by more than the machine could have shifted them? */
#pragma once

#include "bench/stats/estimate.h"

#define CHANGE_THRESHOLD 0.05

typedef enum { CHANGE_NONE, CHANGE_FASTER, CHANGE_SLOWER, CHANGE_TOO_FEW, CHANGE_COUNT } Change;

typedef struct {
    double factor; /* the second run over the first */
    Change change;
    bool excused; /* it did change, but not clearly beyond its allowance */
} Test;

/* The factors between which a change may be the machine's. Both are 1 where none is allowed for. */
typedef struct {
    double low, high;
} Allowance;

static inline bool is_firm(Test test, Change change) {
    return test.change == change && !test.excused;
}

static inline Change direction_of(double factor) {
    return fabs(factor - 1) > CHANGE_THRESHOLD ? (factor > 1 ? CHANGE_SLOWER : CHANGE_FASTER) : CHANGE_NONE;
}

/* Both arrays are of double, one value a round; they get sorted. `risk` is the chance of a false alarm. */
Test shift_test(GArray *first, GArray *second, Allowance allowance, double risk);
