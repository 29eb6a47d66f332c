/* Times, sizes and counts, from what people type and into what people read. */
#pragma once

#include "bench/base/text.h"

#define MICROSECOND_NS 1e3
#define MILLISECOND_NS 1e6
#define SECOND_NS 1e9
#define MINUTE_NS (60 * SECOND_NS)
#define HOUR_NS (60 * MINUTE_NS)
#define DAY_NS (24 * HOUR_NS)
#define YEAR_NS (365.25 * DAY_NS)
#define MIB INT64_C(1048576)

/* Also reads the spellings of a problem's statement, such as "200,000", "2e5" and "2*10^5". */
bool parse_integer(const char *text, int64_t min, int64_t max, int64_t *value, GError **error);
/* Reads a time such as "2ms", "1.5s" or "2 seconds". */
bool parse_duration(const char *text, double min_ns, double max_ns, double *ns, GError **error);
/* Reads an amount such as "512M" or "1.5G". The units are powers of two. */
bool parse_bytes(const char *text, int64_t min, int64_t max, int64_t *bytes, GError **error);
/* The whole string must be a number in plain or exponent notation, and not hexadecimal, infinite or NaN. */
bool parse_decimal(const char *text, double *value);

typedef struct {
    const char *name;
    double size;
} Unit;

/* The largest unit in which the time is at least 1, once it is rounded to that many digits. */
Unit duration_unit(double ns, int32_t digits);

/* Rounded to significant digits, in plain notation with thousands separated: "0.0123", "1,200". */
Text format_number(double value, int32_t digits);
/* As format_number, but without zeros at the end of a fraction: for settings and axes, which are exact. */
Text format_short(double value, int32_t digits);
Text format_count(uint64_t count);
Text format_exact_duration(double ns);
Text format_bytes(double bytes, int32_t digits);
Text format_percent(double share);
/* Writes ascending numbers (of int32_t) as --sizes takes them: "3..6,8". */
Text format_sizes(const GArray *sizes);
