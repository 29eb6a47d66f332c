/* How the time of one solution compares with that of another. */
#pragma once

#include "bench/report/findings/findings.h"

void find_ratios(Findings *findings, const FamilyResult *result);
/* Finds the sizes from which a search is slower than the table solvers. */
void find_crossovers(Findings *findings, const FamilyResult *search);
/* Finds where the baseline has no time, since the ratios end there. */
void find_lost_baseline(Findings *findings);
