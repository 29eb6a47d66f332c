/* What time alone can say of a solution that was not counted: exponential or polynomial, but never a degree,
 * since caches and compilers bend a time curve as much as another loop would. */
#pragma once

#include "bench/model/classify/complexity.h"
#include "bench/model/series.h"

Complexity class_by_time(const Run *run, const Series *times);
