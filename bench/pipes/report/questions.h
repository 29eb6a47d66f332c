/* What write-ups of 17070 keep asking. A question is answered only if the run has the data for it. */
#pragma once

#include "bench/report/findings/findings.h"

void find_answers(Findings *findings);
