/* Whether a table solver takes longer for each cell on a large board, and whether a cache explains it. */
#pragma once

#include "bench/report/findings/findings.h"

void find_cache_effects(Findings *findings);
