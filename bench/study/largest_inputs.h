/* Chooses the inputs whose time `explain` gives, and times them, or smaller ones if they take too long. */
#pragma once

#include "bench/report/findings/largest_inputs.h"
#include "bench/study/assessment.h"

/* Checks and classes the program on the way. Adds the inputs to `inputs`, which is of LargestInput. A run is
 * stopped at `limit_ns`. */
bool assess_on_largest_inputs(Assessment *assessment, double limit_ns, GArray *inputs, GError **error);
