/* Records as CSV. The writer keeps to RFC 4180; the reader also takes what a spreadsheet makes of it. */
#pragma once

#include "bench/store/schema.h"

void csv_append_header(GString *out, const Schema *schema);
void csv_append_record(GString *out, const Schema *schema, const void *record);
GString *csv_of(const Schema *schema, const GArray *records);

/* What a writer must know before it appends to the file. */
typedef struct {
    bool torn;          /* an unfinished last line was left out */
    size_t whole_bytes; /* the length without it */
    bool decimal_commas;
} CsvState;

/* May reject or tidy a record that was just read. */
typedef bool (*RecordCheck)(void *record, void *context, GError **error);

typedef struct {
    const Schema *schema;
    const char *name; /* for messages */
    RecordCheck check;
    void *check_context;
    bool may_be_torn; /* the file grows by appending, so an unfinished last line is dropped */
    CsvState state;   /* set by csv_read */
} CsvReading;

/* Appends to `records`, going by the header's column names. */
bool csv_read(const GString *contents, CsvReading *reading, GArray *records, GError **error);
