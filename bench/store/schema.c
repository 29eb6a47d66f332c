#include "bench/store/schema.h"

#include "bench/base/units.h"

#include <math.h>

/* Uses the fewest digits that read back as the same double. */
static void append_real(GString *out, double value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    for (int32_t precision = 15; precision <= 17; precision++) {
        g_snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (g_ascii_strtod(digits, NULL) == value) {
            break;
        }
    }
    g_string_append(out, digits);
}

void field_format(const Field *field, const void *record, GString *out) {
    const void *value = field_in(field, record);
    switch (field->type) {
    case FIELD_TEXT:
        g_string_append(out, *(const Text *)value ? *(const Text *)value : "");
        break;
    case FIELD_INT:
        if (*(const int32_t *)value != UNKNOWN_COUNT) {
            g_string_append_printf(out, "%d", *(const int32_t *)value);
        }
        break;
    case FIELD_INT64:
        if ((double)*(const int64_t *)value >= field->min) {
            g_string_append_printf(out, "%" G_GINT64_FORMAT, *(const int64_t *)value);
        }
        break;
    case FIELD_REAL:
        if (isfinite(*(const double *)value)) {
            append_real(out, *(const double *)value);
        }
        break;
    case FIELD_CHOICE:
        g_string_append(out, field->choices[*(const uint32_t *)value]);
        break;
    case FIELD_CAUSE: {
        const Text cell = cause_cell(field->column, value);
        g_string_append(out, cell ? cell : "");
        break;
    }
    case FIELD_FLAG:
        g_string_append(out, *(const bool *)value ? "true" : "false");
        break;
    case FIELD_TEXTS:
        g_string_append(out, *(GArray *const *)value ? text_join(*(GArray *const *)value, ",") : "");
        break;
    case FIELD_NUMBERS:
        g_string_append(out, format_sizes(*(GArray *const *)value));
        break;
    }
}

Text field_text(const Field *field, const void *record) {
    g_autoptr(GString) text = g_string_new("");
    field_format(field, record, text);
    return text_of(text->str);
}

/* Spreadsheets turn 12 into 12.0, and long numbers into 1.2E+15. */
static bool parse_count(const char *text, int64_t *count) {
    double real = 0;
    if (g_ascii_string_to_signed(text, 10, 0, INT64_MAX, count, NULL)) {
        return true;
    }
    if (!parse_decimal(text, &real) || real < 0 || real >= 0x1p63 || real != floor(real)) {
        return false;
    }
    *count = (int64_t)real;
    return true;
}

static bool parse_int(const Field *field, const char *text, int32_t *value) {
    int64_t count = 0;
    if (!parse_count(text, &count) || (double)count < field->min || (double)count > field->max) {
        return false;
    }
    *value = (int32_t)count;
    return true;
}

static bool parse_real(const Field *field, const char *text, double *value) {
    return parse_decimal(text, value) && *value >= field->min && *value <= field->max;
}

static bool parse_choice(const Field *field, const char *text, uint32_t *value) {
    for (uint32_t choice = 0; field->choices[choice]; choice++) {
        if (g_ascii_strcasecmp(text, field->choices[choice]) == 0) {
            *value = choice;
            return true;
        }
    }
    return false;
}

static bool parse_value(const Field *field, const char *text, void *value) {
    switch (field->type) {
    case FIELD_INT:
        return parse_int(field, text, value);
    case FIELD_INT64:
        return parse_count(text, value) && (double)*(int64_t *)value >= field->min;
    case FIELD_REAL:
        return parse_real(field, text, value);
    case FIELD_CHOICE:
        return parse_choice(field, text, value);
    default: {
        g_assert(field->type == FIELD_TEXT);
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        *(Text *)value = text_of(valid);
        return true;
    }
    }
}

static Text describe_valid_values(const Field *field) {
    if (field->type == FIELD_INT) {
        return text_format("a whole number from %.0f to %.0f", field->min, field->max);
    }
    if (field->type == FIELD_REAL) {
        return text_format("a plain number from %g to %g", field->min, field->max);
    }
    if (field->type == FIELD_CHOICE) {
        g_autofree char *names = g_strjoinv(", ", (char **)field->choices);
        return text_format("one of %s", names);
    }
    return field->min > 0 ? text_format("a whole number of at least %.0f", field->min) : "a whole number";
}

static void set_unknown(const Field *field, void *value) {
    if (field->type == FIELD_TEXT) {
        *(Text *)value = NULL;
    } else if (field->type == FIELD_INT) {
        *(int32_t *)value = UNKNOWN_COUNT;
    } else if (field->type == FIELD_INT64) {
        *(int64_t *)value = UNKNOWN_COUNT;
    } else if (field->type == FIELD_REAL) {
        *(double *)value = NAN;
    } else if (field->type == FIELD_CHOICE) {
        *(uint32_t *)value = 0;
    }
}

bool field_parse(const Field *field, const char *text, void *record, GError **error) {
    void *value = field_in(field, record);
    if (field->type == FIELD_CAUSE) {
        return cause_read_cell(field->column, text, value, error) || FAIL_AT(error, "%s: ", field->name);
    }
    if (*text == '\0') {
        if (!field->optional) {
            return FAIL_INPUT(error, "%s is empty", field->name);
        }
        set_unknown(field, value);
    } else if (!parse_value(field, text, value)) {
        return FAIL_INPUT(error, "%s is %s, not %s", field->name, text_quoted(text),
                          describe_valid_values(field));
    }
    return true;
}

void record_clear(const Schema *schema, void *record) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        if (field->type == FIELD_TEXTS || field->type == FIELD_NUMBERS) {
            g_clear_pointer((GArray **)field_in(field, record), g_array_unref);
        }
    }
}
