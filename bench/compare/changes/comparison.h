/* Compares two runs (docs/replication.md). Counts say whether a solution's work changed. Its time is taken
 * relative to an anchor's, so that a machine that was slower as a whole changes nothing. */
#pragma once

#include "bench/compare/changes/changes.h"

#define DEFAULT_THRESHOLD 0.05

typedef enum {
    CONCLUSION_WORSE,
    CONCLUSION_MIXED,
    CONCLUSION_BETTER,
    CONCLUSION_UNSURE,
    CONCLUSION_NO_CHANGE,
    CONCLUSION_NOTHING_COMPARED, /* The runs share no timed point, and nothing else shows a change. */
} Conclusion;

/* Both analyses must outlive the result. */
Comparison compare_runs(const Analysis *before, const Analysis *after, double threshold);
void comparison_clear(Comparison *comparison);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Comparison, comparison_clear)

Conclusion conclusion_of(const Comparison *comparison);

static inline bool is_worse(const Comparison *comparison) {
    return conclusion_of(comparison) <= CONCLUSION_MIXED;
}
