/* What the timed samples show: growth, ratios, projections, and how far each solution got. */
#pragma once

#include "bench/report/findings/findings.h"

void find_timings(Findings *findings);
