/* Places a panel's labels at the ends of their lines, clear of the lines and of each other. Lengths are in
 * points, from the lower left corner of the plot area. */
#pragma once

#include "bench/chart/chart.h"

#define LABEL_GAP 8.0 /* between the plot area and the labels in its right margin */

typedef struct {
    Lines lines;
    int32_t style;
    double x, y; /* the left end of the first line, at half its height */
    bool led;    /* a thin line leads to it from here: */
    double from_x, from_y;
} Label;

typedef struct {
    double width, height;
} Extent;

/* What the panel's labels would take in its margin, with lines of at most that width. */
Extent labels_extent(const Panel *panel, double most_width);
/* Of Label. Those in the margin have lines of at most that width. */
GArray *place_labels(const Panel *panel, Extent plot, double margin);
