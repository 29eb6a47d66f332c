/* The sizes at which a problem from a folder is checked and timed. */
#pragma once

#include "bench/base/array.h"

/* Of int32_t, ascending: both ends, and round numbers between them. From 1 to 200,000 these are 1, 10, 100,
 * 200, 500, 1,000, 2,000 and so on. */
GArray *round_sizes(int32_t min_n, int32_t max_n);

/* A round size that lies about half way between two others on a logarithmic axis, or 0 if none lies between.
 */
int32_t size_between(int32_t smaller, int32_t larger);
