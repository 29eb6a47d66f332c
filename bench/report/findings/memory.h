/* How the peak memory of programs grows, and which lines hold it. */
#pragma once

#include "bench/report/findings/findings.h"

/* Finds "memory_class" for each solution whose memory was recorded. */
void find_memory_classes(Findings *findings);
/* The line that is to blame if the judge's verdict is that the solution needs too much memory, or NO_LINE. */
int32_t line_of_excess_memory(const Analysis *analysis, const Solution *solution, const Judge *judge);
