/* Writes a chart down as the settings and the CSV file that plots/panels.gp and its own script read. */
#pragma once

#include "bench/report/figures/chart.h"

/* Finishes the chart. The figure has no script if nothing in the chart was measured. */
Figure figure_of_chart(Chart *chart);
