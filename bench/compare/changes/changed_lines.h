/* Which lines of a solution's source gained or lost instructions from one run to the next. */
#pragma once

#include "bench/report/findings/findings.h"

/* Adds a finding "line_change" for each of the few lines that changed most, at the largest size at which both
 * runs have counts by line of the same inputs. */
void find_changed_lines(Findings *findings, const Run *before, const Run *after, Text solution, Text family);
