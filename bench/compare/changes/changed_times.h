/* Tests a solution's times: at each point, on each family, and over all of them together. */
#pragma once

#include "bench/compare/changes/changes.h"

/* The anchors must have been chosen. */
void test_times(Comparison *comparison, SolutionChange *change);
