/* The sweeps of a profile by their sizes, and one group on all of them. */
#pragma once

#include "bench/model/classify/classed_groups.h"
#include "bench/model/classify/difference.h"

/* Any of the sweeps can be null. */
typedef struct {
    size_t size_count;
    const Sweep *alone[MAX_NAMED_SIZES];
    /* These go by the swept size, and then by the lowered one. */
    const Sweep *lowered[MAX_NAMED_SIZES][MAX_NAMED_SIZES];
    const Sweep *together;
} SweepSet;

/* It is false unless each size has its sweep alone, and one with each other size lowered. */
bool find_sweeps(const Profile *profile, size_t size_count, SweepSet *sweeps);

/* Each function below needs a complete set. */

const GArray *list_in(const Sweep *sweep, GroupList list);
const Group *group_on(const Sweep *sweep, GroupPlace place);
/* What the size `lowered` adds to the group, as the size `swept` grows. */
Difference difference_at(const SweepSet *sweeps, GroupPlace place, size_t swept, size_t lowered);
/* Whether most of what the group gains on that size's sweep is lost when another size is lowered. */
bool grows_through_others(const SweepSet *sweeps, GroupPlace place, size_t swept);
/* Whether the first group never runs more often than the second, and needs each size that the second needs.
 */
bool stays_inside(const SweepSet *sweeps, GroupPlace inner, GroupPlace outer);
