/* Times the one program of a run on its largest inputs, or on the way to them. `explain` uses this where a
 * study has its pilot and its rounds. The samples go into the run, which must be kept in memory. */
#pragma once

#include "bench/measure/harness.h"

/* Runs the input of size `n` of each family (of Text), or its last one if it ends earlier, until one run
 * fails or is stopped at `limit_ns`, or its input cannot be made. These runs are checks too, so they give the
 * verdict of a run that has none yet.
 */
bool check_largest_inputs(Harness *harness, const GArray *families, int64_t n, double limit_ns,
                          GError **error);

/* Times growing sizes of the family, until it reaches `top_n` or a run computes for about `aim_ns`. It goes
 * on from the samples that the run has. A run may take `limit_ns`. */
bool climb_towards(Harness *harness, Text family, int64_t top_n, double aim_ns, double limit_ns,
                   GError **error);

/* Takes one sample, unless the run has one there. A fault thus gets its line and its counterexample. */
bool time_once(Harness *harness, Text family, int64_t n, double limit_ns, GError **error);
