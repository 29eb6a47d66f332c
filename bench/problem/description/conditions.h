/* Completes the bounds of a description that has been read. Whatever its lists and columns need of the single
 * numbers becomes a condition: N distinct values need a range of N. Once the single numbers keep every
 * condition, the rest of an input can always be made. */
#pragma once

#include "bench/problem/description/structure.h"

bool derive_conditions(Description *description, GError **error);
