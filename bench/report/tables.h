/* The tables of a report. */
#pragma once

#include "bench/report/subject.h"
#include "bench/report/table.h"

/* `values` must hold the findings. Puts each table under the name of its block, as a list that is empty if
 * the table has no rows, and all of them in "latex_tables". */
void put_tables(json_t *values, const Findings *findings);
