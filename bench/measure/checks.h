/* Timing meets many more inputs than the checks do, and a verdict must not ignore a failure there. */
#pragma once

#include "bench/measure/harness.h"

/* Adds a failed sample to checks.csv, for each judge whose verdict it changes. After a fault it also keeps a
 * counterexample. An outcome that no judge would reject is ignored. */
bool checks_add_failure(Harness *harness, const Runner *runner, const Job *job, const Outcome *outcome,
                        GError **error);

/* Adds a sample of a program on a large input as a check of each judge that allows its input, also if it
 * passed. Near a limit it is measured again, as any check is, and `outcome` is then the one that decided. */
bool checks_add_outcome(Harness *harness, const Runner *runner, const Job *job, Outcome *outcome,
                        GError **error);
