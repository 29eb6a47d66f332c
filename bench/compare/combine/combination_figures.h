/* The figures of a combination: `curves` has each run's growth curves, and `runs` its headline numbers. */
#pragma once

#include "bench/compare/combine/combination.h"

/* Returns an array that owns a Figure for each of the two that has something to show. */
GArray *combination_figures(const Combination *combination);
