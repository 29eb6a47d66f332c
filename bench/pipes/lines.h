/* The first half of reading a board file: what each line is, taken by itself. */
#pragma once

#include "bench/base/text.h"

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
    uint8_t *cells;
    Text problem; /* what is wrong with a row's cells, or null */
    Text answer;  /* the number in a note such as "answer: 13", or of a LINE_NUMBER; else null */
    Text excerpt;
} Line;

/* The lines of UTF-8 text that are not blank. Their cells overwrite the text, which must outlive them. */
GArray *lines_of(GString *text);
