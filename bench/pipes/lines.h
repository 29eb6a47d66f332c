/* The first half of reading a board file: what each line is, taken by itself. */
#pragma once

#include "bench/base/text.h"

typedef enum {
    LINE_NUMBER,       /* It holds one number: an N, a number of boards, an answer, or a row like 100. */
    LINE_ROW,          /* It holds cells, and some of them may be bad. */
    LINE_COMMENT,      /* It holds nothing but a comment or a ruled line. */
    LINE_ANSWER_LABEL, /* It says "answer:" or the like, and the answer is on the next line. */
    LINE_SIZE_NOTE,    /* It says "N = 4" or the like. */
    LINE_TEXT,
} LineKind;

typedef struct {
    LineKind kind;
    int32_t number;        /* The first line of the file is number 1. */
    int32_t blanks_before; /* So many blank lines stand directly above it. */
    int64_t value;         /* This is the number in a LINE_NUMBER or a LINE_SIZE_NOTE. */
    int32_t width;         /* This is the number of cells, or 0 if the line cannot be read as a row. */
    uint8_t *cells;
    Text mistake; /* It says what is wrong with a row's cells, and is null if nothing is. */
    Text answer;  /* This is the number in a LINE_NUMBER or in a note such as "answer: 13", or else null. */
    Text excerpt;
} Line;

/* The lines of UTF-8 text that are not blank. Their cells overwrite the text, which must outlive them. */
GArray *lines_of(GString *text);
