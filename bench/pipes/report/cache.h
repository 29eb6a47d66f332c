/* Whether a table solver takes longer for each cell on a large board, and whether it outgrows a cache just
 * there. That the two coincide is measured, and is no proof of a cause. */
#pragma once

#include "bench/report/findings/findings.h"

void find_cache_effects(Findings *findings);
