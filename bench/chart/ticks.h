/* The ticks of an axis. */
#pragma once

#include "bench/chart/chart.h"

typedef struct {
    double at;
    Text label;
} Tick;

/* Of Tick, in ascending order. They are at round values, and there are at most about `most`. */
GArray *axis_ticks(const Axis *axis, int32_t most);
