/* How a curve grows beyond a power, where it scatters or bends too much for a close fit. */
#pragma once

#include "bench/model/classify/curve.h"

/* What outgrows a class by more logarithms has taken to other code. */
#define STEEPEST_SORT 4.0

/* Whether it is exactly a polynomial that bends down, as (N − K + 1) K does in K. Its highest terms then only
 * take away, so `degree` is set to that of the power which it starts out as. */
bool is_cut_by_bound(const Curve *curve, int32_t *degree);
/* Whether the curve has come to follow `power` at its largest sizes, scatters around it, or falls behind it.
 */
bool keeps_within(const Curve *curve, const Complexity *power);
/* Whether it loses about a logarithm or more on `power` over its larger sizes. */
bool falls_behind(const Curve *curve, const Complexity *power);
/* Whether it outgrows `power` at its middle sizes and at its larger ones, by at most so many logarithms. */
bool outgrows_steadily(const Curve *curve, const Complexity *power, double most);
/* Whether it outgrows `power` as the inner loop of a sort does: steeply at first, and then by a few
 * logarithms. */
bool outgrows_like_a_sort(const Curve *curve, const Complexity *power);
/* Whether it gains about one logarithm on `power` all along a wide range, as no change of habit does. */
bool gains_a_logarithm(const Curve *curve, const Complexity *power);
