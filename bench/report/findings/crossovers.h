/* The sizes from which one solution is faster than another. */
#pragma once

#include "bench/report/findings/findings.h"

/* In both of these, `result` is expected to be the slower one on large inputs. */
void claim_crossover(Findings *findings, const FamilyResult *result, const FamilyResult *rival);
/* Finds a "crossover" if the two change places, and returns whether they do. A win that start-up decided is
 * none. */
bool find_crossover(Findings *findings, const FamilyResult *result, const FamilyResult *rival);

/* On each input family, sets each solution against the next faster one. */
void find_crossovers_of_neighbours(Findings *findings);
