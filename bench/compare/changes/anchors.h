/* Tells a change of the machine from a change of the code. An anchor is a solution that did not change: if
 * the others are timed relative to it, a machine that was slower as a whole drops out. */
#pragma once

#include "bench/compare/changes/changes.h"

/* Sets each solution's time factor and allowance, and each point's anchor. */
void choose_anchors(Comparison *comparison);

/* How far the machine can move the solution's time relative to an anchor's. */
Allowance ratio_allowance(const Comparison *comparison, const SolutionChange *change);

/* An Observation for each round of one run: the point's time, over that of its anchors if it has any. The
 * caller frees them. */
GArray *times_by_round(const PointChange *point, bool of_second_run);
