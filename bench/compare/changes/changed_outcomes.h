/* Finds where one solution fails in one run and not in the other. */
#pragma once

#include "bench/compare/changes/changes.h"

/* Adds to the comparison's outcomes: the judges' verdicts, then the timed points, then the counted ones. */
void compare_outcomes(Comparison *comparison, const SolutionChange *change);
