/* Charges each machine instruction to a line of the solution's source. The optimiser can move an instruction
 * to a neighbouring line, and leave a line with none. */
#pragma once

#include "bench/measure/counters/groups.h"

/* An instruction of `executable` that comes from `source_name`, also through inlining, gets that line. Any
 * other gets the line that its function's costliest callers lead back to. `all_series` is of the tallies.
 * Without addr2line or debug information, nothing gets a line. */
bool charge_to_source_lines(const char *executable, const char *source_name, const GArray *tallies,
                            GArray *all_series, GError **error);
