/* Arranges a chart's panels on a sheet of its medium. */
#pragma once

#include "bench/chart/chart.h"

/* The chart must have a panel. */
Figure figure_of_chart(Chart *chart);
