#include "bench/store/csv.h"

#include "bench/base/units.h"

#include <string.h>

enum { MAX_ROWS_ABOVE_HEADER = 20 };

void csv_append_header(GString *out, const Schema *schema) {
    for (size_t i = 0; i < schema->field_count; i++) {
        g_string_append(out, schema->fields[i].name);
        g_string_append_c(out, i + 1 < schema->field_count ? ',' : '\n');
    }
}

void csv_append_record(GString *out, const Schema *schema, const void *record) {
    g_autoptr(GString) cell = g_string_new("");
    for (size_t i = 0; i < schema->field_count; i++) {
        field_format(&schema->fields[i], record, g_string_truncate(cell, 0));
        if (strpbrk(cell->str, ",;\"\r\n")) {
            g_string_replace(cell, "\"", "\"\"", 0);
            g_string_prepend_c(cell, '"');
            g_string_append_c(cell, '"');
        }
        g_string_append(out, cell->str);
        g_string_append_c(out, i + 1 < schema->field_count ? ',' : '\n');
    }
}

GString *csv_of(const Schema *schema, const GArray *records) {
    GString *out = g_string_new("");
    csv_append_header(out, schema);
    for (guint i = 0; i < records->len; i++) {
        csv_append_record(out, schema, records->data + i * schema->record_bytes);
    }
    return out;
}

/* A place in the file. */
typedef struct {
    const char *at, *end;
    char delimiter;
    int32_t line; /* The next row starts on this line. */
} Cursor;

typedef struct {
    GPtrArray *cells; /* The spaces around each are removed. */
    int32_t line;
    bool terminated; /* It ends with a line break. */
    bool open_quote;
    bool blank;
} Row;

enum { COLUMN_ABSENT = -1, COLUMN_REPEATED = -2 };

typedef struct {
    int32_t *columns; /* This holds the column of each field of the schema, or one of the two values above. */
    guint width;
} Header;

/* What the numbers that were read so far show about the file's decimal mark. */
typedef struct {
    char mark;      /* This is '.' or ',', or 0 until a number has one. */
    bool certain;   /* Some number had the mark where it cannot separate thousands. */
    Text ambiguous; /* This quotes the first number in which it could. */
    int32_t ambiguous_line;
} DecimalMark;

static void row_clear(Row *row) {
    g_clear_pointer(&row->cells, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Row, row_clear)

static void end_cell(Row *row, GString *cell) {
    g_string_replace(cell, "\u00A0", " ", 0);
    char *text = g_strstrip(g_strdup(cell->str));
    row->blank = row->blank && !*text;
    g_ptr_array_add(row->cells, text);
    g_string_truncate(cell, 0);
}

/* Moves past the next character if it is the expected one. */
static bool skip_character(Cursor *cursor, char expected) {
    if (cursor->at < cursor->end && *cursor->at == expected) {
        cursor->at++;
        return true;
    }
    return false;
}

static Row next_row(Cursor *cursor) {
    Row row = {.cells = g_ptr_array_new_with_free_func(g_free), .line = cursor->line, .blank = true};
    g_autoptr(GString) cell = g_string_new("");
    while (cursor->at < cursor->end && !row.terminated) {
        const char c = *cursor->at++;
        if (c == '\r' || c == '\n') {
            if (c == '\r') {
                skip_character(cursor, '\n');
            }
            cursor->line++;
            row.terminated = !row.open_quote;
            g_string_append_c(cell, ' '); /* A line break inside quotes becomes a space. */
        } else if (c == '"' && row.open_quote && skip_character(cursor, '"')) {
            g_string_append_c(cell, '"');
        } else if (c == '"' && (row.open_quote || cell->len == 0)) {
            row.open_quote = !row.open_quote;
        } else if (c == cursor->delimiter && !row.open_quote) {
            end_cell(&row, cell);
        } else if (c != ' ' || cell->len > 0) {
            g_string_append_c(cell, c);
        }
    }
    end_cell(&row, cell);
    return row;
}

/* Case does not matter, and a space or a hyphen may stand for an underscore. */
static int32_t column_named(const Row *row, const char *name) {
    int32_t found = COLUMN_ABSENT;
    for (guint column = 0; column < row->cells->len; column++) {
        const char *title = g_strdelimit(row->cells->pdata[column], " -", '_');
        if (g_ascii_strcasecmp(title, name) == 0) {
            found = found == COLUMN_ABSENT ? (int32_t)column : COLUMN_REPEATED;
        }
    }
    return found;
}

/* A row is the header if it names more than half of the required fields. This fills `header` in any case. */
static bool is_header(const Row *row, const CsvReading *reading, Header *header) {
    const Schema *schema = reading->schema;
    size_t named = 0;
    header->width = row->cells->len;
    for (size_t i = 0; i < schema->field_count; i++) {
        header->columns[i] = column_named(row, schema->fields[i].name);
        if (header->columns[i] != COLUMN_ABSENT) {
            named++;
        }
    }
    return 2 * named > reading->required_fields;
}

static bool check_header(const Header *header, const CsvReading *reading, GError **error) {
    const Schema *schema = reading->schema;
    for (size_t i = 0; i < schema->field_count; i++) {
        const Field *field = &schema->fields[i];
        if (header->columns[i] == COLUMN_REPEATED) {
            return FAIL_INPUT(error, "the header has more than one column '%s'", field->name);
        }
        if (header->columns[i] == COLUMN_ABSENT && i < reading->required_fields) {
            return FAIL_INPUT(error, "the header has no column '%s'", field->name);
        }
    }
    return true;
}

/* Tries each delimiter until one shows the header, below any title rows. Leaves the cursor after it. */
static bool find_header(Cursor *cursor, const CsvReading *reading, Header *header, GError **error) {
    const Schema *schema = reading->schema;
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        Cursor trial = *cursor;
        trial.delimiter = *delimiter;
        for (int32_t rows = 0; rows <= MAX_ROWS_ABOVE_HEADER && trial.at < trial.end; rows++) {
            g_auto(Row) row = next_row(&trial);
            if (is_header(&row, reading, header)) {
                *cursor = trial;
                return check_header(header, reading, error) ||
                       FAIL_AT(error, "%s:%d: ", reading->name, row.line);
            }
        }
    }
    return FAIL_INPUT(error, "%s:1: no header row with the columns %s, %s, ...", reading->name,
                      schema->fields[0].name, schema->fields[1].name);
}

typedef struct {
    const CsvReading *reading;
    Cursor cursor;
    Header header;
    DecimalMark decimal;
    bool keeps_empty_cells; /* Some row ended with an empty cell, so whatever saved the file drops none. */
} Reader;

#define THOUSANDS_ADVICE "save numbers with one decimal mark and no thousands separators"

/* "1,234" could be a thousand and more, but "0,234", "1,23" and "1234,567" can only be fractions. */
static bool could_separate_thousands(const char *number, const char *mark) {
    const bool three_digits_after = strlen(mark + 1) == 3 && strspn(mark + 1, G_CSET_DIGITS) == 3;
    return three_digits_after && *number != '0' && mark - number <= 3;
}

/* Turns a decimal comma into a point. A file that has both marks uses one of them for thousands, and is
 * refused. Outside our own layout, 1,234 and 1.234 could mean either, until another number settles it. */
static bool unify_decimal_mark(Reader *reader, int32_t line, const Field *field, char *cell, GError **error) {
    char *mark = strpbrk(cell, ".,");
    if (!mark) {
        return true;
    }
    DecimalMark *decimal = &reader->decimal;
    const bool could_be_thousands = could_separate_thousands(cell, mark);
    const bool is_grouped_integer = could_be_thousands && field->type != FIELD_REAL;
    const bool has_second_mark = strpbrk(mark + 1, ".,") != NULL;
    const bool differs_from_earlier = decimal->mark && *mark != decimal->mark;
    if (is_grouped_integer || has_second_mark || differs_from_earlier) {
        return FAIL_INPUT(error, "%s is %s; " THOUSANDS_ADVICE, field->name, text_quoted(cell));
    }
    const bool is_our_layout = *mark == '.' && reader->cursor.delimiter == ',';
    if (is_our_layout || !could_be_thousands) {
        decimal->certain = true;
    } else if (!decimal->ambiguous) {
        decimal->ambiguous = text_format("%s is %s", field->name, text_quoted(cell));
        decimal->ambiguous_line = line;
    }
    decimal->mark = *mark;
    *mark = '.';
    return true;
}

#define RESTORE_ADVICE "restore the file as pipebench wrote it"

/* A spreadsheet saves 1862801 as it shows it in a narrow column, 1.86E+06, and the other digits are lost. */
static bool has_lost_digits(const char *number) {
    const char *exponent = strpbrk(number, "eE");
    const char *point = strchr(number, '.');
    double value = 0;
    if (!exponent || !parse_decimal(number, &value)) {
        return false;
    }
    const int64_t decimals = point ? exponent - point - 1 : 0;
    return g_ascii_strtoll(exponent + 1, NULL, 10) > decimals;
}

static bool parse_row(Reader *reader, const Row *row, void *record, GError **error) {
    const CsvReading *reading = reader->reading;
    const Header *header = &reader->header;
    if (row->open_quote) {
        return FAIL_INPUT(error, "a quote is never closed");
    }
    for (guint extra = header->width; extra < row->cells->len; extra++) {
        if (*(const char *)row->cells->pdata[extra]) {
            return FAIL_INPUT(error, "the row has %u cells, and the header %u", row->cells->len,
                              header->width);
        }
    }
    for (size_t i = 0; i < reading->schema->field_count; i++) {
        const Field *field = &reading->schema->fields[i];
        /* Some spreadsheets drop the empty cells at the end of a row. */
        const int32_t column = header->columns[i];
        const bool has_cell = column != COLUMN_ABSENT && (guint)column < row->cells->len;
        char empty[] = "";
        char *cell = has_cell ? row->cells->pdata[column] : empty;
        const bool is_numeric =
            field->type == FIELD_INT || field->type == FIELD_INT64 || field->type == FIELD_REAL;
        const bool is_note = field->optional && !is_numeric;
        if (!is_note && text_is_garbled(cell)) {
            return FAIL_INPUT(error, "%s is not UTF-8 text; " SAVE_AS_UTF8, field->name);
        }
        if (is_numeric && !unify_decimal_mark(reader, row->line, field, cell, error)) {
            return false;
        }
        if (reading->has_exact_counts && field->type == FIELD_INT64 && has_lost_digits(cell)) {
            return FAIL_INPUT(error,
                              "%s is %s, an exact count that a spreadsheet has rounded; " RESTORE_ADVICE,
                              field->name, text_quoted(cell));
        }
        if (!field_parse(field, cell, record, error)) {
            return false;
        }
    }
    return !reading->check || reading->check(record, reading->check_context, error);
}

/* Whether the file ends in the middle of this row, which was just read. */
static bool is_torn(const Reader *reader, const Row *row) {
    const bool is_last_line = !row->terminated && reader->cursor.line == row->line;
    return is_last_line && (row->open_quote || row->cells->len < reader->header.width);
}

/* Whether the row that was just read is the last one, and has lost its end. An editor may have added a line
 * break since. */
static bool is_cut_off(const Reader *reader, const Row *row) {
    const bool is_last = reader->cursor.at + strspn(reader->cursor.at, "\r\n") >= reader->cursor.end;
    return is_torn(reader, row) ||
           (is_last && reader->keeps_empty_cells && row->cells->len < reader->header.width);
}

bool csv_read(const GString *contents, CsvReading *reading, GArray *records, GError **error) {
    g_autofree int32_t *columns = g_new(int32_t, reading->schema->field_count);
    g_autofree void *record = g_malloc0(reading->schema->record_bytes);
    Reader reader = {.reading = reading,
                     .cursor = {.at = contents->str, .end = contents->str + contents->len, .line = 1},
                     .header = {.columns = columns}};
    if (!find_header(&reader.cursor, reading, &reader.header, error)) {
        return false;
    }
    while (reader.cursor.at < reader.cursor.end) {
        g_auto(Row) row = next_row(&reader.cursor);
        if (row.blank) {
            continue;
        }
        if (reading->may_be_torn && is_torn(&reader, &row)) {
            reading->torn = true;
            break;
        }
        if (is_cut_off(&reader, &row)) {
            return FAIL_INPUT(
                error, "%s:%d: the file is cut off: its last row ends in cell %u of %u; " RESTORE_ADVICE,
                reading->name, row.line, row.cells->len, reader.header.width);
        }
        if (*(const char *)row.cells->pdata[row.cells->len - 1] == '\0') {
            reader.keeps_empty_cells = true;
        }
        if (!parse_row(&reader, &row, record, error)) {
            return FAIL_AT(error, "%s:%d: ", reading->name, row.line);
        }
        g_array_append_vals(records, record, 1);
    }
    if (reader.decimal.ambiguous && !reader.decimal.certain) {
        return FAIL_INPUT(error, "%s:%d: %s, which could be thousands or a fraction; " THOUSANDS_ADVICE,
                          reading->name, reader.decimal.ambiguous_line, reader.decimal.ambiguous);
    }
    return true;
}
