/* Tests one solution's times: at each point, and over all its points together. */
#pragma once

#include "bench/compare/changes/changes.h"

/* Sets the anchor and the test of each of its points, and its overall test. */
void test_times(Comparison *comparison, SolutionChange *change);
