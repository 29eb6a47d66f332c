/* The figure `changes`: the solutions that changed, before and after. */
#pragma once

#include "bench/compare/changes/changes.h"

/* Returns an array that owns the Figure. It is empty if there is nothing to draw. */
GArray *comparison_figures(const Comparison *comparison);
