/* Which rounds a point takes when it does not take them all. */
#pragma once

#include "bench/base/text.h"

/* Of int32_t, ascending: `count` of the rounds 1 to `total`, spread over the run. For one family and N, fewer
 * rounds are always some of the more, so that a slow solution shares all its rounds with a fast one. */
GArray *spread_rounds(Text family, int64_t n, int32_t count, int32_t total);
