/* Recognises counts that multiply each time N goes up by one. */
#pragma once

#include "bench/model/classify/curve.h"

/* Exponential, with its factor, if the factor is steady. Factorial if the factor itself grows as N does.
 * Otherwise unknown. */
Complexity explosive_class(const Curve *curve);

/* Whether the counts rise so slowly at the largest sizes that only a polynomial can be behind them. */
bool rises_like_a_polynomial(const Curve *curve);
