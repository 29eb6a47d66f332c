/* The two-sided Mann-Whitney test: could these two sets of values come from one distribution? */
#pragma once

#include "bench/base/array.h"

/* Both arrays are of double, and not empty. */
double rank_test_p(const GArray *one, const GArray *other);
