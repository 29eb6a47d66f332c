/* The class in several sizes, from the sweeps of a profile (docs/method.md, "Several sizes"). */
#pragma once

#include "bench/model/classify/groups.h"

/* The class of all code in one size, with the others held, and the products that its groups show. */
typedef struct SweptCounts SweptCounts;

/* `lines_go_by_trace` is that of the profile's own groups. */
SweptCounts *swept_counts_new(const Profile *profile, const NamedSizes *sizes, bool lines_go_by_trace);
void swept_counts_free(SweptCounts *swept);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SweptCounts, swept_counts_free)

/* `together` is the class of the profile itself, on which all sizes grow. The result keeps the rest of it. */
Complexity class_in_sizes(const SweptCounts *swept, Complexity together);
Complexity line_class_in_sizes(const SweptCounts *swept, int32_t line);
