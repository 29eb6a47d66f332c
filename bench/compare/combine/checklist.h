/* The findings of a combination. */
#pragma once

#include "bench/compare/combine/combination.h"

/* Adds "checklist", a line for each finding that the runs share, and "tally", which sums those up. */
void find_checklist(Findings *findings, const Combination *combination);
/* Adds "pooled" for each time and ratio that several runs of one setup gave. */
void find_pooled_times(Findings *findings, const Combination *combination);
