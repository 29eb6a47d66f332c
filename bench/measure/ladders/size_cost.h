/* What a solution cost at the sizes so far, and what a larger size is then expected to cost. Both ladders
 * choose their steps by it. */
#pragma once

#include "bench/base/array.h"

/* A function that chooses a size gives this when there is none left. */
enum { NO_SIZE = 0 };

typedef struct {
    int64_t n;
    double cost; /* In instructions or in nanoseconds. */
} SizeCost;

/* The cost with a little added, so that the jitter of tiny costs is not read as growth. */
double padded_cost(const SizeCost *size);

/* Each `costs` below is of SizeCost, ascending. */

void add_size_cost(GArray *costs, int64_t n, double cost);

/* Whether there are enough sizes to tell growth. The step from the first size says nothing, since that size
 * shows only what does not depend on N. */
bool shows_growth(const GArray *costs);
/* The p for which the cost went as N^p in the last step. There must be two sizes. */
double last_power(const GArray *costs);
/* Whether the last step grew faster than a polynomial is expected to. */
bool grows_steeply(const GArray *costs);
/* The padded cost at `n` if the growth of the last step goes on. There must be a size. */
double expected_cost(const GArray *costs, int64_t n);
