/* The first half of reading a board file: from bytes in any common encoding to classified lines. */
#pragma once

#include "bench/base/units.h"

#include <stdio.h>

#define BOARD_FILE_MAX_BYTES (300 * MIB) /* the largest board, in UTF-16 */
enum { BOARD_FILE_MAX_LINES = 1000000, BOARD_FILE_MAX_LINE_BYTES = 256 * 1024 };

typedef enum {
    LINE_NUMBER,       /* one whole number: an N, a count of boards, an answer, or a row such as 100 */
    LINE_ROW,          /* cells, perhaps with a bad one among them */
    LINE_COMMENT,      /* nothing but a comment or a ruled line */
    LINE_ANSWER_LABEL, /* "answer:" or the like, with the answer on the next line */
    LINE_SIZE_NOTE,    /* "N = 4" */
    LINE_TEXT,
} LineKind;

typedef struct {
    LineKind kind;
    int32_t number;        /* in the file, from 1 */
    int32_t blanks_before; /* blank lines since the last other line */
    int64_t value;         /* of a LINE_NUMBER or LINE_SIZE_NOTE */
    int32_t width;         /* cells, if the line can be read as a row; else 0 */
    guint first_cell;      /* in Lines.cells */
    Text problem;          /* what is wrong with a row's cells, or null */
    Text excerpt;          /* of any line but a row */
} Line;

typedef struct {
    GArray *lines; /* of Line, without the blank ones */
    GByteArray *cells;
} Lines;

/* `name` is for messages. Clear `lines` afterwards, also on an error. */
bool lines_read(FILE *stream, const char *name, Lines *lines, GError **error);
void lines_clear(Lines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, lines_clear)
