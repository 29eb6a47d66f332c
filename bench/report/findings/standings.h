/* Where each solution stands: its class, its time, its ratio and its verdicts. */
#pragma once

#include "bench/report/findings/findings.h"

/* Finds an "answer" for each solution, and a "largest" for each solution and family. */
void find_standings(Findings *findings);

/* Adds to the latest finding the result's time and ratio, each at the largest size at which it can be cited.
 * `result` may be null. */
void add_standing(Findings *findings, const FamilyResult *result);
