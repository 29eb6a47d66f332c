/* Whether the installed fonts can draw a text, and the room that it takes. Lengths are in points. */
#pragma once

#include "bench/base/text.h"

#define FONT_SIZE 8.0
#define LINE_HEIGHT 9.5
enum { MOST_LINES = 12 };

typedef struct {
    Text line[MOST_LINES];
    int32_t count;
    double width;
} Lines;

/* A character that fontconfig finds in no font. Null if there is none, or if fontconfig cannot be asked. */
Text letter_without_font(const char *text);

/* In DejaVu Sans, which is wider than the fonts that stand in for it. Null is an empty text in all three. */
double text_width(const char *text);
/* Appends the text, broken into lines of at most that width. */
void lines_add(Lines *lines, const char *text, double width);
/* One line, without its middle if it is too wide: names tend to differ at their ends. */
Text text_within(const char *text, double width);
