#include "bench/chart/ticks.h"

#include "bench/base/unit_words.h"

/* An axis of numbers that reaches this one is labelled with powers of ten. */
#define POWERS_FROM 1e4

static const double ROUND_MULTIPLES[] = {1, 2, 5};

/* An axis that reaches 10,000 is labelled with powers of ten, as in 2×10⁴, because zeros would take too much
 * room. */
static Text number_label(const Axis *axis, double value) {
    static const char *const SUPERSCRIPTS[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const int32_t power = (int32_t)floor(log10(value) + 1e-9);
    if (axis->max < POWERS_FROM || power < 2 || power > 99) {
        return format_short(value, 6);
    }
    const Text multiple = format_short(value / pow(10, power), 4);
    const Text prefix = multiple == text_of("1") ? "" : text_format("%s×", multiple);
    return text_format("%s10%s%s", prefix, power >= 10 ? SUPERSCRIPTS[power / 10] : "",
                       SUPERSCRIPTS[power % 10]);
}

static Text time_label(double ns) {
    const Unit unit = duration_unit(ns, 4);
    return number_with_unit(format_short(ns / unit.size, 4), unit);
}

static Text tick_label(const Axis *axis, double value) {
    if (axis->scale == SCALE_CATEGORIES) {
        return axis->categories[lround(value)];
    }
    if (value == 0) {
        return text_of("0");
    }
    switch (axis->scale) {
    case SCALE_TIME:
    case SCALE_LOG_TIME:
        return time_label(value);
    case SCALE_BYTES:
    case SCALE_LOG_BYTES:
        return format_bytes(value, 4);
    case SCALE_PERCENT:
        return text_format("%s%%", format_short(100 * value, 6));
    case SCALE_INTEGER:
    case SCALE_LOG_SIZE:
        return text_format("%.0f", value);
    case SCALE_LOG_NUMBER:
        return number_label(axis, value);
    default:
        return format_short(value, 6);
    }
}

/* A value outside the axis adds nothing. */
static void add_tick(GArray *ticks, const Axis *axis, double value) {
    if (value >= fmax(axis->min, 0) && value <= axis->max) {
        PUSH(Tick, ticks, {.at = value, .label = tick_label(axis, value)});
    }
}

/* The first of ..., 1, 2, 5, 10, 20, ... that is at least `least`. */
static double round_up_in_decimal(double least) {
    const double decade = pow(10, floor(log10(least)));
    FOR_EACH_OF (const double, multiple, ROUND_MULTIPLES, G_N_ELEMENTS(ROUND_MULTIPLES)) {
        if (least / decade <= *multiple) {
            return decade * *multiple;
        }
    }
    return decade * 10;
}

static void add_evenly_spaced(GArray *ticks, const Axis *axis, int32_t most) {
    const bool integers = axis->scale == SCALE_INTEGER || axis->scale == SCALE_LOG_SIZE;
    const double least_step = fmax((axis->max - axis->min) / most, integers ? 1 : 0);
    /* Small sizes, like amounts of memory, are counted in powers of two. */
    const bool binary = axis->scale == SCALE_BYTES || (integers && least_step <= 16);
    const double step = binary ? exp2(fmax(ceil(log2(least_step)), 0)) : round_up_in_decimal(least_step);
    for (int32_t i = 0; i <= most; i++) {
        add_tick(ticks, axis, (ceil(axis->min / step) + i) * step);
    }
}

/* Adds every power of the base, or every second, and so on: the first of the strides that leaves at most
 * `most` ticks. The strides end with 0. */
static void add_powers(GArray *ticks, const Axis *axis, double base, const int32_t *strides, int32_t most) {
    const double powers = log(axis->max / axis->min) / log(base);
    while (strides[1] != 0 && powers / strides[0] > most) {
        strides++;
    }
    const int32_t stride = strides[0];
    for (int32_t power = -30 * stride; power <= 120; power += stride) {
        add_tick(ticks, axis, pow(base, power));
    }
}

static void add_round_multiples(GArray *ticks, const Axis *axis) {
    for (int32_t power = (int32_t)floor(log10(axis->min)); pow(10, power) <= axis->max; power++) {
        FOR_EACH_OF (const double, multiple, ROUND_MULTIPLES, G_N_ELEMENTS(ROUND_MULTIPLES)) {
            add_tick(ticks, axis, pow(10, power) * *multiple);
        }
    }
}

static void add_decimal_log_ticks(GArray *ticks, const Axis *axis, int32_t most) {
    static const int32_t NUMBER_STRIDES[] = {1, 2, 3, 6, 0};
    static const int32_t TIME_STRIDES[] = {1, 3, 6, 0}; /* Units of time are a thousand apart. */
    const double decades = log10(axis->max / axis->min);
    /* A label such as 2×10⁴ takes the room of two. */
    const bool has_wide_labels = axis->scale == SCALE_LOG_NUMBER && axis->max >= POWERS_FROM;
    const int32_t most_multiples = has_wide_labels ? most / 2 : most;
    if (decades < 0.8) {
        add_evenly_spaced(ticks, axis, MAX(most - 2, 4));
    } else if (decades * G_N_ELEMENTS(ROUND_MULTIPLES) <= most_multiples) {
        add_round_multiples(ticks, axis);
    } else {
        add_powers(ticks, axis, 10, axis->scale == SCALE_LOG_TIME ? TIME_STRIDES : NUMBER_STRIDES, most);
    }
}

/* Past a few seconds, people count in minutes, hours and days, and not in tens. */
static void use_calendar_units(GArray *ticks, const Axis *axis) {
    static const double LONG_TIMES[] = {MINUTE_NS, HOUR_NS, DAY_NS, YEAR_NS, 100 * YEAR_NS, 1e4 * YEAR_NS};
    while (ticks->len > 0 && LAST(Tick, ticks).at > 10 * SECOND_NS) {
        g_array_remove_index(ticks, ticks->len - 1);
    }
    FOR_EACH_OF (const double, time, LONG_TIMES, G_N_ELEMENTS(LONG_TIMES)) {
        add_tick(ticks, axis, *time);
    }
}

GArray *axis_ticks(const Axis *axis, int32_t most) {
    static const int32_t SIZE_STRIDES[] = {1, 2, 3, 10, 0};
    static const int32_t BYTE_STRIDES[] = {1, 2, 5, 10, 0};
    const bool few_sizes = axis->scale == SCALE_LOG_SIZE && axis->max < 4 * axis->min;
    GArray *ticks = ARRAY_OF(Tick);
    if (axis->scale == SCALE_CATEGORIES) {
        for (int32_t i = 0; i < MOST_CATEGORIES && axis->categories[i]; i++) {
            add_tick(ticks, axis, i);
        }
    } else if (!scale_is_log(axis->scale) || few_sizes) {
        add_evenly_spaced(ticks, axis, most);
    } else if (axis->scale == SCALE_LOG_SIZE) {
        add_powers(ticks, axis, 2, SIZE_STRIDES, most);
    } else if (axis->scale == SCALE_LOG_BYTES) {
        add_powers(ticks, axis, 2, BYTE_STRIDES, most);
    } else {
        add_decimal_log_ticks(ticks, axis, most);
    }
    if (axis->scale == SCALE_LOG_TIME && axis->min < SECOND_NS && axis->max > MINUTE_NS) {
        use_calendar_units(ticks, axis);
    }
    return ticks;
}
