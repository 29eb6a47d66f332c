/* Shares the instructions of libraries among the lines that call them. */
#pragma once

#include "bench/measure/counters/groups.h"

/* Fills the tally's `library_lines` and `system_calls`, from what Callgrind says each call cost. `all_series`
 * must have the lines of the solution's own instructions. Without those or without calls, it adds nothing. */
void charge_call_sites(Tally *tally, const GArray *all_series);

/* Adds a LibraryFunction for each function that takes a notable part of some line's instructions. */
void add_library_functions(GArray *functions, const Tally *tally, const GArray *all_series);
