/* Places a panel's labels at the ends of their lines, clear of the lines and of each other. Lengths are in
 * points, from the lower left corner of the plot area. */
#pragma once

#include "bench/report/chart.h"

#define LABEL_LINE_HEIGHT 11.0
#define LABEL_GAP 9.0 /* between the plot area and the labels in its right margin */

enum { STYLE_QUIET = -1 }; /* for what belongs to no contestant */

typedef struct {
    Text text, detail;
    int32_t style;
    double x, y; /* the left end of the first line, at half its height */
    bool led;    /* a thin line leads to it from here: */
    double from_x, from_y;
} Label;

/* The room that the widest label needs. */
double widest_label(const Panel *panel);
/* Of Label. */
GArray *place_labels(const Panel *panel, double width, double height);
