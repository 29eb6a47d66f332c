/* Recognises counts that grow as a power of N, with or without a logarithm. */
#pragma once

#include "bench/model/classify/curve.h"

/* Whether the counts at the largest sizes are exactly a polynomial in N. If so, `degree` is set. */
bool is_exact_polynomial(const Curve *curve, int32_t *degree);

/* The class whose curve fits the largest sizes within `tolerance`, which is a share, and clearly better than
 * any other class. The result is unknown if there is none. With `may_be_reading`, a logarithm that the
 * length of the input or output explains as well is left out, since longer numbers take longer to read. */
CurveClass fitted_power(const Curve *curve, double tolerance, bool may_be_reading);
/* Whether some class fits within the tolerance, and all that fit about as well are higher than `power`. They
 * need not be told apart. */
bool fits_only_beyond(const Curve *curve, double tolerance, const Complexity *power);
