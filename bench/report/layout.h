/* Turns a figure into the two files that gnuplot draws it from. */
#pragma once

#include "bench/report/chart.h"
#include "bench/store/run.h"

typedef struct {
    Text name;
    Text note;
    GString *script; /* NAME.gp: this run's values, then plots/NAME.gp */
    GString *data;   /* NAME.dat */
} Figure;

void figure_clear(Figure *figure);

/* The chart must have a panel. */
Figure figure_of_chart(Chart *chart);
/* The run must have visits. */
Figure figure_of_visits(const Run *run);
