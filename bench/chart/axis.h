/* The ranges of axes, and where a value lies on one. */
#pragma once

#include "bench/chart/chart.h"

/* Gives every panel ranges that hold its points and horizontal lines, and removes the lines outside them. */
void chart_set_ranges(Chart *chart);

/* The result is 0 at the start of the axis and 1 at its end. */
double axis_fraction(const Axis *axis, double value);

/* Where a point of the data lies in a plot area of that size. */
Position position_in(const Panel *panel, Extent area, double x, double y);

typedef struct {
    Position from, to;
} Segment;

/* Where the line crosses a plot area of that size: from the left to the right, or from the bottom to the top.
 */
Segment segment_in(const Panel *panel, Extent area, const ReferenceLine *line);
