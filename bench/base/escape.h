/* Keeps text as text in each output language. */
#pragma once

#include "bench/base/text.h"

typedef void (*Escaper)(GString *out, const char *text);

/* Control characters become spaces, in all of them. */
void escape_plain(GString *out, const char *text);
void escape_markdown(GString *out, const char *text);
/* Needs \pbchar from the tables.tex template for letters outside ASCII. */
void escape_latex(GString *out, const char *text);
/* Needs no macro of ours, and has balanced braces whatever the text. */
void escape_bibtex(GString *out, const char *text);

/* The columns that text takes on a terminal. */
int32_t display_width(const char *text);
/* Breaks lines at spaces. A line that starts with "- " hangs under its first word. */
GString *wrap_lines(const char *text, int32_t width);
