#include "bench/chart/chart.h"

/* gnuplot's arithmetic overflows on values far beyond these. */
#define LARGEST_VALUE 1e100
#define SMALLEST_LOG_VALUE 1e-100

static void curve_clear(Curve *curve) {
    g_array_unref(curve->points);
}

static void panel_clear(Panel *panel) {
    g_array_unref(panel->curves);
    g_array_unref(panel->lines);
}

Chart chart_new(Text name) {
    const Chart chart = {.name = name, .panels = ARRAY_OF(Panel)};
    g_array_set_clear_func(chart.panels, (GDestroyNotify)panel_clear);
    return chart;
}

void chart_clear(Chart *chart) {
    g_clear_pointer(&chart->panels, g_array_unref);
}

static Scale linear_counterpart(Scale scale) {
    static const Scale LINEAR[] = {[SCALE_LOG_SIZE] = SCALE_INTEGER,
                                   [SCALE_LOG_NUMBER] = SCALE_AMOUNT,
                                   [SCALE_LOG_TIME] = SCALE_TIME,
                                   [SCALE_LOG_BYTES] = SCALE_BYTES};
    return scale_is_log(scale) ? LINEAR[scale] : scale;
}

Panel *chart_add_panel(Chart *chart, Text title, Axis x, Axis y) {
    if (chart->linear) {
        x.scale = linear_counterpart(x.scale);
        y.scale = linear_counterpart(y.scale);
    }
    const Panel panel = {
        .title = title, .x = x, .y = y, .curves = ARRAY_OF(Curve), .lines = ARRAY_OF(ReferenceLine)};
    g_array_set_clear_func(panel.curves, (GDestroyNotify)curve_clear);
    PUSH(Panel, chart->panels, panel);
    return &LAST(Panel, chart->panels);
}

Curve *panel_add_curve(Panel *panel, CurveKind kind, int32_t style, Text label) {
    PUSH(Curve, panel->curves,
         {.kind = kind, .style = style, .name = label, .label = label, .points = ARRAY_OF(ChartPoint)});
    return &LAST(Curve, panel->curves);
}

void panel_remove_last_curve(Panel *panel) {
    g_array_remove_index(panel->curves, panel->curves->len - 1);
}

void panel_add_line(Panel *panel, Orientation orientation, double at, Text label) {
    PUSH(ReferenceLine, panel->lines, {.orientation = orientation, .at = at, .label = label});
}

static double drawable_or_nan(const Axis *axis, double value) {
    const bool too_small = scale_is_log(axis->scale) && value <= SMALLEST_LOG_VALUE;
    return too_small || fabs(value) >= LARGEST_VALUE ? NAN : value;
}

bool curve_add(const Panel *panel, Curve *curve, double x, Estimate y) {
    const Estimate drawable = {.value = drawable_or_nan(&panel->y, y.value),
                               .low = drawable_or_nan(&panel->y, y.low),
                               .high = drawable_or_nan(&panel->y, y.high)};
    if (!isnan(drawable.value)) {
        PUSH(ChartPoint, curve->points, {.x = x, .y = drawable});
    } else if (curve->points->len > 0) {
        PUSH(ChartPoint, curve->points, {.x = x, .y = NO_ESTIMATE});
    }
    return !isnan(drawable.value);
}

static void remove_final_gap(const Curve *curve) {
    while (curve->points->len > 0 && isnan(LAST(ChartPoint, curve->points).y.value)) {
        g_array_remove_index(curve->points, curve->points->len - 1);
    }
}

static void remove_empty_curves(const Panel *panel) {
    for (guint i = panel->curves->len; i > 0; i--) {
        const Curve *curve = &AT(Curve, panel->curves, i - 1);
        remove_final_gap(curve);
        if (curve->points->len == 0) {
            g_array_remove_index(panel->curves, i - 1);
        }
    }
}

static bool has_measurement(const Panel *panel) {
    FOR_EACH (const Curve, curve, panel->curves) {
        if (curve->kind == CURVE_MEASURED || curve->kind == CURVE_DOTS) {
            return true;
        }
    }
    return false;
}

void chart_prune(Chart *chart) {
    for (guint i = chart->panels->len; i > 0; i--) {
        const Panel *panel = &AT(Panel, chart->panels, i - 1);
        remove_empty_curves(panel);
        if (!has_measurement(panel)) {
            g_array_remove_index(chart->panels, i - 1);
        }
    }
}
