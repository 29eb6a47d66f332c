/* Ranges and ticks. */
#pragma once

#include "bench/chart/chart.h"

typedef struct {
    double at;
    Text label;
} Tick;

/* Gives every panel ranges that hold its marks and level rules, and drops the rules outside them. */
void chart_set_ranges(Chart *chart);

/* 0 at the axis' start and 1 at its end. */
double axis_share(const Axis *axis, double value);
/* Of Tick: at most about `most`, at round values. */
GArray *axis_ticks(const Axis *axis, int32_t most);
