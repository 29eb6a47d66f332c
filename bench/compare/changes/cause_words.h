/* Puts into words how much each solution changed, and why. */
#pragma once

#include "bench/base/template.h"
#include "bench/compare/changes/changes.h"

/* Puts the list `explained`, with an item for each solution that needs explaining. */
void put_causes(json_t *values, const Comparison *comparison);

/* "+20.0%" for 1.2. It is null if the factor is not finite. */
Text signed_percent(double factor);
