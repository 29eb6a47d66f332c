/* Puts what is inside one panel's frame on the sheet: curves, rules and their labels. */
#pragma once

#include "bench/chart/labels.h"

typedef struct {
    double left, bottom;
    Extent size;
} Frame;

/* Places in COLOURS and MARKERS of plots/style.gp. */
typedef struct {
    int32_t colour, marker;
} Look;

/* A style keeps its own look, but for a colour or marker that another in the panel has taken. */
Look look_in(const Panel *panel, int32_t style);

/* `number` counts from 1. `margin` is the width that labels have to the right of the frame. */
void plot_panel(Sheet *sheet, const Panel *panel, guint number, Frame frame, double margin);
