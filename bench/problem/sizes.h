/* The sizes at which a problem from a folder is checked and timed. */
#pragma once

#include "bench/base/array.h"

/* Of int32_t, ascending: both ends, and round numbers between them. From 1 to 200,000 these are 1, 10, 100,
 * 200, 500, 1,000, 2,000 and so on. */
GArray *round_sizes(int32_t min_n, int32_t max_n);
