/* Parts of a user's long text, as indented blocks, which are code in Markdown. A text may be null, and the
 * result is null if there is nothing to show. */
#pragma once

#include "bench/store/cause.h"

Text excerpt_of_start(const char *text);

typedef struct {
    Text expected, printed;
} OutputExcerpts;

/* Of each output, the numbered lines around the word that the cause names. Short outputs are shown whole, and
 * the start is shown if the cause names no word. */
OutputExcerpts excerpts_of_difference(const char *expected, const char *printed, const Cause *cause);
