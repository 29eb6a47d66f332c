/* The sizes from which one solution is faster than another. */
#pragma once

#include "bench/report/findings/findings.h"

/* Sets each built-in search against the first table solvers. */
void find_crossovers_of_searches(Findings *findings);
/* On each input family, sets each solution against the next faster one. */
void find_crossovers_of_neighbours(Findings *findings);
