/* What the judges would say of each solution, and where one is wrong. */
#pragma once

#include "bench/report/findings/findings.h"

void find_verdicts(Findings *findings);
/* Adds one finding on the topic "verdict". It does not use the analysis of `findings`. */
void find_verdict(Findings *findings, const Run *run, const Solution *solution, const Judge *judge);
