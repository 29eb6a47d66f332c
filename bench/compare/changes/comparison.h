/* Compares two runs (docs/replication.md). Counts say whether a solution's work changed. Its time is taken
 * relative to an anchor's, so that a machine that was slower as a whole changes nothing. */
#pragma once

#include "bench/compare/changes/changes.h"

#define DEFAULT_THRESHOLD 0.05

/* Both analyses must outlive the result. */
Comparison compare_runs(const Analysis *before, const Analysis *after, double threshold);
void comparison_clear(Comparison *comparison);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Comparison, comparison_clear)

/* Whether any solution has that change. */
bool any_has(const Comparison *comparison, Change change);
/* Both can hold, for two solutions or for two sizes of one. */
bool is_worse(const Comparison *comparison);
bool is_better(const Comparison *comparison);
/* The runs share no timed point, and nothing else shows a change. */
bool nothing_compared(const Comparison *comparison);
