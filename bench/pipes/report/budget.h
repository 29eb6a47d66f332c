/* Whether a search can pass: the nodes of the hardest legal board, times its cost for a node, against the
 * limit. */
#pragma once

#include "bench/report/findings/findings.h"

void find_budgets(Findings *findings);
