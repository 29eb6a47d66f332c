/* All the findings that `explain` prints about the one program of a run. */
#pragma once

#include "bench/report/findings/largest_inputs.h"

/* `failing_input` is the text of its counterexample, or null. */
void find_explanation(Findings *findings, const LargestInputs *largest, const char *failing_input);
