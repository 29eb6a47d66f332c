/* Counts a program on each of the problem's worst-case families, at the sizes that the counting ladder
 * chooses. */
#pragma once

#include "bench/measure/counters/counter.h"

/* Adds a FamilyCounts for each family to `results`. `counter` must be open. False only if pipebench or the
 * problem failed, or was interrupted. */
bool count_program(const Problem *problem, int64_t seed, Text name, const CounterOperations *operations,
                   ProgramCounter *counter, GArray *results, GError **error);
