/* The room that a text takes, and whether the installed fonts can draw it. Lengths are in points. */
#pragma once

#include "bench/base/text.h"

#define FONT_SIZE 8.0
#define LINE_HEIGHT 9.5
/* Bold text is wider by this factor. */
#define BOLD_WIDTH 1.14
enum { MOST_LINES = 12 };

/* Text that has been broken into lines. */
typedef struct {
    Text lines[MOST_LINES];
    int32_t count;
    int32_t bold_count; /* So many of the first lines are bold. */
    double width;       /* The longest line is this wide. */
} Paragraph;

/* The width in DejaVu Sans, which is wider than the fonts that stand in for it. Null is an empty text. */
double text_width(const char *text);

/* Appends the text, broken at its line breaks and into lines of at most that width. Null adds nothing. */
void paragraph_add(Paragraph *paragraph, const char *text, double width);

/* A paragraph that begins with that text in bold. */
Paragraph paragraph_with_heading(const char *text, double width);

static inline double paragraph_height(const Paragraph *paragraph) {
    return paragraph->count * LINE_HEIGHT;
}

/* A text that is too wide loses its middle, because names tend to differ at their ends. */
Text text_shortened(const char *text, double width);

/* A character that fontconfig finds in no font. Null if there is none, or if fontconfig cannot be asked. */
Text letter_without_font(const char *text);
