/* The class of each group of instructions in a profile, and the class that several groups have together. */
#pragma once

#include "bench/model/classify/classed_groups.h"

/* Takes the `size_count` sizes from the place `first_size` on. There must be at least one. */
ClassedGroups classed_groups(const Profile *profile, size_t first_size, size_t size_count);
/* The same counts, classed as if they were of other sizes. Those must outlive the result. */
ClassedGroups classed_groups_at(const ClassedGroups *all, const ProfileSize *sizes);
void classed_groups_clear(ClassedGroups *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClassedGroups, classed_groups_clear)

/* This sorts ClassedGroup from the lowest class to the highest. */
int compare_by_class(const void *one, const void *other);
/* The class of one of a profile's groups or lines, over all of its sizes. */
CurveClass class_of_group(const Profile *profile, const Group *group);
/* It is null for a group of the start-up. */
const ClassedGroup *classed_group_at(const ClassedGroups *all, GroupPlace place);
/* The class of the fastest-growing groups that can be believed, and their busiest line. It is polynomial or
 * unknown if what no class explains grows faster still. */
Complexity joint_class(const ClassedGroups *all);
/* Polynomial if the total rises slowly enough, and otherwise unknown. */
ClassKind coarse_kind(const ClassedGroups *all);
