/* Which rounds a point takes when it does not take them all. */
#pragma once

#include "bench/base/text.h"

/* Of int32_t, ascending: `count` of the rounds 1 to `total`, spread over the run. For one board and N a
 * smaller count is a subset of a larger one, so that a slow solver always has a partner to be paired with. */
GArray *spread_rounds(Text board, int32_t n, int32_t count, int32_t total);
