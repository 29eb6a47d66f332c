/* Places a panel's labels at the ends of their curves, clear of the lines and of each other. Lengths are in
 * points, from the lower left corner of the plot area. */
#pragma once

#include "bench/chart/chart.h"

/* The room between the plot area and the labels in its right margin. */
#define LABEL_GAP 8.0

typedef struct {
    Paragraph text;
    int32_t style;
    Position at;     /* The left end of its first line, at half that line's height. */
    Position anchor; /* The point that it names. */
    bool has_leader; /* It is so far from its anchor that a thin line must join them. */
} Label;

/* The room that the panel's labels would take in its margin, in lines of at most that width. */
Extent labels_extent(const Panel *panel, double most_width);

/* Of Label. Those in the margin have lines of at most its width. */
GArray *place_labels(const Panel *panel, Extent area, double margin);
