#include "bench/chart/axis.h"

#include "bench/report/phrases.h"

#define PADDING 0.04
#define LEAST_LOG_SPAN 3.0 /* a narrower axis would magnify noise into a trend */

static void include(Axis *axis, double value) {
    axis->min = fmin(axis->min, value);
    axis->max = fmax(axis->max, value);
}

static void include_marks(const Panel *panel, Axis *axis, bool is_x) {
    FOR_EACH (const Curve, curve, panel->curves) {
        FOR_EACH (const Mark, mark, curve->marks) {
            include(axis, is_x ? mark->x : mark->y.value);
            include(axis, is_x ? NAN : mark->y.low);
            include(axis, is_x ? NAN : mark->y.high);
        }
    }
}

static bool starts_at_zero(Scale scale) {
    return scale >= SCALE_PERCENT && !scale_is_log(scale);
}

static void pad(Axis *axis, double padding) {
    if (scale_is_log(axis->scale)) {
        const double span = axis->max / axis->min;
        const double factor = fmax(pow(span, padding), sqrt(LEAST_LOG_SPAN / span));
        axis->min /= factor;
        axis->max *= factor;
    } else if (axis->scale == SCALE_NAMES) {
        axis->min -= 0.7; /* room for a label on either side */
        axis->max += 0.4;
    } else {
        axis->min = starts_at_zero(axis->scale) ? 0 : axis->min;
        const double margin = axis->max > axis->min ? (axis->max - axis->min) * padding : 1;
        axis->min -= starts_at_zero(axis->scale) ? margin / 2 : margin;
        axis->max += margin;
    }
}

static double last_x(const Panel *panel) {
    Axis x = {.min = NAN, .max = NAN};
    include_marks(panel, &x, true);
    return x.max;
}

static void set_ranges(const Chart *chart, Panel *panel) {
    panel->x.min = panel->x.max = panel->y.min = panel->y.max = NAN;
    FOR_EACH (const Panel, peer, chart->panels) {
        const bool alike = panels_are_alike(peer, panel);
        /* Boards that go on to far larger sizes would squeeze this panel's into a corner. */
        if ((alike && fabs(log2(last_x(peer) / last_x(panel))) < 2) || peer == panel || chart->abreast) {
            include_marks(peer, &panel->x, true);
        }
        if (alike) {
            include_marks(peer, &panel->y, false);
        }
    }
    /* On a linear axis, a distant rule would flatten every curve. */
    const double reach = scale_is_log(panel->y.scale) ? INFINITY : 3 * panel->y.max;
    FOR_EACH (const Rule, rule, panel->rules) {
        include(&panel->y, !rule->vertical && rule->at <= reach ? rule->at : NAN);
    }
    /* An axis that reaches hours has no tick between a millisecond and a second. */
    include(&panel->y, panel->y.scale == SCALE_LOG_TIME && panel->y.max > HOUR_NS ? MILLISECOND_NS : NAN);
    pad(&panel->x, PADDING);
    pad(&panel->y, 1.5 * PADDING);
}

void chart_set_ranges(Chart *chart) {
    FOR_EACH (Panel, panel, chart->panels) {
        set_ranges(chart, panel);
        for (guint i = panel->rules->len; i > 0; i--) {
            const Rule *rule = &AT(Rule, panel->rules, i - 1);
            const Axis *axis = rule->vertical ? &panel->x : &panel->y;
            if (!(rule->at > axis->min && rule->at < axis->max)) {
                g_array_remove_index(panel->rules, i - 1);
            }
        }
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

static Text tick_label(const Axis *axis, double value) {
    const Unit unit = duration_unit(value);
    switch (value == 0 && axis->scale != SCALE_NAMES ? SCALE_WHOLE : axis->scale) {
    case SCALE_TIME:
    case SCALE_LOG_TIME:
        return with_unit(format_short(value / unit.size, 4), unit);
    case SCALE_BYTES:
    case SCALE_LOG_BYTES:
        return format_bytes(value, 4);
    case SCALE_PERCENT:
        return text_format("%s%%", format_short(100 * value, 6));
    case SCALE_NAMES:
        return axis->names[lround(value)];
    case SCALE_WHOLE:
    case SCALE_LOG_SIZE:
        return text_format("%.0f", fabs(value));
    default:
        return number_label(value);
    }
}

static void add_tick(GArray *ticks, const Axis *axis, double value) {
    if (value >= fmax(axis->min, 0) && value <= axis->max) {
        PUSH(Tick, ticks, {value, tick_label(axis, value)});
    }
}

static void add_even_ticks(GArray *ticks, const Axis *axis, int32_t most) {
    const bool whole = axis->scale == SCALE_WHOLE || axis->scale == SCALE_LOG_SIZE;
    const double least = fmax((axis->max - axis->min) / most, whole ? 1 : 0);
    const double decade = pow(10, floor(log10(least)));
    const double multiple = least / decade;
    /* Powers of two put the judges' sizes, 16 and 32, on the axis. */
    const bool binary = axis->scale == SCALE_BYTES || (whole && least <= 16);
    const double step = binary ? exp2(fmax(ceil(log2(least)), 0))
                               : decade * (multiple <= 1   ? 1
                                           : multiple <= 2 ? 2
                                           : multiple <= 5 ? 5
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
        add_even_ticks(ticks, axis, MAX(most - 2, 4));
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
    static const double LONG_TIMES[] = {MINUTE_NS, HOUR_NS, DAY_NS, YEAR_NS, 100 * YEAR_NS, 1e4 * YEAR_NS};
    while (ticks->len > 0 && LAST(Tick, ticks).at > 10 * SECOND_NS) {
        g_array_set_size(ticks, ticks->len - 1);
    }
    FOR_EACH_OF (const double, time, LONG_TIMES, G_N_ELEMENTS(LONG_TIMES)) {
        add_tick(ticks, axis, *time);
    }
}

GArray *axis_ticks(const Axis *axis, int32_t most) {
    GArray *ticks = ARRAY_OF(Tick);
    if (axis->scale == SCALE_NAMES) {
        for (int32_t i = 0; i < MOST_NAMES && axis->names[i]; i++) {
            add_tick(ticks, axis, i);
        }
    } else if (!scale_is_log(axis->scale) || (axis->scale == SCALE_LOG_SIZE && axis->max < 4 * axis->min)) {
        add_even_ticks(ticks, axis, most);
    } else if (axis->scale == SCALE_LOG_SIZE || axis->scale == SCALE_LOG_BYTES) {
        add_powers(ticks, axis, 2, (const int32_t[]){1, 2, axis->scale == SCALE_LOG_SIZE ? 3 : 5, 10, 0},
                   most);
    } else {
        add_decimal_ticks(ticks, axis, most);
    }
    if (axis->scale == SCALE_LOG_TIME && axis->max > MINUTE_NS && axis->min < SECOND_NS) {
        use_calendar(ticks, axis);
    }
    return ticks;
}
