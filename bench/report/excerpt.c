#include "bench/report/excerpt.h"

#include "bench/base/escape.h"

#include <string.h>

#define SPACES " \t\n\v\f\r"
enum { SHOWN_LINES = 40, SHOWN_LINE_BYTES = 200 };
/* So much is shown on each side of a differing word. A text that is no larger is shown whole. */
enum { LINES_AROUND = 2, BYTES_AROUND = 40 };

static const char *next_line(const char *line) {
    const char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

/* Appends the rest of a line, or its start if that is long. */
static void append_line(GString *block, const char *line, size_t most_bytes) {
    const size_t length = strcspn(line, "\n");
    g_autofree char *shown = g_utf8_make_valid(line, (gssize)MIN(length, most_bytes));
    escape_plain(block, shown);
    g_string_append(block, length > most_bytes ? " ...\n" : "\n");
}

static Text finished(GString *block) {
    return text_of(g_string_truncate(block, block->len - 1)->str);
}

Text excerpt_of_start(const char *text) {
    if (!text || !*text) {
        return NULL;
    }
    g_autoptr(GString) block = g_string_new(NULL);
    const char *line = text;
    for (int32_t count = 0; *line && count < SHOWN_LINES; count++, line = next_line(line)) {
        append_line(g_string_append(block, "    "), line, SHOWN_LINE_BYTES);
    }
    return finished(g_string_append(block, *line ? "    ...\n" : ""));
}

static const char *word_after(const char *word) {
    const char *end = word + strcspn(word, SPACES);
    return end + strspn(end, SPACES);
}

/* The two outputs may break their lines differently, but they have the same words before the difference. */
static int64_t words_before_difference(const char *text, const Cause *cause) {
    const char *line = text;
    for (int64_t number = 1; number < cause->output_line && *line; number++) {
        line = next_line(line);
    }
    int64_t count = MAX(cause->word - 1, 0);
    for (const char *word = text + strspn(text, SPACES); word < line; word = word_after(word)) {
        count++;
    }
    return count;
}

/* It is the end of the text if that has too few words. */
static const char *word_at(const char *text, int64_t index) {
    const char *word = text + strspn(text, SPACES);
    for (int64_t i = 0; i < index && *word; i++) {
        word = word_after(word);
    }
    return word;
}

static int64_t line_number_of(const char *text, const char *place) {
    int64_t number = 1;
    for (const char *at = text; at < place && at[1]; at++) {
        number += *at == '\n' ? 1 : 0;
    }
    return number;
}

/* A long line is shown from a few words before `word`. */
static void append_line_around(GString *block, const char *line, const char *word) {
    const char *start = line;
    if (word - line > BYTES_AROUND) {
        start = MIN(word_after(word - BYTES_AROUND), word);
        g_string_append(block, "... ");
    }
    append_line(block, start, 2 * (size_t)BYTES_AROUND);
}

static Text excerpt_around(const char *text, int64_t word_index) {
    if (!text) {
        return NULL;
    }
    const size_t length = strlen(text);
    if (length <= 2 * (size_t)BYTES_AROUND && line_number_of(text, text + length) <= 2 * LINES_AROUND + 1) {
        return excerpt_of_start(text);
    }
    const char *word = word_at(text, word_index);
    const int64_t marked = line_number_of(text, word);
    const int width = (int)strlen(text_format("%" G_GINT64_FORMAT, marked + LINES_AROUND));
    g_autoptr(GString) block = g_string_new(NULL);
    int64_t number = 1;
    for (const char *line = text; *line && number <= marked + LINES_AROUND;
         line = next_line(line), number++) {
        if (number >= marked - LINES_AROUND) {
            g_string_append_printf(block, "    %c %*" G_GINT64_FORMAT " | ",
                                   number == marked && *word ? '>' : ' ', width, number);
            append_line_around(block, line, number == marked ? word : line);
        }
    }
    return finished(block);
}

OutputExcerpts excerpts_of_difference(const char *expected, const char *printed, const Cause *cause) {
    const bool printed_a_word = cause->printed && *cause->printed;
    const char *numbered = printed_a_word ? printed : expected;
    if (!numbered || !cause->expected) {
        return (OutputExcerpts){.expected = excerpt_of_start(expected), .printed = excerpt_of_start(printed)};
    }
    const int64_t index = words_before_difference(numbered, cause);
    return (OutputExcerpts){.expected = excerpt_around(expected, index),
                            .printed = excerpt_around(printed, index)};
}
