/* How large the search tree of a board is, and how it grows. These findings are exact. */
#pragma once

#include "bench/report/findings/findings.h"

void find_searches(Findings *findings);
