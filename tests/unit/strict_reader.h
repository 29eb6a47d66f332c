/* Reads an input as strictly as a judge's validator does, and fails the test at the first thing that is
 * wrong. It shares no code with the generator. */
#pragma once

#include "tests/unit/support.h"

#include <errno.h>
#include <stdlib.h>

static struct {
    const char *text, *at, *description;
    int64_t sizes[3]; /* The first values that were read by size(). */
    size_t size_count;
} reader;

#define REQUIRE(condition)                                                                                   \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            fail_msg("%s\nbreaks %s at byte %td of\n%.300s", reader.description, #condition,                 \
                     reader.at - reader.text, reader.text);                                                  \
        }                                                                                                    \
    } while (0)

static inline void separator(void) {
    if (reader.at > reader.text && reader.at[-1] != '\n') {
        REQUIRE(*reader.at++ == ' ');
    }
}

static inline void line_end(void) {
    REQUIRE(*reader.at++ == '\n');
}

static inline int64_t number(int64_t low, int64_t high) {
    separator();
    REQUIRE(g_ascii_isdigit(reader.at[0]) || (reader.at[0] == '-' && reader.at[1] > '0'));
    REQUIRE(reader.at[0] != '0' || !g_ascii_isdigit(reader.at[1]));
    char *end = NULL;
    errno = 0;
    const int64_t value = strtoll(reader.at, &end, 10);
    REQUIRE(errno == 0 && low <= value && value <= high);
    reader.at = end;
    return value;
}

static inline int64_t size(int64_t low, int64_t high) {
    const int64_t value = number(low, high);
    if (reader.size_count < G_N_ELEMENTS(reader.sizes)) {
        reader.sizes[reader.size_count++] = value;
    }
    return value;
}

/* The value of the last thing on a line. */
static inline int64_t last(int64_t value) {
    line_end();
    return value;
}

static inline bool keyword(const char *word) {
    const size_t length = strlen(word);
    const bool found = strncmp(reader.at, word, length) == 0 && g_ascii_isspace(reader.at[length]);
    reader.at += found ? length : 0;
    return found;
}

static inline int64_t word(const char *letters, int64_t shortest, int64_t longest) {
    separator();
    const int64_t length = (int64_t)strspn(reader.at, letters);
    REQUIRE(shortest <= length && length <= longest);
    reader.at += length;
    return length;
}

enum {
    DISTINCT = 1,
    SORTED = 2,
    NOT_ZERO = 4,
    LOOPLESS = 8,
    SIMPLE = 16,
    CONNECTED = 32,
    UPWARD = 64,
    ACYCLIC = 128
};

static inline bool is_first_time(GHashTable *seen, int64_t a, int64_t b) {
    return g_hash_table_add(seen, g_strdup_printf("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, a, b));
}

static inline GHashTable *seen_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Reads to the end of the line. */
static inline void list(int64_t count, int64_t low, int64_t high, int rules) {
    g_autoptr(GHashTable) seen = seen_new();
    for (int64_t i = 0; i < count; i++) {
        const int64_t value = number(low, high);
        REQUIRE(!(rules & DISTINCT) || is_first_time(seen, value, 0));
        REQUIRE(!(rules & NOT_ZERO) || value != 0);
        low = rules & SORTED ? value : low;
    }
    line_end();
}

/* Each edge has a weight, unless both of its bounds are 0. */
static inline void graph(int64_t vertices, int64_t edges, int rules, int64_t lightest, int64_t heaviest) {
    g_autoptr(GHashTable) seen = seen_new();
    g_autofree int64_t *ends = g_new0(int64_t, 2 * edges + 1);
    for (int64_t i = 0; i < edges; i++) {
        const int64_t u = ends[2 * i] = number(1, vertices);
        const int64_t v = ends[2 * i + 1] = number(rules & UPWARD ? u + 1 : 1, vertices);
        REQUIRE(!(rules & (LOOPLESS | SIMPLE)) || u != v);
        REQUIRE(!(rules & SIMPLE) || is_first_time(seen, MIN(u, v), MAX(u, v)));
        REQUIRE(!(rules & DISTINCT) || is_first_time(seen, u, v));
        list(lightest || heaviest ? 1 : 0, lightest, heaviest, 0);
    }
    /* Labels spread along the edges until nothing changes. In a cycle, a depth would grow without end. */
    g_autofree int64_t *depths = g_new0(int64_t, vertices + 1);
    g_autofree bool *reached = g_new0(bool, vertices + 1);
    reached[1] = true;
    int64_t reached_count = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (const int64_t *edge = ends; edge < ends + 2 * edges; edge += 2) {
            if (reached[edge[0]] != reached[edge[1]]) {
                reached[edge[0]] = reached[edge[1]] = changed = true;
                reached_count++;
            }
            if ((rules & ACYCLIC) && depths[edge[1]] <= depths[edge[0]]) {
                depths[edge[1]] = depths[edge[0]] + 1;
                REQUIRE(depths[edge[1]] < vertices);
                changed = true;
            }
        }
    }
    REQUIRE(!(rules & CONNECTED) || reached_count == vertices);
}

/* Returns the first cell. A row is followed by its line end, so that rows lie `columns` + 1 apart. */
static inline const char *grid(int64_t rows, int64_t columns, const char *letters) {
    const char *first = reader.at;
    for (int64_t row = 0; row < rows; row++) {
        last(word(letters, columns, columns));
    }
    return first;
}

static inline void flood(char *cells, int64_t length, int64_t width, int64_t at, char open) {
    if (at >= 0 && at < length && cells[at] == open) {
        cells[at] = '*';
        const int64_t steps[] = {1, -1, width, -width};
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            flood(cells, length, width, at + steps[i], open);
        }
    }
}
