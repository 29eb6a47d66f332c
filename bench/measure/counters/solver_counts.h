/* Counts a built-in solver. Only its solves are counted, without start-up or reading. */
#pragma once

#include "bench/measure/counters/groups.h"
#include "bench/measure/harness.h"

/* Adds one FamilyCounts to `results`. */
bool count_solver(const Harness *harness, const Runner *runner, Text family, GArray *results, GError **error);
