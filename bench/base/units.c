#include "bench/base/units.h"

#include <math.h>
#include <string.h>

static const Unit TYPED_DURATIONS[] = {{"ns", 1},
                                       {"us", MICROSECOND_NS},
                                       {"µs", MICROSECOND_NS},
                                       {"ms", MILLISECOND_NS},
                                       {"msec", MILLISECOND_NS},
                                       {"millisecond", MILLISECOND_NS},
                                       {"s", SECOND_NS},
                                       {"sec", SECOND_NS},
                                       {"second", SECOND_NS},
                                       {"초", SECOND_NS},
                                       {"m", MINUTE_NS},
                                       {"min", MINUTE_NS},
                                       {"minute", MINUTE_NS},
                                       {"h", HOUR_NS},
                                       {"hour", HOUR_NS},
                                       {NULL, 0}};
static const Unit TYPED_BYTES[] = {{"K", 0x1p10}, {"KB", 0x1p10}, {"KiB", 0x1p10}, {"kilobyte", 0x1p10},
                                   {"M", 0x1p20}, {"MB", 0x1p20}, {"MiB", 0x1p20}, {"megabyte", 0x1p20},
                                   {"G", 0x1p30}, {"GB", 0x1p30}, {"GiB", 0x1p30}, {"gigabyte", 0x1p30},
                                   {NULL, 0}};
static const Unit SHOWN_DURATIONS[] = {{"ns", 1},        {"µs", MICROSECOND_NS}, {"ms", MILLISECOND_NS},
                                       {"s", SECOND_NS}, {"min", MINUTE_NS},     {"hours", HOUR_NS},
                                       {"days", DAY_NS}, {"years", YEAR_NS},     {NULL, 0}};
static const Unit SHOWN_BYTES[] = {{"B", 1},        {"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30},
                                   {"TiB", 0x1p40}, {"PiB", 0x1p50}, {"EiB", 0x1p60}, {NULL, 0}};

/* "1,024 MB" becomes "1024 MB". Only groups of three are thousands, so "1,5" stays, and is no number. */
static Text without_thousands(const char *text) {
    g_auto(GStrv) parts =
        g_regex_split_simple("^([1-9]\\d{0,2}([,_' ])\\d{3}(?:\\2\\d{3})*)", text, G_REGEX_RAW, 0);
    if (g_strv_length(parts) < 3) {
        return text_of(text);
    }
    g_auto(GStrv) groups = g_strsplit(parts[1], parts[2], -1);
    g_autofree char *digits = g_strjoinv("", groups);
    return text_format("%s%s", digits, parts[3] ? parts[3] : "");
}

/* Writes out "2.5e5" or "2*10^5". It moves digits, since a double would round those of 10^18. */
static Text without_exponent(const char *text) {
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?|(\\d+)\\.?(\\d*)(?:[eE]\\+?| ?(?:[*x]|×|·) ?10(?:\\^|\\*\\*))|(1)()0(?:\\^|\\*\\*))(\\d\\d?)$",
        text, G_REGEX_RAW, 0);
    if (g_strv_length(parts) < 4) {
        return text_of(text);
    }
    const int64_t zero_count = g_ascii_strtoll(parts[3], NULL, 10) - (int64_t)strlen(parts[2]);
    g_autofree char *zeros = g_strnfill((gsize)MAX(zero_count, 0), '0');
    return zero_count < 0 ? text_of(text) : text_format("%s%s%s", parts[1], parts[2], zeros);
}

bool parse_integer(const char *text, int64_t min, int64_t max, int64_t *value, GError **error) {
    return g_ascii_string_to_signed(without_exponent(without_thousands(text)), 10, min, max, value, NULL) ||
           FAIL_INPUT(error, "%s is not a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT,
                      text_quoted(text), min, max);
}

bool parse_decimal(const char *text, double *value) {
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    const bool read_whole = end > text && *end == '\0';
    return read_whole && consists_of(text, "0123456789.eE+-") && isfinite(*value);
}

/* The result is NaN unless the text is a number followed by one of the units. Zero needs no unit. */
static double quantity(const char *written, const Unit *units) {
    const Text text = without_thousands(written);
    const size_t digits = strspn(text, "0123456789.");
    g_autofree char *number = g_strndup(text, digits);
    const char *suffix = text + digits + strspn(text + digits, " ");
    double value = NAN;
    if (!parse_decimal(number, &value)) {
        return NAN;
    }
    for (const Unit *unit = units; unit->name; unit++) {
        const bool is_word = strlen(unit->name) > 2;
        if (g_ascii_strcasecmp(suffix, unit->name) == 0 ||
            (is_word && g_ascii_strcasecmp(suffix, text_format("%ss", unit->name)) == 0)) {
            return round(value * unit->size);
        }
    }
    return value == 0 && !*suffix ? 0 : NAN;
}

bool parse_duration(const char *text, double min_ns, double max_ns, double *ns, GError **error) {
    *ns = quantity(text, TYPED_DURATIONS);
    return (*ns >= min_ns && *ns <= max_ns) ||
           FAIL_INPUT(error, "%s is not a time from %s to %s with its unit, such as 2ms or 1.5s",
                      text_quoted(text), format_exact_duration(min_ns), format_exact_duration(max_ns));
}

bool parse_bytes(const char *text, int64_t min, int64_t max, int64_t *bytes, GError **error) {
    const double value = quantity(text, TYPED_BYTES);
    if (!(value >= (double)min && value <= (double)max)) {
        return FAIL_INPUT(error, "%s is not an amount from %s to %s with its unit, such as 512M or 2G",
                          text_quoted(text), format_bytes((double)min, 3), format_bytes((double)max, 3));
    }
    *bytes = (int64_t)value;
    return true;
}

/* A value that would be rounded up to 1 of the next unit takes that unit: 997 ms with two digits is "1.0 s".
 */
static Unit unit_for(double value, int32_t digits, const Unit *unit) {
    const double least_rounded_to_one = 1 - pow(10, -digits) / 2;
    while (unit[1].name && value >= unit[1].size * least_rounded_to_one) {
        unit++;
    }
    return *unit;
}

Unit duration_unit(double ns, int32_t digits) {
    return unit_for(ns, digits, SHOWN_DURATIONS);
}

static Text with_thousands(const char *number) {
    g_autoptr(GString) grouped = g_string_new(number);
    const gssize first_digit = number[0] == '-';
    for (gssize at = (gssize)strcspn(number, ".") - 3; at > first_digit; at -= 3) {
        g_string_insert_c(grouped, at, ',');
    }
    return text_of(grouped->str);
}

Text format_number(double value, int32_t digits) {
    if (value == 0 || !isfinite(value)) {
        return text_of(value == 0 ? "0" : "?");
    }
    const double rounded = g_ascii_strtod(text_format("%.*e", digits - 1, value), NULL);
    const int32_t decimals = digits - 1 - (int32_t)floor(log10(fabs(rounded)));
    return with_thousands(text_format("%.*f", MAX(decimals, 0), rounded));
}

Text format_short(double value, int32_t digits) {
    const Text number = format_number(value, digits);
    int32_t length = (int32_t)strlen(number);
    if (strchr(number, '.')) {
        while (number[length - 1] == '0') {
            length--;
        }
        if (number[length - 1] == '.') {
            length--;
        }
    }
    return text_format("%.*s", length, number);
}

Text format_count(uint64_t count) {
    return with_thousands(text_format("%" G_GUINT64_FORMAT, count));
}

/* From hours on, the units are words, which lose their plural s after "1". */
static Text with_duration_unit(Text number, Unit unit) {
    const bool singular = strcmp(number, "1") == 0 && unit.size >= HOUR_NS;
    const int letters = (int)strlen(unit.name) - (singular ? 1 : 0);
    return text_format("%s %.*s", number, letters, unit.name);
}

Text format_exact_duration(double ns) {
    const Unit unit = duration_unit(ns, 6);
    return with_duration_unit(format_short(ns / unit.size, 6), unit);
}

Text format_bytes(double bytes, int32_t digits) {
    const Unit unit = unit_for(bytes, digits, SHOWN_BYTES);
    return text_format("%s %s", format_short(bytes / unit.size, digits), unit.name);
}

Text format_percent(double share) {
    if (share > 0 && share < 0.0005) {
        return "<0.1%";
    }
    const bool is_under_ten_percent = share != 0 && fabs(share) < 0.0995;
    return text_format("%.*f%%", is_under_ten_percent ? 1 : 0, 100 * share);
}

Text format_sizes(const GArray *sizes) {
    g_autoptr(GArray) ranges = ARRAY_OF(Text);
    for (guint i = 0; i < sizes->len; i++) {
        const int32_t first = AT(int32_t, sizes, i);
        while (i + 1 < sizes->len && AT(int32_t, sizes, i + 1) - 1 == AT(int32_t, sizes, i)) {
            i++;
        }
        const int32_t last = AT(int32_t, sizes, i);
        PUSH(Text, ranges, first == last ? text_format("%d", first) : text_format("%d..%d", first, last));
    }
    return text_join(ranges, ",");
}
