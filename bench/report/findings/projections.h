/* What a search would take at sizes that were not run. */
#pragma once

#include "bench/report/findings/findings.h"

/* Finds what the result would take at the largest size that a judge poses. */
void find_projection(Findings *findings, const FamilyResult *result);
/* Finds the rows of the table of projections. */
void find_projected_sizes(Findings *findings);
