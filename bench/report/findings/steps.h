/* How often each program's recursive function is called, or its blamed line runs. */
#pragma once

#include "bench/model/steps.h"
#include "bench/report/findings/findings.h"

/* For a study: the steps of the user's programs on one input, and the claims for every counted size. */
void find_steps(Findings *findings);
/* For `explain`: those of one program on its largest counted input. `result` may be null. */
void find_largest_steps(Findings *findings, const FamilyResult *result);

/* What is counted, such as "calls of fib()". */
Text steps_words(const Steps *steps);
