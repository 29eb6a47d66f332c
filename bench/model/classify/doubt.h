/* What the groups that a power does not explain say against it. */
#pragma once

#include "bench/model/classify/classed_groups.h"

/* Whether they may hide a higher class, or the power's logarithm may be none. */
bool is_in_doubt(const ClassedGroups *all, const Complexity *power);
/* Whether what `power` does not cover has outgrown it. */
bool is_outgrown(const ClassedGroups *all, const Complexity *power, Extent extent);
/* The degree of a power that is in doubt only as to its logarithms, or else 0. */
int32_t rough_degree(const ClassedGroups *all, const Complexity *power);
/* How many times as much as `power` predicts the own groups that it does not cover have risen. It is NaN if
 * there are none. */
double own_excess(const ClassedGroups *all, const Complexity *power);
