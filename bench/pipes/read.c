#include "bench/pipes/read.h"

#include "bench/pipes/facts.h"
#include "bench/pipes/lines.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define MAX_BYTES (300 * MIB) /* The largest board has room for a comma and a space after each cell. */
enum { MAX_LINES = 1000000, MAX_LINE_BYTES = 256 * 1024 };

typedef struct {
    const char *name;
    BoardFile *file;
    GError **error;
    const Line *at, *end;  /* `end` is an empty line after the last one, so it may be read. */
    const Line *last_row;  /* This is the row that was taken last, or null before the first board. */
    const Line *size_note; /* This is a note such as "N = 4" about the next board, or null. */
    bool answers_lead;     /* An answer stood above the first board, so each is about the board below it. */
} Parser;

#define FAIL_LINE(parser, number, ...)                                                                       \
    FAIL_INPUT((parser)->error, "%s:%d: %s", (parser)->name, number, text_format(__VA_ARGS__))

/* 17070 is a title, not an N or an answer. */
static bool is_problem_number(const Line *line) {
    return strcmp(line->excerpt, pipe_facts()->judges[JUDGE_17070].name) == 0 ||
           strcmp(line->excerpt, pipe_facts()->judges[JUDGE_17069].name) == 0;
}

typedef enum { BETWEEN_BOARDS, IN_BOARD } Place;

static void note_answer(Parser *parser, const Line *line, Place place) {
    const guint boards_so_far = parser->file->boards->len;
    if (boards_so_far == 0) {
        parser->answers_lead = true;
    }
    const bool is_about_next_board = parser->answers_lead && place == BETWEEN_BOARDS;
    PUSH(NotedAnswer, parser->file->answers,
         {.board = is_about_next_board ? boards_so_far : boards_so_far - 1,
          .place = text_format("%s:%d", parser->name, line->number),
          .count = line->answer});
}

/* Passes over a line that is no part of a board, and remembers any answer or size that it states. */
static void skip(Parser *parser, Place place) {
    const Line *line = parser->at++;
    if (line->answer && !is_problem_number(line)) {
        note_answer(parser, line, place);
    }
    if (line->kind == LINE_SIZE_NOTE) {
        parser->size_note = line;
    }
    PUSH(Text, parser->file->skipped,
         text_format("%s:%d: skipped '%s'", parser->name, line->number, line->excerpt));
}

/* The next number or row, or else the empty line at `end`. */
static const Line *data_after(const Parser *parser, const Line *line) {
    do {
        line++;
    } while (line < parser->end && line->kind != LINE_NUMBER && line->kind != LINE_ROW);
    return line;
}

static bool is_size(int64_t n) {
    return n >= BOARD_MIN_N && n <= BOARD_MAX_N;
}

/* A number such as 100 is a row only beside rows of its own width, and not above a row of 100 cells. */
static bool is_row(const Parser *parser, const Line *line) {
    const bool is_ambiguous = line->kind == LINE_NUMBER && line->width > 0 && !line->mistake;
    if (!is_ambiguous) {
        return line->kind == LINE_ROW;
    }
    const int32_t width_below = data_after(parser, line)->width;
    const int32_t width_above = parser->last_row ? parser->last_row->width : 0;
    return width_below != line->value && (width_below == line->width || width_above == line->width);
}

/* A number after a board is its answer if it cannot be the N of the next. */
static bool is_answer(const Parser *parser, const Line *line) {
    if (!parser->last_row || line->kind != LINE_NUMBER) {
        return false;
    }
    const Line *next = data_after(parser, line);
    const bool row_follows = is_row(parser, next);
    if (line[-1].kind == LINE_ANSWER_LABEL) {
        const bool is_n_of_next_board = row_follows && next->width == line->value;
        return !is_n_of_next_board;
    }
    /* A note that is not UTF-8 cannot be read, but with no rows below it can only have been such a label. */
    const bool is_labelled = line[-1].kind == LINE_TEXT && text_is_garbled(line[-1].excerpt);
    return !row_follows && (is_labelled || !is_size(line->value)) && !is_row(parser, line);
}

static bool is_note(const Line *line) {
    return (line->kind != LINE_NUMBER && line->kind != LINE_ROW) || is_problem_number(line);
}

/* The first number counts the boards if an N follows, or rows of another width and enough of them. */
static bool is_board_count(const Parser *parser, const Line *line) {
    const Line *next = data_after(parser, line);
    if (parser->last_row || is_row(parser, line) || line->value < 1 || next == parser->end) {
        return false;
    }
    if (!is_row(parser, next)) {
        return true;
    }
    const ptrdiff_t lines_after_first_board = parser->end - next - next->width;
    const bool others_fit =
        lines_after_first_board >= 0 && lines_after_first_board / BOARD_MIN_N >= line->value - 1;
    return next->width != line->value && is_size(next->width) && others_fit;
}

/* Reads row `r`, counted from 0, of the board that starts at the line `first`. */
static bool take_row(Parser *parser, const Line *first, int32_t n, int32_t r, uint8_t *walls) {
    while (parser->at < parser->end && parser->at->kind == LINE_COMMENT) {
        skip(parser, IN_BOARD);
    }
    const Line *line = parser->at;
    if (line == parser->end) {
        return FAIL_LINE(parser, line[-1].number,
                         "missing row: the board from line %d ends after %d of its %d rows%s", first->number,
                         r, n, r == 1 ? "; each row needs a line of its own" : "");
    }
    if (line->width == 0) {
        return FAIL_LINE(parser, line->number,
                         "missing row: expected row %d of %d of the board from line %d, found '%s'", r + 1, n,
                         first->number, line->excerpt);
    }
    if (line->mistake) {
        return FAIL_LINE(parser, line->number, "row %d: %s", r + 1, line->mistake);
    }
    if (line->width != n) {
        return FAIL_LINE(parser, line->number, "row %d is too %s: it has %d cells, and line %d makes N=%d",
                         r + 1, line->width < n ? "short" : "long", line->width, first->number, n);
    }
    memcpy(walls + (ptrdiff_t)r * n, line->cells, (size_t)n);
    parser->last_row = parser->at++;
    if (walls[0] || walls[1]) {
        return FAIL_LINE(parser, line->number, "a wall on the start: cells (1,1) and (1,2) must be 0");
    }
    return true;
}

/* Whether a row after a complete board is one too many, and not the top of a board without an N. A new board
 * has further rows, and a note or more blank lines than usual set it off from the one above. */
static bool is_extra_row(const Parser *parser, const Line *row) {
    const Line *above = parser->last_row;
    if (!above) {
        return false;
    }
    const bool stands_alone = data_after(parser, row)->width == 0;
    const bool is_set_off = row != above + 1 || row->blanks_before > above->blanks_before;
    return stands_alone || !is_set_off;
}

/* A board starts at its N, or at a first row that is set off from the board above. */
static bool take_board(Parser *parser) {
    const Line *first = parser->at;
    const Line *next = data_after(parser, first);
    const Line *above = parser->last_row;
    const bool starts_with_n = !is_row(parser, first);
    const int64_t n = starts_with_n ? first->value : first->width;
    if (!starts_with_n && is_extra_row(parser, first)) {
        return FAIL_LINE(parser, first->number, "extra row: the board above is complete with its %d rows",
                         above->width);
    }
    if (!is_size(n)) {
        return FAIL_LINE(parser, first->number, "N=%s is out of range: it must be from %d to %d",
                         starts_with_n ? first->excerpt : text_format("%d", first->width), BOARD_MIN_N,
                         BOARD_MAX_N);
    }
    if (above && starts_with_n && !is_row(parser, next)) {
        return FAIL_LINE(parser, first->number,
                         "missing rows: none follow N=%s; if that is an answer, write 'answer: %s'",
                         first->excerpt, first->excerpt);
    }
    uint8_t *walls = boards_add(parser->file->boards, (int32_t)n);
    if (starts_with_n) {
        parser->at++;
        while (parser->at < next) {
            skip(parser, IN_BOARD);
        }
    }
    const Line *note = g_steal_pointer(&parser->size_note);
    if (note && note->value != n) {
        return FAIL_LINE(parser, note->number, "'%s' does not fit the board at line %d, which has N=%d",
                         note->excerpt, first->number, (int32_t)n);
    }
    for (int32_t r = 0; r < n; r++) {
        if (!take_row(parser, first, (int32_t)n, r, walls)) {
            return false;
        }
    }
    return true;
}

static bool take_boards(Parser *parser) {
    const Line *count = NULL;
    while (parser->at < parser->end) {
        if (is_note(parser->at) || is_answer(parser, parser->at)) {
            skip(parser, BETWEEN_BOARDS);
        } else if (!count && is_board_count(parser, parser->at)) {
            count = parser->at++;
        } else if (!take_board(parser)) {
            return false;
        }
    }
    const guint found = parser->file->boards->len;
    /* An answer below the last board has no board below it, so it is about that last one. */
    FOR_EACH (NotedAnswer, answer, parser->file->answers) {
        answer->board = MIN(answer->board, found - 1);
    }
    if (count && count->value != found) {
        return FAIL_LINE(parser, count->number,
                         "%s is neither the N of the rows below nor the number of boards, %u", count->excerpt,
                         found);
    }
    return found > 0 || FAIL_LINE(parser, 1, "no board found; expected N, then N rows of 0 and 1");
}

/* Watches the limits as it reads, since a pipe may never end. */
static bool read_all(const Parser *parser, FILE *stream, GString *text) {
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && status.st_size > MAX_BYTES) {
        return FAIL_INPUT(parser->error, "%s: larger than the limit of %s", parser->name,
                          format_bytes(MAX_BYTES, 3));
    }
    int32_t line_feeds = 0;
    int32_t carriage_returns = 0;
    int32_t column = 0;
    for (int byte = getc_unlocked(stream); byte != EOF; byte = getc_unlocked(stream)) {
        if (byte == '\n') {
            line_feeds++;
            column = 0;
        } else if (byte == '\r') {
            carriage_returns++;
            column = 0;
        } else {
            column++;
        }
        /* Lines may end with either byte or with both. */
        const int32_t whole_lines = MAX(line_feeds, carriage_returns);
        if (column > MAX_LINE_BYTES || whole_lines > MAX_LINES || text->len >= MAX_BYTES) {
            return FAIL_LINE(parser, column > 0 ? whole_lines + 1 : whole_lines,
                             "the input is longer than the limit of %s, %s lines or %s a line",
                             format_bytes(MAX_BYTES, 3), format_count(MAX_LINES),
                             format_bytes(MAX_LINE_BYTES, 3));
        }
        g_string_append_c(text, (char)byte);
    }
    return !ferror(stream) || FAIL_INPUT(parser->error, "%s: %s", parser->name, g_strerror(errno));
}

bool board_file_parse(FILE *stream, const char *name, BoardFile *file, GError **error) {
    *file = (BoardFile){.boards = boards_new(), .skipped = ARRAY_OF(Text), .answers = ARRAY_OF(NotedAnswer)};
    Parser parser = {.name = name, .file = file, .error = error};
    g_autoptr(GString) text = g_string_new("");
    if (!read_all(&parser, stream, text)) {
        return false;
    }
    if (!text_decode(text, error)) {
        return FAIL_AT(error, "%s: ", name);
    }
    const bool is_garbled = text_is_garbled(text->str);
    g_autoptr(GArray) lines = lines_of(text);
    PUSH(Line, lines, {.kind = LINE_TEXT});
    parser.at = ITEMS(const Line, lines);
    parser.end = &LAST(const Line, lines);
    g_autoptr(GError) fault = NULL;
    parser.error = &fault;
    return take_boards(&parser) || FAIL_INPUT(error, "%s%s", fault->message,
                                              is_garbled ? "; some text is not UTF-8, so " SAVE_AS_UTF8 : "");
}

bool board_file_read(const char *path, BoardFile *file, GError **error) {
    if (!path || strcmp(path, "-") == 0) {
        return board_file_parse(stdin, "standard input", file, error);
    }
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        return FAIL_INPUT(error, "%s: %s", path, g_strerror(errno));
    }
    const bool parsed = board_file_parse(stream, path, file, error);
    (void)fclose(stream);
    return parsed;
}

void board_file_clear(BoardFile *file) {
    g_clear_pointer(&file->boards, g_array_unref);
    g_clear_pointer(&file->skipped, g_array_unref);
    g_clear_pointer(&file->answers, g_array_unref);
}
