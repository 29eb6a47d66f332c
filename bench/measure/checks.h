/* Timing meets many more boards than the checks do, and a verdict must not ignore a failure there. */
#pragma once

#include "bench/measure/lab.h"

/* Adds the sample to checks.csv for each judge that allows its board and would be the first to reject it. */
bool checks_add_failure(const Lab *lab, const Sample *sample, uint64_t paths, const Limits *limits,
                        GError **error);
