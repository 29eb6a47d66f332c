/* Counts a family of a problem with several sizes, along one size at a time. */
#pragma once

#include "bench/measure/counters/family_count.h"

/* Adds to `sweeps`, which is of SweepTallies. It adds nothing if the problem has one size. */
bool count_family_sweeps(const FamilyCount *curve, GArray *sweeps, GError **error);
