/* Finds where a solution fails in one run and not in the other. */
#pragma once

#include "bench/compare/changes/changes.h"

/* The solutions' allowances must have been set. */
void compare_outcomes(Comparison *comparison);
