/* What the judges would say of each solution, and where one is wrong. */
#pragma once

#include "bench/report/findings/findings.h"

void find_verdicts(Findings *findings);

/* These are parts of it. The first is also for a second run of the solution, such as one as PyPy. */
void find_verdict(Findings *findings, const Run *run, const Solution *solution, const Judge *judge);
void find_fault(Findings *findings, const Solution *solution);
/* Finds the sizes that were too large for the problem's reference, and the disputes there. */
void find_unverified(Findings *findings);

/* It is null if no judge rejects the solution. */
const Judge *first_judge_failed(const Run *run, const Solution *solution);
