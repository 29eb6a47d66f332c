/* How the time of one solution compares with that of another. */
#pragma once

#include "bench/report/findings/findings.h"

void find_ratios(Findings *findings, const FamilyResult *result);
/* Finds the one ratio that the summary gives. */
void find_headline(Findings *findings);
/* Finds where the baseline has no time, since the ratios end there. */
void find_lost_baseline(Findings *findings);
