#include "bench/chart/chart.h"

static void curve_clear(void *curve) {
    g_array_unref(((Curve *)curve)->marks);
}

static void panel_clear(void *panel) {
    g_array_unref(((Panel *)panel)->curves);
    g_array_unref(((Panel *)panel)->rules);
}

Chart chart_new(Text name) {
    const Chart chart = {.name = name, .panels = ARRAY_OF(Panel)};
    g_array_set_clear_func(chart.panels, panel_clear);
    return chart;
}

void chart_clear(Chart *chart) {
    g_clear_pointer(&chart->panels, g_array_unref);
}

static Axis axis_of(const Chart *chart, Scale scale, const char *title) {
    static const Scale LINEAR[] = {[SCALE_LOG_SIZE] = SCALE_WHOLE,
                                   [SCALE_LOG_NUMBER] = SCALE_AMOUNT,
                                   [SCALE_LOG_TIME] = SCALE_TIME,
                                   [SCALE_LOG_BYTES] = SCALE_BYTES};
    return (Axis){chart->linear && scale_is_log(scale) ? LINEAR[scale] : scale, .title = text_of(title)};
}

Panel *chart_add_panel(Chart *chart, Text title, const char *y_title, Scale x, Scale y) {
    PUSH(Panel, chart->panels,
         {title, axis_of(chart, x, "axis_size"), axis_of(chart, y, y_title), ARRAY_OF(Curve), ARRAY_OF(Rule),
          0});
    Panel *panel = &LAST(Panel, chart->panels);
    g_array_set_clear_func(panel->curves, curve_clear);
    return panel;
}

Curve *panel_add_curve(Panel *panel, Stroke stroke, int32_t style, Text label) {
    PUSH(Curve, panel->curves, {stroke, style, label, label, .marks = ARRAY_OF(Mark)});
    return &LAST(Curve, panel->curves);
}

static double shown(const Panel *panel, double value) {
    return fabs(value) < 1e100 && (value > 1e-100 || !scale_is_log(panel->y.scale)) ? value : NAN;
}

void curve_add(const Panel *panel, Curve *curve, double x, Estimate y) {
    const Estimate kept = {shown(panel, y.value), shown(panel, y.low), shown(panel, y.high)};
    if (curve->marks->len > 0 || !isnan(kept.value)) {
        PUSH(Mark, curve->marks, {x, isnan(kept.value) ? NO_ESTIMATE : kept});
    }
}

void chart_prune(Chart *chart) {
    for (guint p = chart->panels->len; p > 0; p--) {
        GArray *curves = AT(Panel, chart->panels, p - 1).curves;
        bool has_measurement = false;
        for (guint c = curves->len; c > 0; c--) {
            const Curve *curve = &AT(Curve, curves, c - 1);
            while (curve->marks->len > 0 && isnan(LAST(Mark, curve->marks).y.value)) {
                g_array_set_size(curve->marks, curve->marks->len - 1);
            }
            has_measurement = has_measurement || (curve->stroke <= STROKE_SINGLE && curve->marks->len > 0);
            if (curve->marks->len == 0) {
                g_array_remove_index(curves, c - 1);
            }
        }
        if (!has_measurement) {
            g_array_remove_index(chart->panels, p - 1);
        }
    }
}
