/* The sizes from which one solution is faster than another. */
#pragma once

#include "bench/report/findings/findings.h"

/* `result` is expected to be the slower one on large inputs. The topic is "crossover". */
void find_crossover(Findings *findings, const FamilyResult *result, const FamilyResult *rival);
/* On each input family, sets each solution against the next faster one. */
void find_crossovers_of_neighbours(Findings *findings);
