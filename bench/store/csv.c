#include "bench/store/csv.h"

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
            g_string_append_c(g_string_prepend_c(cell, '"'), '"');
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

typedef struct {
    const char *at, *end;
    char delimiter;
    int32_t line;      /* where the next row starts */
    char decimal_mark; /* the first one seen in a number, or 0 */
    bool mark_proved;  /* by a number in which it cannot separate thousands */
    Text doubt;        /* about the first number in which it can */
    int32_t doubt_line;
} Cursor;

typedef struct {
    GPtrArray *cells; /* trimmed */
    int32_t line;
    bool terminated; /* by a line break */
    bool open_quote;
    bool blank;
} Row;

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

static Row next_row(Cursor *cursor) {
    Row row = {.cells = g_ptr_array_new_with_free_func(g_free), .line = cursor->line, .blank = true};
    g_autoptr(GString) cell = g_string_new("");
    while (cursor->at < cursor->end && !row.terminated) {
        const char c = *cursor->at++;
        const bool doubled = cursor->at < cursor->end && *cursor->at == (c == '\r' ? '\n' : '"');
        if (c == '\r' || c == '\n') {
            cursor->at += c == '\r' && doubled;
            cursor->line++;
            row.terminated = !row.open_quote;
            g_string_append_c(cell, ' ');
        } else if (c == '"' && row.open_quote && doubled) {
            g_string_append_c(cell, *cursor->at++);
        } else if (c == '"' && (row.open_quote || cell->len == 0)) {
            row.open_quote = !row.open_quote;
        } else if (c == cursor->delimiter && !row.open_quote) {
            end_cell(&row, cell);
        } else if (c != ' ' || cell->len > 0) {
            g_string_append_c(cell, c ? c : '?');
        }
    }
    end_cell(&row, cell);
    return row;
}

/* Fills `columns` with each field's place in the row: -1 if it is absent, -2 if it stands twice. */
static size_t match_header(const Row *row, const Schema *schema, int32_t *columns) {
    size_t matched = 0;
    for (guint column = 0; column < row->cells->len; column++) {
        g_strdelimit(row->cells->pdata[column], " -", '_');
    }
    for (size_t i = 0; i < schema->field_count; i++) {
        columns[i] = -1;
        for (guint column = 0; column < row->cells->len; column++) {
            if (g_ascii_strcasecmp(row->cells->pdata[column], schema->fields[i].name) == 0) {
                columns[i] = columns[i] == -1 ? (int32_t)column : -2;
            }
        }
        matched += columns[i] != -1;
    }
    return matched;
}

/* Finds the header and the delimiter, below any title rows, and leaves the cursor after it. */
static bool find_header(Cursor *cursor, const CsvReading *reading, int32_t *columns, guint *width,
                        GError **error) {
    const Schema *schema = reading->schema;
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        Cursor trial = *cursor;
        trial.delimiter = *delimiter;
        for (int32_t rows = 0; rows <= MAX_ROWS_ABOVE_HEADER && trial.at < trial.end; rows++) {
            g_auto(Row) row = next_row(&trial);
            if (2 * match_header(&row, schema, columns) <= schema->field_count) {
                continue;
            }
            for (size_t i = 0; i < schema->field_count; i++) {
                if (columns[i] == -2 || (columns[i] == -1 && !schema->fields[i].added)) {
                    return FAIL_INPUT(error, "%s:%d: the header has %s column '%s'", reading->name, row.line,
                                      columns[i] == -1 ? "no" : "more than one", schema->fields[i].name);
                }
            }
            *cursor = trial;
            *width = row.cells->len;
            return true;
        }
    }
    return FAIL_INPUT(error, "%s:1: no header row with the columns %s, %s, ...", reading->name,
                      schema->fields[0].name, schema->fields[1].name);
}

#define THOUSANDS_ADVICE "save numbers with one decimal mark and no thousands separators"

/* A file that has both marks uses one of them for thousands. Outside our own layout, 1,234 and 1.234 could
 * mean either, until another number shows what the mark is. */
static bool unify_decimal_mark(Cursor *cursor, int32_t line, const Field *field, char *cell, GError **error) {
    char *mark = strpbrk(cell, ".,");
    if (!mark) {
        return true;
    }
    const bool could_group =
        strspn(mark + 1, G_CSET_DIGITS) == 3 && !mark[4] && *cell != '0' && mark - cell <= 3;
    if ((could_group && field->type != FIELD_REAL) || strpbrk(mark + 1, ".,") ||
        (cursor->decimal_mark && *mark != cursor->decimal_mark)) {
        return FAIL_INPUT(error, "%s is %s; " THOUSANDS_ADVICE, field->name, text_quoted(cell));
    }
    cursor->mark_proved = cursor->mark_proved || !could_group || (*mark == '.' && cursor->delimiter == ',');
    if (!cursor->mark_proved && !cursor->doubt) {
        cursor->doubt = text_format("%s is %s", field->name, text_quoted(cell));
        cursor->doubt_line = line;
    }
    cursor->decimal_mark = *mark;
    *mark = '.';
    return true;
}

static bool parse_row(Cursor *cursor, const Row *row, const CsvReading *reading, const int32_t *columns,
                      guint width, void *record, GError **error) {
    if (row->open_quote) {
        return FAIL_INPUT(error, "a quote is never closed");
    }
    for (guint extra = width; extra < row->cells->len; extra++) {
        if (*(const char *)row->cells->pdata[extra]) {
            return FAIL_INPUT(error, "the row has %u cells, and the header %u", row->cells->len, width);
        }
    }
    for (size_t i = 0; i < reading->schema->field_count; i++) {
        const Field *field = &reading->schema->fields[i];
        const bool numeric = field->type != FIELD_TEXT && field->type != FIELD_CHOICE;
        char absent[] = ""; /* some spreadsheets drop the empty cells at the end of a row */
        char *cell = (guint)columns[i] < row->cells->len ? row->cells->pdata[columns[i]] : absent;
        if ((numeric && !unify_decimal_mark(cursor, row->line, field, cell, error)) ||
            !field_parse(field, cell, record, error)) {
            return false;
        }
    }
    return !reading->check || reading->check(record, reading->check_context, error);
}

bool csv_read(const GString *contents, CsvReading *reading, GArray *records, GError **error) {
    Cursor cursor = {.at = contents->str, .end = contents->str + contents->len, .line = 1};
    g_autofree int32_t *columns = g_new(int32_t, reading->schema->field_count);
    g_autofree void *record = g_malloc0(reading->schema->record_bytes);
    guint width = 0;
    if (!find_header(&cursor, reading, columns, &width, error)) {
        return false;
    }
    while (cursor.at < cursor.end) {
        g_auto(Row) row = next_row(&cursor);
        const bool last_line = !row.terminated && cursor.line == row.line;
        if (reading->may_be_torn && last_line && !row.blank && (row.open_quote || row.cells->len < width)) {
            reading->torn = true;
            break;
        }
        if (!row.blank) {
            if (!parse_row(&cursor, &row, reading, columns, width, record, error)) {
                return FAIL_AT(error, "%s:%d: ", reading->name, row.line);
            }
            g_array_append_vals(records, record, 1);
        }
    }
    return cursor.mark_proved || !cursor.doubt ||
           FAIL_INPUT(error, "%s:%d: %s, which could be thousands or a fraction; " THOUSANDS_ADVICE,
                      reading->name, cursor.doubt_line, cursor.doubt);
}
