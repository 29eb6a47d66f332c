/* Arranges a chart's panels in a grid, and draws their titles and axes. */
#pragma once

#include "bench/chart/chart.h"

/* The chart must have a panel. The caller gives the figure its caption and its alt text. */
Figure figure_of_chart(Chart *chart);
