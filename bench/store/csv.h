/* Records as CSV. The writer keeps to RFC 4180; the reader also takes what a spreadsheet makes of it. */
#pragma once

#include "bench/store/schema.h"

void csv_append_header(GString *out, const Schema *schema);
void csv_append_record(GString *out, const Schema *schema, const void *record);
GString *csv_of(const Schema *schema, const GArray *records);

/* May reject or tidy a record that was just read. */
typedef bool (*RecordCheck)(void *record, void *context, GError **error);

typedef struct {
    const Schema *schema;
    const char *name;       /* Error messages call the file by this name. */
    size_t required_fields; /* The header must name this many of the schema's first fields. */
    RecordCheck check;
    void *check_context;
    bool has_exact_counts; /* Its whole numbers are cited digit for digit, so a rounded one is refused. */
    bool may_be_torn;      /* The file grows by appending, so a kill can leave its last line unfinished. */
    bool torn;             /* csv_read sets this if it has dropped such a line. */
} CsvReading;

/* Appends to `records`, going by the header's column names. */
bool csv_read(const GString *contents, CsvReading *reading, GArray *records, GError **error);
