/* One sample of one point. */
#pragma once

#include "bench/measure/harness.h"

/* The workload is the round's. A failure also reaches inputs/ and the checks. */
bool take_sample(Harness *harness, const PlanPoint *point, int32_t round, const Workload *workload,
                 Sample *sample, GError **error);
