/* Timing meets many more boards than the checks do, and a verdict must not ignore a failure there. */
#pragma once

#include "bench/measure/harness.h"

/* Adds the outcome to checks.csv for each judge that allows its board and would be the first to reject it,
 * and keeps the board of a fault. `board` is the name of the job's boards. */
bool checks_add_failure(Harness *harness, const Runner *runner, Text board, const Job *job,
                        const Outcome *outcome, GError **error);
