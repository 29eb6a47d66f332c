/* A row of log N values beside a header of 40 bytes leaves the logarithm a small share, which a fit
 * overlooks. But each doubling of N then adds about the same to the price of a row. */
#pragma once

#include "bench/model/classify/curve.h"

/* A container may hold a text this many times. */
enum { COPIES_OF_TEXT = 3 };

/* Gives a whole power or an unknown class its logarithm if the curve shows one. A power becomes unknown if
 * the curve may have one. Any other class stays as it is. */
Complexity with_faint_logarithm(const Curve *curve, Complexity found);
