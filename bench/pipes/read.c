#include "bench/pipes/read.h"

#include "bench/pipes/facts.h"
#include "bench/pipes/lines.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define MAX_BYTES (300 * MIB) /* the largest board, in UTF-16 */
enum { MAX_LINES = 1000000, MAX_LINE_BYTES = 256 * 1024 };

typedef struct {
    const char *name;
    BoardFile *file;
    GError **error;
    const Line *at, *end;
    const Line *last_row;  /* of the latest board */
    const Line *size_note; /* since the latest board */
    bool answers_lead;     /* there was one above the first board, so each is about the board below it */
} Parser;

#define FAIL_LINE(parser, number, ...)                                                                       \
    FAIL_INPUT((parser)->error, "%s:%d: %s", (parser)->name, number, text_format(__VA_ARGS__))

/* 17070 is a title, not an N or an answer. */
static bool is_problem_number(const Line *line) {
    return strcmp(line->excerpt, pipe_facts()->judges[JUDGE_17070].name) == 0 ||
           strcmp(line->excerpt, pipe_facts()->judges[JUDGE_17069].name) == 0;
}

typedef enum { BETWEEN_BOARDS, IN_BOARD } Place;

static void skip(Parser *parser, Place place) {
    const Line *line = parser->at++;
    const guint boards = parser->file->boards->len;
    if (line->answer && !is_problem_number(line)) {
        parser->answers_lead |= boards == 0;
        PUSH(NotedAnswer, parser->file->answers,
             {parser->answers_lead && place == BETWEEN_BOARDS ? boards : boards - 1,
              text_format("%s:%d", parser->name, line->number), line->answer});
    }
    parser->size_note = line->kind == LINE_SIZE_NOTE ? line : parser->size_note;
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

/* A number such as 100 is a row only beside rows of its own width. */
static bool is_row(const Parser *parser, const Line *line) {
    if (line->kind != LINE_NUMBER || line->width == 0 || line->problem) {
        return line->kind == LINE_ROW;
    }
    const int32_t below = data_after(parser, line)->width;
    const int32_t above = parser->last_row ? parser->last_row->width : 0;
    return below != line->value && (below == line->width || above == line->width);
}

/* A number after a board is its answer if it cannot be the N of the next. */
static bool is_answer(const Parser *parser, const Line *line) {
    if (!parser->last_row || line->kind != LINE_NUMBER) {
        return false;
    }
    const Line *next = data_after(parser, line);
    return line[-1].kind == LINE_ANSWER_LABEL
               ? !is_row(parser, next) || next->width != line->value
               : !is_row(parser, next) && !is_size(line->value) && !is_row(parser, line);
}

static bool is_note(const Line *line) {
    return (line->kind != LINE_NUMBER && line->kind != LINE_ROW) || is_problem_number(line);
}

/* The first number counts the boards if an N follows, or rows of another width and enough of them. */
static bool is_board_count(const Parser *parser, const Line *line) {
    const Line *next = data_after(parser, line);
    const ptrdiff_t rest = parser->end - next - next->width;
    return !parser->last_row && !is_row(parser, line) && line->value >= 1 && next < parser->end &&
           (!is_row(parser, next) || (next->width != line->value && is_size(next->width) && rest >= 0 &&
                                      rest / BOARD_MIN_N >= line->value - 1));
}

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
    if (line->problem) {
        return FAIL_LINE(parser, line->number, "row %d: %s", r + 1, line->problem);
    }
    if (line->width != n) {
        return FAIL_LINE(parser, line->number, "row %d is too %s: it has %d cells, and line %d makes N=%d",
                         r + 1, line->width < n ? "short" : "long", line->width, first->number, n);
    }
    memcpy(walls + (ptrdiff_t)r * n, line->cells, (size_t)n);
    parser->last_row = parser->at++;
    return !(walls[0] || walls[1]) ||
           FAIL_LINE(parser, line->number, "a wall on the start: cells (1,1) and (1,2) must be 0");
}

/* A board starts at its N, or at a first row that is set off from the board above. */
static bool take_board(Parser *parser) {
    const Line *first = parser->at;
    const Line *next = data_after(parser, first);
    const Line *above = parser->last_row;
    const bool sized = !is_row(parser, first);
    const int64_t n = sized ? first->value : first->width;
    if (above && !sized &&
        (next->width == 0 || (first == above + 1 && first->blanks_before <= above->blanks_before))) {
        return FAIL_LINE(parser, first->number, "extra row: the board above is complete with its %d rows",
                         above->width);
    }
    if (!is_size(n)) {
        return FAIL_LINE(parser, first->number, "N=%s is out of range: it must be from %d to %d",
                         sized ? first->excerpt : text_format("%d", first->width), BOARD_MIN_N, BOARD_MAX_N);
    }
    if (above && sized && !is_row(parser, next)) {
        return FAIL_LINE(parser, first->number,
                         "missing rows: none follow N=%s; if that is an answer, write 'answer: %s'",
                         first->excerpt, first->excerpt);
    }
    uint8_t *walls = boards_add(parser->file->boards, (int32_t)n);
    for (parser->at += sized; sized && parser->at < next;) {
        skip(parser, IN_BOARD);
    }
    const Line *note = g_steal_pointer(&parser->size_note);
    if (note && note->value != n) {
        return FAIL_LINE(parser, note->number, "'%s' does not fit the board at line %d, which has N=%d",
                         note->excerpt, first->number, (int32_t)n);
    }
    bool taken = true;
    for (int32_t r = 0; taken && r < n; r++) {
        taken = take_row(parser, first, (int32_t)n, r, walls);
    }
    return taken;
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
    FOR_EACH (NotedAnswer, answer, parser->file->answers) {
        answer->board = MIN(answer->board, found - 1); /* none is below the last */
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
    for (int32_t byte = 0, feeds = 0, returns = 0, column = 0; (byte = getc_unlocked(stream)) != EOF;) {
        column = byte == '\n' || byte == '\r' ? 0 : column + 1;
        feeds += byte == '\n';
        returns += byte == '\r';
        if (column > MAX_LINE_BYTES || MAX(feeds, returns) > MAX_LINES || text->len >= MAX_BYTES) {
            return FAIL_LINE(parser, MAX(feeds, returns) + (column > 0),
                             "the input is longer than the limit of %s, %s lines or %s a line",
                             format_bytes(MAX_BYTES, 3), format_count(MAX_LINES),
                             format_bytes(MAX_LINE_BYTES, 3));
        }
        g_string_append_c(text, (char)byte);
    }
    return !ferror(stream) || FAIL_INPUT(parser->error, "%s: %s", parser->name, g_strerror(errno));
}

bool board_file_parse(FILE *stream, const char *name, BoardFile *file, GError **error) {
    *file = (BoardFile){boards_new(), ARRAY_OF(Text), ARRAY_OF(NotedAnswer)};
    Parser parser = {.name = name, .file = file, .error = error};
    g_autoptr(GString) text = g_string_new("");
    if (!read_all(&parser, stream, text)) {
        return false;
    }
    text_decode(text);
    g_autoptr(GArray) lines = lines_of(text);
    PUSH(Line, lines, {.kind = LINE_TEXT});
    parser.at = ITEMS(const Line, lines);
    parser.end = &LAST(const Line, lines);
    return take_boards(&parser);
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
