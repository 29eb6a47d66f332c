/* The two-sided Mann-Whitney test: could these two sets of values come from one distribution? */
#pragma once

#include "bench/base/array.h"

/* Returns the p-value. Both arrays are of double, and neither may be empty. */
double rank_test_p(const GArray *one, const GArray *other);
