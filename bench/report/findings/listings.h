/* The source of each solution, and the line that causes its class. */
#pragma once

#include "bench/report/findings/findings.h"

void find_listings(Findings *findings);
