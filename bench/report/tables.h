/* The tables of a report. */
#pragma once

#include "bench/analyze/analysis.h"
#include "bench/report/table.h"

/* Sets each table's name to its Markdown, and lists those that have rows in "latex_tables". */
void put_tables(json_t *values, const Analysis *analysis);
