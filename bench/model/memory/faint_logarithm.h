/* A row of log N values beside a header of 40 bytes leaves the logarithm a small share, which a fit
 * overlooks. But each doubling of N then adds about the same to the price of a row. */
#pragma once

#include "bench/model/classify/curve.h"

/* The bytes that each further unit of N^degree took, between two sizes. */
double price_between(const Curve *curve, int32_t degree, size_t from, size_t to);

/* Gives a whole power or an unknown class its logarithm if the curve shows one. A power becomes unknown if
 * the curve may have one. Any other class stays as it is. */
Complexity with_faint_logarithm(const Curve *curve, Complexity found);
