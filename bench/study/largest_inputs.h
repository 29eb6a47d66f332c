/* Chooses the inputs whose time `explain` gives, and has the timing stages climb towards them. */
#pragma once

#include "bench/report/findings/largest_inputs.h"
#include "bench/study/assessment.h"

/* Adds them to `inputs`, which is of LargestInput. The program must have been classed. */
bool time_largest_inputs(Assessment *assessment, GArray *inputs, GError **error);
