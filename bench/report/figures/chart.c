#include "bench/report/figures/chart.h"

/* gnuplot's arithmetic overflows on values far beyond this. */
#define LARGEST_VALUE 1e100
/* A logarithmic axis spans at least this factor. A narrower one would magnify noise into a trend. */
#define LEAST_LOG_SPAN 3.0
/* A linear axis stretches by at most this factor to show a limit. More would flatten every curve. */
#define MOST_LINEAR_STRETCH 3.0
/* An axis makes room for a projection's band up to this multiple of its value. */
#define MOST_PROJECTED_RANGE 10.0
/* A range exceeds its data by this share at each end, and by the second above a limit, for its label. */
#define MARGIN 0.04
#define LABEL_MARGIN 0.11
/* An exponential solution gets no further than this N, and a polynomial one goes far beyond it. */
enum { LARGEST_LINEAR_N = 100 };
/* A straight line across a wider step of x could lie far from the true curve, and cross others that it does
 * not. */
enum { WIDEST_JOINED_STEP = 16 };

static const Span NO_SPAN = {.first = INFINITY, .last = -INFINITY};

static void curve_clear(Curve *curve) {
    g_array_unref(curve->points);
}

static void panel_clear(Panel *panel) {
    g_array_unref(panel->curves);
    g_array_unref(panel->limits);
}

Chart chart_new(Text name) {
    const Chart chart = {
        .name = name, .x_column = "n", .panels = ARRAY_OF(Panel), .categories = ARRAY_OF(Text)};
    g_array_set_clear_func(chart.panels, (GDestroyNotify)panel_clear);
    return chart;
}

void chart_clear(Chart *chart) {
    g_clear_pointer(&chart->panels, g_array_unref);
    g_clear_pointer(&chart->categories, g_array_unref);
}

Panel *chart_add_panel(Chart *chart, Text title, Axis x, Axis y) {
    if (chart->linear) {
        x.scale = SCALE_LINEAR;
        y.scale = y.scale == SCALE_LOG ? SCALE_FROM_ZERO : y.scale;
    }
    const Panel panel = {
        .title = title, .x = x, .y = y, .curves = ARRAY_OF(Curve), .limits = ARRAY_OF(Limit)};
    g_array_set_clear_func(panel.curves, (GDestroyNotify)curve_clear);
    PUSH(Panel, chart->panels, panel);
    return &LAST(Panel, chart->panels);
}

Curve *panel_add_curve(Panel *panel, Text name, int32_t style, Text label) {
    PUSH(Curve, panel->curves,
         {.name = name, .style = style, .label = label, .points = ARRAY_OF(ChartPoint)});
    return &LAST(Curve, panel->curves);
}

void panel_add_limit(Panel *panel, Orientation orientation, double at, Text label) {
    PUSH(Limit, panel->limits, {.orientation = orientation, .at = at, .label = label});
}

static bool can_show(const Axis *axis, double value) {
    return fabs(value) < LARGEST_VALUE && (axis->scale != SCALE_LOG || value > 1 / LARGEST_VALUE);
}

static void drop_final_gaps(const Curve *curve) {
    while (curve->points->len > 0 && LAST(ChartPoint, curve->points).kind == POINT_GAP) {
        g_array_set_size(curve->points, curve->points->len - 1);
    }
}

bool curve_add(const Panel *panel, Curve *curve, PointKind kind, double x, Estimate y) {
    const double previous_x = curve->points->len > 0 ? LAST(ChartPoint, curve->points).x : NAN;
    const bool is_far = kind == POINT_MEASURED && previous_x > 0 && x > WIDEST_JOINED_STEP * previous_x;
    if (is_far || !can_show(&panel->y, y.value)) {
        PUSH(ChartPoint, curve->points, {.kind = POINT_GAP, .x = NAN, .y = NO_ESTIMATE});
    }
    if (!can_show(&panel->y, y.value)) {
        return false;
    }
    /* An interval with a lower end alone has its upper end beyond a limit, so it runs off the top. */
    const bool has_interval = can_show(&panel->y, y.low);
    if (!has_interval) {
        y.low = y.high = NAN;
    } else if (!can_show(&panel->y, y.high)) {
        y.high = INFINITY;
    }
    /* A gap lies between two measurements. Whatever else follows belongs to the piece before it. */
    if (kind != POINT_MEASURED) {
        drop_final_gaps(curve);
    }
    PUSH(ChartPoint, curve->points, {.kind = kind, .x = x, .y = y});
    return true;
}

bool curve_has(const Curve *curve, PointKind kind) {
    FOR_EACH (const ChartPoint, point, curve->points) {
        if (point->kind == kind) {
            return true;
        }
    }
    return false;
}

static void widen(Span *span, double value) {
    if (isfinite(value)) {
        *span = (Span){.first = fmin(span->first, value), .last = fmax(span->last, value)};
    }
}

static void widen_to_x(Span *span, const Curve *curve) {
    FOR_EACH (const ChartPoint, point, curve->points) {
        widen(span, point->x);
    }
}

Span x_span_of(const Curve *curve) {
    Span span = NO_SPAN;
    widen_to_x(&span, curve);
    return span;
}

void panel_add_level(Panel *panel, const char *name, double at, Text label) {
    Span span = NO_SPAN;
    FOR_EACH (const Curve, curve, panel->curves) {
        widen_to_x(&span, curve);
    }
    Curve *level = panel_add_curve(panel, text_of(name), STYLE_GUIDE, label);
    const double overhang = span.last > LARGEST_LINEAR_N ? 0 : 0.5;
    curve_add(panel, level, POINT_GUIDE, span.first - overhang, exactly(at));
    curve_add(panel, level, POINT_GUIDE, span.last + overhang, exactly(at));
}

/* Each piece before a gap becomes a curve of its own, so that the data needs no rows without a value. The
 * last piece keeps the entry in the key. */
static void split_at_gaps(const Panel *panel) {
    for (guint c = 0; c < panel->curves->len; c++) {
        const Curve *curve = &AT(Curve, panel->curves, c);
        drop_final_gaps(curve);
        guint gap = 0;
        while (gap < curve->points->len && AT(ChartPoint, curve->points, gap).kind != POINT_GAP) {
            gap++;
        }
        if (gap < curve->points->len) {
            const Curve piece = {.name = curve->name,
                                 .style = curve->style,
                                 .points =
                                     g_array_append_vals(ARRAY_OF(ChartPoint), curve->points->data, gap)};
            g_array_remove_range(curve->points, 0, gap + 1);
            g_array_insert_val(panel->curves, c, piece);
        }
    }
}

/* The result says whether anything in the panel was measured. */
static bool remove_empty_curves(const Panel *panel) {
    bool has_measurement = false;
    for (guint i = panel->curves->len; i > 0; i--) {
        const Curve *curve = &AT(Curve, panel->curves, i - 1);
        has_measurement |= curve_has(curve, POINT_MEASURED) || curve_has(curve, POINT_DOT);
        if (curve->points->len == 0) {
            g_array_remove_index(panel->curves, i - 1);
        }
    }
    return has_measurement;
}

static double position_on(const Axis *axis, double value) {
    return axis->scale == SCALE_LOG ? log(value) : value;
}

/* `top_limit` is the highest labelled line, or NaN. */
static void set_range(Axis *axis, Span data, double top_limit) {
    const double first = axis->scale == SCALE_FROM_ZERO ? 0 : position_on(axis, data.first);
    const double last = position_on(axis, data.last);
    double margin = last > first ? MARGIN * (last - first) : 1;
    if (axis->scale == SCALE_LOG) {
        margin = fmax(MARGIN * (last - first), (log(LEAST_LOG_SPAN) - (last - first)) / 2);
    }
    axis->min = first - margin;
    axis->max = fmax(last + margin, position_on(axis, top_limit) + LABEL_MARGIN * (last - first));
    if (axis->scale == SCALE_LOG) {
        axis->min = exp(axis->min);
        axis->max = exp(axis->max);
    }
}

static void set_x_range(const Chart *chart, Panel *panel) {
    Span data = NO_SPAN;
    FOR_EACH (const Panel, other, chart->panels) {
        FOR_EACH (const Curve, curve, other->curves) {
            if ((other == panel || chart->shares_axes) && curve->style != STYLE_GUIDE) {
                widen_to_x(&data, curve);
            }
        }
    }
    if (panel->x.scale == SCALE_SIZE) {
        panel->x.scale = data.last > LARGEST_LINEAR_N ? SCALE_LOG : SCALE_LINEAR;
    }
    set_range(&panel->x, data, NAN);
}

static void widen_to_y(Span *span, const Panel *panel) {
    FOR_EACH (const Curve, curve, panel->curves) {
        FOR_EACH (const ChartPoint, point, curve->points) {
            widen(span, point->y.value);
            widen(span, point->y.low);
            /* The range of a far projection can be so wide that it would flatten all that was measured. */
            widen(span, point->kind == POINT_PROJECTED
                            ? fmin(point->y.high, MOST_PROJECTED_RANGE * point->y.value)
                            : point->y.high);
        }
    }
}

static void set_y_range(const Chart *chart, Panel *panel) {
    Span data = NO_SPAN;
    FOR_EACH (const Panel, other, chart->panels) {
        if (chart->shares_axes ||
            (text_equal(other->y.title, panel->y.title) && other->group == panel->group)) {
            widen_to_y(&data, other);
        }
    }
    const double highest = panel->y.scale == SCALE_LOG ? INFINITY : MOST_LINEAR_STRETCH * data.last;
    double top_limit = NAN;
    FOR_EACH (const Limit, limit, panel->limits) {
        if (limit->orientation == LINE_HORIZONTAL && limit->at <= highest) {
            widen(&data, limit->at);
            top_limit = fmax(top_limit, limit->at);
        }
    }
    set_range(&panel->y, data, top_limit);
}

static void remove_hidden_limits(const Panel *panel) {
    for (guint i = panel->limits->len; i > 0; i--) {
        const Limit *limit = &AT(Limit, panel->limits, i - 1);
        const Axis *axis = limit->orientation == LINE_HORIZONTAL ? &panel->y : &panel->x;
        if (limit->at < axis->min || limit->at > axis->max) {
            g_array_remove_index(panel->limits, i - 1);
        }
    }
}

static void choose_label_end(const Panel *panel, Limit *limit) {
    const double height = position_on(&panel->y, panel->y.max) - position_on(&panel->y, panel->y.min);
    Span above = NO_SPAN;
    FOR_EACH (const Curve, curve, panel->curves) {
        FOR_EACH (const ChartPoint, point, curve->points) {
            const double distance =
                position_on(&panel->y, point->y.value) - position_on(&panel->y, limit->at);
            widen(&above, distance >= 0 && distance < 2 * LABEL_MARGIN * height
                              ? position_on(&panel->x, point->x)
                              : NAN);
        }
    }
    const double left = position_on(&panel->x, panel->x.min);
    const double right = position_on(&panel->x, panel->x.max);
    limit->is_labelled_right = right - above.last > above.first - left;
    limit->room = fmin(1, fmax(right - above.last, above.first - left) / (right - left));
}

bool chart_finish(Chart *chart) {
    for (guint i = chart->panels->len; i > 0; i--) {
        split_at_gaps(&AT(Panel, chart->panels, i - 1));
        if (!remove_empty_curves(&AT(Panel, chart->panels, i - 1))) {
            g_array_remove_index(chart->panels, i - 1);
        }
    }
    FOR_EACH (Panel, panel, chart->panels) {
        set_x_range(chart, panel);
        set_y_range(chart, panel);
        remove_hidden_limits(panel);
        FOR_EACH (Limit, limit, panel->limits) {
            choose_label_end(panel, limit);
        }
    }
    return chart->panels->len > 0;
}
