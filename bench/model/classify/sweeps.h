/* The class in several sizes, from the sweeps of a profile (docs/method.md, "Classes"). */
#pragma once

#include "bench/model/classify/groups.h"

/* The class of all code in one size, with the others held, and the products that its groups show. */
typedef struct SweptCounts SweptCounts;

SweptCounts *swept_counts_new(const Profile *profile, const NamedSizes *sizes);
void swept_counts_free(SweptCounts *swept);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SweptCounts, swept_counts_free)

/* `together` is the class of `curve`, the profile itself, on which all sizes grow. The result keeps the rest
 * of it. */
Complexity class_in_sizes(const SweptCounts *swept, const ClassedGroups *curve, Complexity together);
/* With `by_trace`, a Python line goes by how often it ran, without the interpreter's instructions. */
Complexity line_class_in_sizes(const SweptCounts *swept, int32_t line, bool by_trace);
