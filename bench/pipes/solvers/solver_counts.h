/* Counts a built-in solver. Only its solves are counted, without start-up or reading. */
#pragma once

#include "bench/measure/counters/groups.h"
#include "bench/measure/harness.h"

/* This is the `count` of a BuiltInSolver. */
bool count_solver(const Harness *harness, const Runner *runner, Text family, GArray *results, Source *source,
                  GError **error);
