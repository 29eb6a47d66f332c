/* Puts what is inside one panel's frame on the canvas: its curves, its reference lines and their labels. */
#pragma once

#include "bench/chart/chart.h"

/* The plot area of a panel. */
typedef struct {
    double left, bottom;
    Extent size;
    double margin; /* The width that labels have to the right of it. */
} Frame;

/* Places in COLOURS and in the markers of plots/style.gp. */
typedef struct {
    int32_t colour, marker;
} Look;

/* A style keeps its own colour and marker, unless an earlier curve of the panel has taken one of them. */
Look look_in(const Panel *panel, int32_t style);

/* `number` counts the panels from 1. */
void plot_panel(Canvas *canvas, const Panel *panel, int32_t number, Frame frame);
