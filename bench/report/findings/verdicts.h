/* What the judges would say of each solution, and where one is wrong. */
#pragma once

#include "bench/report/findings/findings.h"

void find_verdicts(Findings *findings);

/* It is null if no judge rejects the solution. */
const Judge *first_judge_failed(const Run *run, const Solution *solution);
