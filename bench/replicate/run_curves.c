#include "bench/replicate/run_curves.h"

#include "bench/base/template.h"
#include "bench/chart/layout.h"

/* Sizes that span a wider factor than this need a logarithmic axis. */
enum { WIDEST_LINEAR_SPAN = 12 };

static Axis axis_of(MeasureId measure) {
    switch (measure) {
    case MEASURE_INSTRUCTIONS:
        return (Axis){.scale = SCALE_LOG_NUMBER, .title = SAY("axis_run_instructions")};
    case MEASURE_MEMORY:
        return (Axis){.scale = SCALE_LOG_BYTES, .title = SAY("axis_run_memory")};
    default:
        return (Axis){.scale = SCALE_LOG_TIME, .title = SAY("axis_run_time")};
    }
}

void add_run_curves(Chart *chart, Text title, const GArray *curves, MeasureId measure) {
    int32_t measured = 0;
    int32_t first_n = INT32_MAX;
    int32_t last_n = 0;
    FOR_EACH (const RunCurve, curve, curves) {
        const Series *series = &curve->result->of[measure];
        if (largest_measured(series) && largest_measured(series)->value.value > 0) {
            measured++;
            first_n = MIN(first_n, AT(Point, series->points, 0).n);
            last_n = MAX(last_n, largest_measured(series)->n);
        }
    }
    if (measured < 2) {
        return;
    }
    const Axis sizes = {.scale = last_n / first_n > WIDEST_LINEAR_SPAN ? SCALE_LOG_SIZE : SCALE_INTEGER,
                        .title = SAY("axis_run_size")};
    Panel *panel = chart_add_panel(chart, title, sizes, axis_of(measure));
    panel->group = (int32_t)chart->panels->len;
    FOR_EACH (const RunCurve, run, curves) {
        Curve *curve = panel_add_curve(panel, CURVE_MEASURED, run->style, run->label);
        FOR_EACH (const Point, point, run->result->of[measure].points) {
            if (is_measured(point) && may_compete(&run->result->fault, point->n)) {
                curve_add(panel, curve, point->n, point->value);
            }
        }
    }
}

void add_chart_figure(GArray *figures, Chart *chart, Text alt, Text caption) {
    chart_prune(chart);
    if (chart->panels->len > 0) {
        Figure figure = figure_of_chart(chart);
        figure.alt = alt;
        figure.caption = caption;
        PUSH(Figure, figures, figure);
    }
}
