/* Units of time in the chosen language. */
#pragma once

#include "bench/base/units.h"

/* Joins a number that is already text to its unit: "12 ms", "1 day", "3 days". */
Text number_with_unit(Text number, Unit unit);
