/* Counts the steps of a native program, by running its probed build on the inputs that were counted. */
#pragma once

#include "bench/measure/counters/tally.h"
#include "bench/process/program.h"

/* Gives steps to the tallies from the place `first` on, up to one on which that build does not print the
 * same. It does nothing if `probed` has no words. */
bool count_native_steps(const Program *probed, int64_t memory_limit_bytes, const GArray *tallies, guint first,
                        GError **error);
