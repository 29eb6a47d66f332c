/* Reasons to doubt the times of a run. */
#pragma once

#include "bench/report/findings/findings.h"

void find_warnings(Findings *findings);
