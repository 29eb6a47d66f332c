/* How the bytes of each holder grow along one sweep. */
#pragma once

#include "bench/model/classify/classed_groups.h"

/* It has a group for each of the sweep's, in the same order, whose curve is what it gained since the first
 * size. Clear it with classed_groups_clear. */
ClassedGroups classed_holders(const Profile *sweep);

/* The highest class of the holders. It is unknown if those without a class outgrow it. */
Complexity class_of_holders(const ClassedGroups *holders);
