/* The holders of one profile's memory on all of its sweeps, and their classes in the problem's sizes. */
#pragma once

#include "bench/model/classify/classed_groups.h"

/* A holder is known by its place among the groups, which is the same on every sweep. */
typedef struct {
    const NamedSizes *names;
    size_t size_count;
    const GArray *sweeps;
    const Sweep *curve;                  /* All sizes grow on it. It is null if nothing was recorded. */
    const Sweep *alone[MAX_NAMED_SIZES]; /* With one size, this is the curve. Any of them can be null. */
    ClassedGroups on_curve, on_alone[MAX_NAMED_SIZES];
} Holdings;

Holdings holdings_of(const Profile *profile, const NamedSizes *names);
void holdings_clear(Holdings *holdings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Holdings, holdings_clear)

/* The class of all holders together. It is never CLASS_POLYNOMIAL. */
Complexity class_of_holdings(const Holdings *holdings);
/* It is false unless the holder has a power in each size, and they are clearly a sum or a product. The class
 * of the holdings must be a power. */
bool terms_of_holder(const Holdings *holdings, guint holder, Terms *terms);
