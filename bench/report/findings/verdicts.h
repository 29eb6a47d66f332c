/* What the judges would say of each solution, and where one is wrong. */
#pragma once

#include "bench/report/findings/findings.h"

void find_verdicts(Findings *findings);
