/* Draws one solution as several runs measured it, with a curve for each run. */
#pragma once

#include "bench/chart/chart.h"
#include "bench/model/analysis.h"

typedef struct {
    const FamilyResult *result;
    Text label;
    int32_t place; /* From 0. The first run is grey, and the second has the solution's own colour. */
} RunCurve;

/* Adds a panel of time, instructions or memory against N.
 * `curves` is of RunCurve. Nothing is added unless two of them have that measure. */
void add_run_curves(Chart *chart, Text title, const GArray *curves, MeasureId measure);

/* Appends the chart to `figures`, unless it has nothing to show. */
void add_chart_figure(GArray *figures, Chart *chart, Text alt, Text caption);

/* An axis for N, which is logarithmic if the sizes lie far apart. */
Axis size_axis_between(int64_t first_n, int64_t last_n);
