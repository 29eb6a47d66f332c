/* The tables of a report. */
#pragma once

#include "bench/analyze/analysis.h"
#include "bench/report/table.h"

/* Of Table: all that have rows in this run. Freeing the array frees them. */
GArray *report_tables(const Analysis *analysis);

/* The short table that ends a run. */
Table overview_table(const Analysis *analysis);
Table verdict_table(const Run *run);
