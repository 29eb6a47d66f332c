/* Keeps a class from saying more than the counted sizes show. */
#pragma once

#include "bench/model/classify/groups.h"

/* A range is short if it ends below this N. The logarithms of the corpus can be read from there on. */
enum { LONG_RANGE_N = 48 };

/* The joint class of all of a profile's groups. It is coarse, and has `range_is_short`, if another class
 * explains the same counts. */
Complexity class_within_range(const ClassedGroups *all);
