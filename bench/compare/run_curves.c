#include "bench/compare/run_curves.h"

#include "bench/base/template.h"
#include "bench/chart/layout.h"

/* Sizes that span a wider factor than this need a logarithmic axis. */
enum { WIDEST_LINEAR_SPAN = 12 };
/* A straight line across a wider step of N could cross the other run's curve where the true ones do not. */
enum { WIDEST_JOINED_STEP = 16 };
/* On a logarithmic axis, two lines that differ by less than this share look like one. */
#define HIDDEN_DIFFERENCE 0.02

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

static int32_t style_of(const RunCurve *run) {
    return run->place == 0 ? STYLE_QUIET : run->result->solution->style + run->place - 1;
}

/* Whether the series has the first run's values, so that a line through them would hide that run's line. */
static bool repeats(const Series *series, const Series *first) {
    FOR_EACH (const Point, point, series->points) {
        const Point *match = measured_at(first, point->n);
        if (is_measured(point) && match &&
            fabs(point->value.value / match->value.value - 1) > HIDDEN_DIFFERENCE) {
            return false;
        }
    }
    return series != first;
}

static void add_points(const Panel *panel, Curve *curve, const FamilyResult *result, MeasureId measure) {
    int64_t previous_n = 0;
    FOR_EACH (const Point, point, result->of[measure].points) {
        if (!is_measured(point) || !may_compete(&result->fault, point->n)) {
            continue;
        }
        if (previous_n > 0 && point->n / previous_n > WIDEST_JOINED_STEP) {
            curve_add(panel, curve, (double)previous_n + 1, NO_ESTIMATE);
        }
        curve_add(panel, curve, (double)point->n, point->value);
        previous_n = point->n;
    }
}

Axis size_axis_between(int64_t first_n, int64_t last_n) {
    return (Axis){.scale = last_n / first_n > WIDEST_LINEAR_SPAN ? SCALE_LOG_SIZE : SCALE_INTEGER,
                  .title = SAY("axis_run_size")};
}

void add_run_curves(Chart *chart, Text title, const GArray *curves, MeasureId measure) {
    int32_t measured = 0;
    int64_t first_n = INT32_MAX;
    int64_t last_n = 0;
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
    Panel *panel = chart_add_panel(chart, title, size_axis_between(first_n, last_n), axis_of(measure));
    panel->group = (int32_t)chart->panels->len;
    FOR_EACH (const RunCurve, run, curves) {
        const bool hides = repeats(&run->result->of[measure], &AT(RunCurve, curves, 0).result->of[measure]);
        Curve *curve = panel_add_curve(panel, hides ? CURVE_DOTS : CURVE_MEASURED, style_of(run), run->label);
        add_points(panel, curve, run->result, measure);
    }
}

void add_chart_figure(GArray *figures, Chart *chart, Text alt, Text caption) {
    chart_prune(chart);
    if (chart->panels->len > 0) {
        Figure figure = figure_of_chart(chart);
        figure.alt = alt;
        figure.caption = caption;
        chart->page.medium = MEDIUM_PHONE;
        figure.for_phone = g_new(Figure, 1);
        *figure.for_phone = figure_of_chart(chart);
        PUSH(Figure, figures, figure);
    }
}
