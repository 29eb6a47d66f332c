/* What a run says of a program's peak memory, from the recorded holders and the memory that was measured. */
#pragma once

#include "bench/model/result.h"

/* The class and line on one family, for the main judge's largest input. A measurement at that size that the
 * class cannot explain withdraws both. */
MemoryUse memory_on_family(const Run *run, const FamilyResult *result);
/* The worst over the solution's families. `results` is of FamilyResult. */
MemoryUse worst_memory(const GArray *results, const Solution *solution);
