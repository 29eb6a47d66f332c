/* Measures disturbed rounds again. A round is judged by its pace over all solutions together and is replaced
 * as a whole, so the rule cannot favour one of them. */
#pragma once

#include "bench/measure/harness.h"

/* Goes on until no round is disturbed, or the next would exceed the budget, by the times of the pilot. */
bool retake_disturbed_rounds(Harness *harness, double budget_ns, GError **error);
