#include "bench/chart/axis.h"

#include "bench/base/units.h"

/* The share of its range that an axis gets as a margin at each end. */
#define X_PADDING 0.04
#define Y_PADDING (1.5 * X_PADDING)
/* A logarithmic axis spans at least this factor. A narrower one would magnify noise into a trend. */
#define LEAST_LOG_SPAN 3.0
/* A linear axis stretches by at most this factor to show a line. More would flatten every curve. */
#define MOST_LINEAR_STRETCH 3.0
/* Panels share their x range only if their curves end within this factor of each other. */
#define MOST_SHARED_X_RATIO 4.0

/* An unknown value changes nothing. */
static void extend_to(Axis *axis, double value) {
    axis->min = fmin(axis->min, value);
    axis->max = fmax(axis->max, value);
}

static void extend_to_x_values(Axis *axis, const Panel *panel) {
    FOR_EACH (const Curve, curve, panel->curves) {
        FOR_EACH (const ChartPoint, point, curve->points) {
            extend_to(axis, point->x);
        }
    }
}

static void extend_to_y_values(Axis *axis, const Panel *panel) {
    FOR_EACH (const Curve, curve, panel->curves) {
        FOR_EACH (const ChartPoint, point, curve->points) {
            extend_to(axis, point->y.value);
            extend_to(axis, point->y.low);
            extend_to(axis, point->y.high);
        }
    }
}

static void extend_to_horizontal_lines(Axis *axis, const Panel *panel) {
    const double highest = scale_is_log(axis->scale) ? INFINITY : MOST_LINEAR_STRETCH * axis->max;
    FOR_EACH (const ReferenceLine, line, panel->lines) {
        if (line->orientation == LINE_HORIZONTAL && line->at <= highest) {
            extend_to(axis, line->at);
        }
    }
}

static void pad_log_axis(Axis *axis, double padding) {
    const double span = axis->max / axis->min;
    const double factor = fmax(pow(span, padding), sqrt(LEAST_LOG_SPAN / span));
    axis->min /= factor;
    axis->max *= factor;
}

static void pad_linear_axis(Axis *axis, double padding) {
    const bool starts_at_zero = axis->scale >= SCALE_PERCENT;
    if (starts_at_zero) {
        axis->min = 0;
    }
    const double margin = axis->max > axis->min ? (axis->max - axis->min) * padding : 1;
    axis->min -= starts_at_zero ? margin / 2 : margin;
    axis->max += margin;
}

static void pad(Axis *axis, double padding) {
    if (scale_is_log(axis->scale)) {
        pad_log_axis(axis, padding);
    } else if (axis->scale == SCALE_CATEGORIES) {
        /* The labels of the outer categories need room beside their dots. */
        axis->min -= 0.7;
        axis->max += 0.4;
    } else {
        pad_linear_axis(axis, padding);
    }
}

static double largest_x(const Panel *panel) {
    Axis x = {.min = NAN, .max = NAN};
    extend_to_x_values(&x, panel);
    return x.max;
}

/* A panel that goes on to a far larger x would squeeze the other's curves into a corner. */
static bool share_x_range(const Chart *chart, const Panel *one, const Panel *other) {
    if (one == other || chart->in_triples) {
        return true;
    }
    const double ratio = largest_x(one) / largest_x(other);
    return panels_are_alike(one, other) && fmax(ratio, 1 / ratio) < MOST_SHARED_X_RATIO;
}

static void set_ranges(const Chart *chart, Panel *panel) {
    panel->x.min = panel->x.max = panel->y.min = panel->y.max = NAN;
    FOR_EACH (const Panel, other, chart->panels) {
        if (share_x_range(chart, other, panel)) {
            extend_to_x_values(&panel->x, other);
        }
        if (panels_are_alike(other, panel)) {
            extend_to_y_values(&panel->y, other);
        }
    }
    extend_to_horizontal_lines(&panel->y, panel);
    /* An axis that reaches hours has no tick between a millisecond and a second, so its low end needs one. */
    if (panel->y.scale == SCALE_LOG_TIME && panel->y.max > HOUR_NS) {
        extend_to(&panel->y, MILLISECOND_NS);
    }
    pad(&panel->x, X_PADDING);
    pad(&panel->y, Y_PADDING);
}

static void remove_lines_out_of_range(const Panel *panel) {
    for (guint i = panel->lines->len; i > 0; i--) {
        const ReferenceLine *line = &AT(ReferenceLine, panel->lines, i - 1);
        const Axis *axis = line->orientation == LINE_VERTICAL ? &panel->x : &panel->y;
        const bool in_range = line->at > axis->min && line->at < axis->max;
        if (!in_range) {
            g_array_remove_index(panel->lines, i - 1);
        }
    }
}

void chart_set_ranges(Chart *chart) {
    FOR_EACH (Panel, panel, chart->panels) {
        set_ranges(chart, panel);
        remove_lines_out_of_range(panel);
    }
}

double axis_fraction(const Axis *axis, double value) {
    if (scale_is_log(axis->scale)) {
        return log(value / axis->min) / log(axis->max / axis->min);
    }
    return (value - axis->min) / (axis->max - axis->min);
}

Position position_in(const Panel *panel, Extent area, double x, double y) {
    return (Position){axis_fraction(&panel->x, x) * area.width, axis_fraction(&panel->y, y) * area.height};
}

Segment segment_in(const Panel *panel, Extent area, const ReferenceLine *line) {
    if (line->orientation == LINE_VERTICAL) {
        const double x = axis_fraction(&panel->x, line->at) * area.width;
        return (Segment){.from = {x, 0}, .to = {x, area.height}};
    }
    const double y = axis_fraction(&panel->y, line->at) * area.height;
    return (Segment){.from = {0, y}, .to = {area.width, y}};
}
