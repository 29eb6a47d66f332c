#include "bench/report/axis.h"

#include "bench/base/units.h"

#define PADDING 0.04
#define LEAST_LOG_SPAN 3.0 /* a narrower axis would magnify noise into a trend */

static void include(Axis *axis, double value) {
    axis->min = fmin(axis->min, value);
    axis->max = fmax(axis->max, value);
}

static void include_panel(const Panel *panel, Axis *x, Axis *y) {
    FOR_EACH (const Curve, curve, panel->curves) {
        FOR_EACH (const Mark, mark, curve->marks) {
            include(x, mark->x);
            include(y, mark->y.value);
            include(y, mark->y.low);
            include(y, mark->y.high);
        }
    }
    FOR_EACH (const Rule, rule, panel->rules) {
        include(y, rule->vertical ? NAN : rule->at);
    }
}

static void pad(Axis *axis, double padding) {
    if (scale_is_log(axis->scale)) {
        const double span = axis->max / axis->min;
        const double factor = fmax(pow(span, padding), sqrt(LEAST_LOG_SPAN / span));
        axis->min /= factor;
        axis->max *= factor;
    } else {
        const double margin = axis->max > axis->min ? (axis->max - axis->min) * padding : 1;
        axis->min -= margin;
        axis->max += margin;
    }
}

void chart_set_ranges(Chart *chart) {
    FOR_EACH (Panel, panel, chart->panels) {
        panel->x.min = panel->x.max = panel->y.min = panel->y.max = NAN;
        FOR_EACH (const Panel, peer, chart->panels) {
            if (peer->kind == panel->kind) {
                include_panel(peer, &panel->x, &panel->y);
            }
        }
        include(&panel->y, panel->y.scale == SCALE_PERCENT ? 0 : NAN);
        pad(&panel->x, PADDING);
        pad(&panel->y, 2 * PADDING);
    }
}

double axis_share(const Axis *axis, double value) {
    return scale_is_log(axis->scale) ? log(value / axis->min) / log(axis->max / axis->min)
                                     : (value - axis->min) / (axis->max - axis->min);
}

/* Long numbers would run into the axis' title. */
static Text number_label(double value) {
    static const char *const SUPERSCRIPTS[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const int32_t power = value >= 1e4 ? (int32_t)lround(log10(value)) : 0;
    if (power == 0 || power > 99 || value != pow(10, power)) {
        return format_short(value, 6);
    }
    return text_format("10%s%s", power >= 10 ? SUPERSCRIPTS[power / 10] : "", SUPERSCRIPTS[power % 10]);
}

static Text tick_label(Scale scale, double value) {
    switch (scale) {
    case SCALE_LOG_TIME:
        return format_exact_duration(value);
    case SCALE_LOG_BYTES:
        return format_bytes(value, 4);
    case SCALE_PERCENT:
        return text_format("%.0f%%%%", 100 * value); /* gnuplot reads a tick's label as a format */
    case SCALE_WHOLE:
    case SCALE_LOG_SIZE:
        return text_format("%.0f", value);
    default:
        return number_label(value);
    }
}

static void add_tick(GArray *ticks, const Axis *axis, double value) {
    if (value >= axis->min && value <= axis->max) {
        PUSH(Tick, ticks, {value, tick_label(axis->scale, value)});
    }
}

static void add_even_ticks(GArray *ticks, const Axis *axis, int32_t most) {
    const bool whole = axis->scale == SCALE_WHOLE || axis->scale == SCALE_LOG_SIZE;
    const double least = fmax((axis->max - axis->min) / most, whole ? 1 : 0);
    const double decade = pow(10, floor(log10(least)));
    const double multiple = least / decade;
    /* Steps of 4 put the judges' sizes, 16 and 32, on the axis. */
    const double step = decade * (multiple <= 1            ? 1
                                  : multiple <= 2          ? 2
                                  : multiple <= 4 && whole ? 4
                                  : multiple <= 5          ? 5
                                                           : 10);
    for (int32_t i = 0; i <= most; i++) {
        add_tick(ticks, axis, (ceil(axis->min / step) + i) * step);
    }
}

/* Every stride-th power of the base, with the smallest stride that fits. */
static void add_powers(GArray *ticks, const Axis *axis, double base, const int32_t *strides, int32_t most) {
    const double powers = log(axis->max / axis->min) / log(base);
    while (strides[1] && powers / strides[0] > most) {
        strides++;
    }
    for (int32_t power = -30 * strides[0]; power <= 120; power += strides[0]) {
        add_tick(ticks, axis, pow(base, power));
    }
}

static void add_decimal_ticks(GArray *ticks, const Axis *axis, int32_t most) {
    static const double WITHIN_DECADE[] = {1, 2, 5};
    const double decades = log10(axis->max / axis->min);
    if (decades < 0.8) {
        add_even_ticks(ticks, axis, most - 2);
    } else if (3 * decades > most) {
        add_powers(ticks, axis, 10, (const int32_t[]){1, axis->scale == SCALE_LOG_TIME ? 3 : 2, 3, 6, 0},
                   most);
    } else {
        for (int32_t i = 0; i < 3 * (most + 1); i++) {
            const int32_t decade = i / 3;
            add_tick(ticks, axis, pow(10, floor(log10(axis->min)) + decade) * WITHIN_DECADE[i % 3]);
        }
    }
}

/* Past a few seconds, people count in other units than tens. */
static void use_calendar(GArray *ticks, const Axis *axis) {
    static const double LONG_TIMES[] = {MINUTE_NS, HOUR_NS,       DAY_NS,       30 * DAY_NS,
                                        YEAR_NS,   100 * YEAR_NS, 1e4 * YEAR_NS};
    while (ticks->len > 0 && LAST(Tick, ticks).at > 10 * SECOND_NS) {
        g_array_set_size(ticks, ticks->len - 1);
    }
    FOR_EACH_OF (const double, time, LONG_TIMES, G_N_ELEMENTS(LONG_TIMES)) {
        add_tick(ticks, axis, *time);
    }
}

GArray *axis_ticks(const Axis *axis, int32_t most) {
    GArray *ticks = ARRAY_OF(Tick);
    if (!scale_is_log(axis->scale) || (axis->scale == SCALE_LOG_SIZE && axis->max < 4 * axis->min)) {
        add_even_ticks(ticks, axis, scale_is_log(axis->scale) ? most - 2 : most);
    } else if (axis->scale == SCALE_LOG_SIZE || axis->scale == SCALE_LOG_BYTES) {
        add_powers(ticks, axis, 2, (const int32_t[]){1, 2, 5, 10, 0},
                   axis->scale == SCALE_LOG_SIZE ? most - 2 : most);
    } else {
        add_decimal_ticks(ticks, axis, most);
    }
    if (axis->scale == SCALE_LOG_TIME && axis->max > MINUTE_NS && axis->min < SECOND_NS) {
        use_calendar(ticks, axis);
    }
    return ticks;
}
