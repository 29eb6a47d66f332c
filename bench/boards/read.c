#include "bench/boards/read.h"

#include "bench/boards/judges.h"
#include "bench/boards/lines.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    const Line *at, *end;
    const uint8_t *cells;
    BoardFile *file;
    const Line *last_row; /* of the latest board */
    GError **error;
    const Line *size_note; /* since the latest board */
} Parser;

#define FAIL_LINE(parser, line, ...)                                                                         \
    FAIL_INPUT((parser)->error, "%s:%d: %s", (parser)->name, (line)->number, text_format(__VA_ARGS__))

static bool is_data(const Line *line) {
    return line->kind == LINE_NUMBER || line->kind == LINE_ROW;
}

static void skip(Parser *parser) {
    const Line *line = parser->at++;
    parser->size_note = line->kind == LINE_SIZE_NOTE ? line : parser->size_note;
    PUSH(Text, parser->file->skipped,
         text_format("%s:%d: skipped '%s'", parser->name, line->number, line->excerpt));
}

static const Line *data_after(const Parser *parser, const Line *line) {
    do {
        line++;
    } while (line < parser->end && !is_data(line));
    return line < parser->end ? line : NULL;
}

static bool is_size(int64_t n) {
    return n >= BOARD_MIN_N && n <= BOARD_MAX_N;
}

/* A line such as 100 is a row only among rows of its own width. */
static bool reads_as_row(const Parser *parser, const Line *line) {
    if (line->kind == LINE_ROW || line->width == 0 || line->problem) {
        return line->kind == LINE_ROW;
    }
    const Line *next = data_after(parser, line);
    if (next && next->width == line->value) {
        return false;
    }
    return (next && next->width == line->width) ||
           (parser->last_row && parser->last_row->width == line->width);
}

static bool take_row(Parser *parser, const Line *first, int32_t n, int32_t r) {
    while (parser->at < parser->end && parser->at->kind == LINE_COMMENT) {
        skip(parser);
    }
    const Line *line = parser->at;
    if (line == parser->end) {
        return FAIL_LINE(parser, line - 1,
                         "missing row: the board from line %d ends after %d of its %d rows%s", first->number,
                         r, n, r == 1 ? "; each row needs a line of its own" : "");
    }
    if (line->width == 0) {
        return FAIL_LINE(parser, line,
                         "missing row: expected row %d of %d of the board from line %d, found '%s'", r + 1, n,
                         first->number, line->excerpt);
    }
    if (line->problem) {
        return FAIL_LINE(parser, line, "row %d: %s", r + 1, line->problem);
    }
    if (line->width != n) {
        return FAIL_LINE(parser, line, "row %d is too %s: it has %d cells, and line %d makes N=%d", r + 1,
                         line->width < n ? "short" : "long", line->width, first->number, n);
    }
    if (r == 0 && (parser->cells[line->first_cell] || parser->cells[line->first_cell + 1])) {
        return FAIL_LINE(parser, line, "a wall on the start: cells (1,1) and (1,2) must be 0");
    }
    parser->last_row = parser->at++;
    return true;
}

/* `first` is the N line, or the first row of a board without one. */
static bool take_board(Parser *parser, const Line *first, int64_t size) {
    if (!is_size(size)) {
        return FAIL_LINE(parser, first, "N=%s is out of range: it must be from %d to %d",
                         first == parser->at ? text_format("%d", first->width) : first->excerpt, BOARD_MIN_N,
                         BOARD_MAX_N);
    }
    const int32_t n = (int32_t)size;
    const Line *note = g_steal_pointer(&parser->size_note);
    if (note && note->value != n) {
        return FAIL_LINE(parser, note, "'%s' does not fit the board at line %d, which has N=%d",
                         note->excerpt, first->number, n);
    }
    g_autoptr(GArray) starts = ARRAY_OF(guint);
    for (int32_t r = 0; r < n; r++) {
        if (!take_row(parser, first, n, r)) {
            return false;
        }
        PUSH(guint, starts, parser->last_row->first_cell);
    }
    uint8_t *walls = boards_add(parser->file->boards, n);
    for (int32_t r = 0; r < n; r++) {
        memcpy(walls + (ptrdiff_t)r * n, parser->cells + AT(guint, starts, r), (size_t)n);
    }
    return true;
}

/* Without an N line, a board must be set off from the one before by more than that one's rows are. */
static bool take_board_without_size(Parser *parser) {
    const Line *line = parser->at;
    const Line *previous = parser->last_row;
    if (previous) {
        const Line *next = data_after(parser, line);
        const bool set_off = line != previous + 1 || line->blanks_before > previous->blanks_before;
        if (!set_off || !next || next->width == 0) {
            return FAIL_LINE(parser, line, "extra row: the board above is complete with its %d rows",
                             previous->width);
        }
    }
    if (line->problem) {
        return FAIL_LINE(parser, line, "row 1: %s", line->problem);
    }
    return take_board(parser, line, line->width);
}

/* The first number counts the boards if an N line follows it, or rows that it cannot be the N of. */
static bool is_board_count(const Parser *parser, const Line *line) {
    const Line *next = data_after(parser, line);
    if (!next || line->value < 1) {
        return false;
    }
    if (!reads_as_row(parser, next)) {
        return true;
    }
    int64_t rows = 0;
    for (const Line *row = next; row; row = data_after(parser, row)) {
        rows += row->width > 0;
    }
    return next->width != line->value && next->width >= BOARD_MIN_N && rows != line->value &&
           rows >= next->width && (rows - next->width) / BOARD_MIN_N >= line->value - 1;
}

/* A number after a board may be that board's answer. */
static bool is_answer(const Parser *parser, const Line *line) {
    const Line *next = data_after(parser, line);
    const bool rows_follow = next && reads_as_row(parser, next);
    if (line[-1].kind == LINE_ANSWER_LABEL) {
        return !rows_follow || next->width != line->value;
    }
    return !rows_follow && !is_size(line->value) && !reads_as_row(parser, line);
}

static bool take_sized_board(Parser *parser) {
    const Line *line = parser->at++;
    const Line *next = data_after(parser, line);
    if (parser->last_row && is_size(line->value) && (!next || !reads_as_row(parser, next))) {
        return FAIL_LINE(parser, line,
                         "missing rows: none follow N=%s; if that is an answer, write 'answer: %s'",
                         line->excerpt, line->excerpt);
    }
    while (next && parser->at < next) {
        skip(parser);
    }
    return take_board(parser, line, line->value);
}

static bool is_note(const Parser *parser, const Line *line) {
    if (line->kind != LINE_NUMBER) {
        return !is_data(line);
    }
    FOR_EACH_OF (const Judge, judge, JUDGES, JUDGE_COUNT) {
        if (line->excerpt == text_of(judge->name)) {
            return true; /* a title */
        }
    }
    return parser->last_row && is_answer(parser, line);
}

static bool take_boards(Parser *parser) {
    const Line *count = NULL;
    while (parser->at < parser->end) {
        const Line *line = parser->at;
        if (is_note(parser, line)) {
            skip(parser);
        } else if (reads_as_row(parser, line)) {
            if (!take_board_without_size(parser)) {
                return false;
            }
        } else if (!count && !parser->last_row && is_board_count(parser, line)) {
            count = parser->at++;
        } else if (!take_sized_board(parser)) {
            return false;
        }
    }
    const guint found = parser->file->boards->len;
    if (count && count->value != found) {
        return FAIL_LINE(parser, count, "%s is neither the N of the rows below nor the number of boards, %u",
                         count->excerpt, found);
    }
    return found > 0 || FAIL_INPUT(parser->error, "%s:1: no board found; expected N, then N rows of 0 and 1",
                                   parser->name);
}

bool board_file_parse(FILE *stream, const char *name, BoardFile *file, GError **error) {
    *file = (BoardFile){boards_new(), ARRAY_OF(Text)};
    g_auto(Lines) lines = {0};
    if (!lines_read(stream, name, &lines, error)) {
        return false;
    }
    const Line *first = ITEMS(const Line, lines.lines);
    Parser parser = {name,  first, first ? first + lines.lines->len : NULL, lines.cells->data, file, NULL,
                     error, NULL};
    return take_boards(&parser);
}

bool board_file_read(const char *path, BoardFile *file, GError **error) {
    const bool standard_input = !path || strcmp(path, "-") == 0;
    const char *name = standard_input ? "standard input" : path;
    FILE *stream = standard_input ? stdin : fopen(path, "rbe");
    if (!stream) {
        return FAIL_INPUT(error, "%s: %s", name, g_strerror(errno));
    }
    struct stat status;
    const bool too_large = fstat(fileno(stream), &status) == 0 && status.st_size > BOARD_FILE_MAX_BYTES;
    const bool parsed = too_large ? FAIL_INPUT(error, "%s: larger than the limit of %s", name,
                                               format_bytes(BOARD_FILE_MAX_BYTES, 3))
                                  : board_file_parse(stream, name, file, error);
    if (!standard_input) {
        (void)fclose(stream);
    }
    return parsed;
}

void board_file_clear(BoardFile *file) {
    g_clear_pointer(&file->boards, g_array_unref);
    g_clear_pointer(&file->skipped, g_array_unref);
}
