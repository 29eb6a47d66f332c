/* Tells a change of the machine from a change of the code. An anchor is a solution that did not change: if
 * the others are timed relative to it, a machine that was slower as a whole drops out. */
#pragma once

#include "bench/compare/changes/changes.h"

/* Sets each solution's time factor and allowances, and then the comparison's anchors. */
void choose_anchors(Comparison *comparison);

/* The change of the best anchor at the same input as `point`, a point of the first run; or null. */
const PointChange *anchor_for(const Comparison *comparison, const Point *point);
