/* A schema maps a struct's members to named fields. The CSV and JSON code reads and writes any record
 * through its schema, so that each format is described once. */
#pragma once

#include "bench/store/cause.h"

#include <math.h>

#define UNKNOWN_COUNT INT64_C(-1)

typedef enum {
    FIELD_TEXT,    /* The member is a Text, which is null if unknown. */
    FIELD_INT,     /* The member is an int32_t from `min` to `max`. */
    FIELD_INT64,   /* The member is an int64_t of at least `min`, or UNKNOWN_COUNT. */
    FIELD_REAL,    /* The member is a double from `min` to `max`, or NaN if unknown. */
    FIELD_CHOICE,  /* The member is an enum, and is written as one of `choices`. */
    FIELD_CAUSE,   /* The member is a Cause. Several fields may show it, each as its `column`. */
    FIELD_FLAG,    /* The member is a bool. Only JSON can hold this type and the two below. */
    FIELD_TEXTS,   /* The member is a GArray of Text. */
    FIELD_NUMBERS, /* The member is a GArray of int32_t, each from `min` to `max`. */
} FieldType;

typedef struct {
    const char *name;
    size_t offset;
    FieldType type;
    bool optional; /* The value may be unknown. */
    double min, max;
    const char *const *choices; /* These end with null. */
    CauseColumn column;
} Field;

typedef struct {
    const Field *fields;
    size_t field_count;
    size_t record_bytes;
} Schema;

/* The field is named as the member is: FIELD(Sample, round, FIELD_INT, .min = 1, .max = 1000). */
#define FIELD(Record, member, ...)                                                                           \
    { .name = #member, .offset = offsetof(Record, member), .type = __VA_ARGS__ }
#define CAUSE_FIELD(Record, field_name, shown_as)                                                            \
    {                                                                                                        \
        .name = (field_name), .offset = offsetof(Record, cause), .type = FIELD_CAUSE, .optional = true,      \
        .column = (shown_as)                                                                                 \
    }
#define SCHEMA(Record, table)                                                                                \
    { .fields = (table), .field_count = G_N_ELEMENTS(table), .record_bytes = sizeof(Record) }

/* Appends the value as a CSV cell holds it, before quoting. An unknown value appends nothing. */
void field_format(const Field *field, const void *record, GString *out);
Text field_text(const Field *field, const void *record);
/* Sets a field from such text. It must be of a type that CSV files hold. The error names the field and the
 * value. */
bool field_parse(const Field *field, const char *text, void *record, GError **error);

/* Frees the arrays in a record. */
void record_clear(const Schema *schema, void *record);

/* The address of the field's value in a record. */
static inline void *field_in(const Field *field, const void *record) {
    return (char *)record + field->offset;
}

/* A field holds a count below 2^63. A larger one is stored as unknown. */
static inline int64_t known_count(uint64_t count) {
    return count > INT64_MAX ? UNKNOWN_COUNT : (int64_t)count;
}

static inline double count_or_nan(int64_t count) {
    return count == UNKNOWN_COUNT ? NAN : (double)count;
}

static inline int64_t count_or_unknown(double value) {
    return value < 0x1p63 ? (int64_t)value : UNKNOWN_COUNT;
}
