/* Chooses what each figure shows. */
#pragma once

#include "bench/analyze/analysis.h"
#include "bench/report/layout.h"

/* Of Figure: all that have something to show in this run. Freeing the array frees them. */
GArray *report_figures(const Analysis *analysis);
