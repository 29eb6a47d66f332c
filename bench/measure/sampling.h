/* Takes one sample of one point of the plan. */
#pragma once

#include "bench/measure/harness.h"

/* `list` has the inputs of that round. A failure also reaches checks.csv, and leaves a counterexample. */
bool take_sample(Harness *harness, const PlanPoint *point, int32_t round, const InputList *list,
                 Sample *sample, GError **error);
