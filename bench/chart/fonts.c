#include "bench/chart/fonts.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>
#include <sys/wait.h>

static bool lacks_font(gunichar letter) {
    const char *words[] = {"fc-list", "--quiet", text_format(":charset=%x", letter), NULL};
    int wait_status = 0;
    return g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                        NULL, NULL, NULL, &wait_status, NULL) &&
           WIFEXITED(wait_status) && WEXITSTATUS(wait_status) == 1;
}

Text letter_without_font(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    static GHashTable *drawable = NULL; /* each question costs a process */
    drawable = drawable ? drawable : g_hash_table_new(NULL, NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        if ((uint8_t)*at < 0x80) {
            continue;
        }
        const Text letter = text_format("%.*s", (int)(g_utf8_next_char(at) - at), at);
        if (!g_hash_table_contains(drawable, letter) && lacks_font(g_utf8_get_char(at))) {
            return letter;
        }
        g_hash_table_add(drawable, (char *)letter);
    }
    return NULL;
}

static double letter_width(gunichar letter) {
    static const struct {
        const char *letters;
        double ems;
    } WIDTHS[] = {
        {" .,:;'ijlIJ", 0.32}, {"()-ftr/²³", 0.41}, {"cszxyvkL", 0.58}, {"mwMW%…", 0.98}, {"=+×÷✕", 0.84}};
    for (size_t i = 0; i < G_N_ELEMENTS(WIDTHS); i++) {
        if (g_utf8_strchr(WIDTHS[i].letters, -1, letter)) {
            return FONT_SIZE * WIDTHS[i].ems;
        }
    }
    return FONT_SIZE * (g_unichar_iswide(letter) ? 1 : g_unichar_isupper(letter) ? 0.76 : 0.64);
}

double text_width(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    double width = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        width += letter_width(g_utf8_get_char(at));
    }
    return width;
}

/* Where the first line ends: at a space if it can, else after punctuation, else anywhere. */
static const char *line_end(const char *text, double width) {
    const char *space = NULL;
    const char *punctuation = NULL;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        space = *at == ' ' ? at : space;
        width -= letter_width(g_utf8_get_char(at));
        if (width < -0.01 && at > text) {
            return space ? space : punctuation ? punctuation : at;
        }
        punctuation = strchr("-_.:", *at) ? at + 1 : punctuation;
    }
    return text + strlen(text);
}

void lines_add(Lines *lines, const char *text, double width) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    for (const char *at = valid; *at && lines->count < MOST_LINES;) {
        const char *end = line_end(at, width);
        const Text line = text_format("%.*s", (int)(end - at), at);
        lines->line[lines->count++] = line;
        lines->width = fmax(lines->width, text_width(line));
        at = end + strspn(end, " ");
    }
}

Text text_within(const char *text, double width) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    const glong length = g_utf8_strlen(valid, -1);
    Text cut = text_of(valid);
    for (glong kept = length - 1; kept > 1 && text_width(cut) > width; kept--) {
        cut = text_format("%.*s…%s", (int)(g_utf8_offset_to_pointer(valid, kept - kept / 2) - valid), valid,
                          g_utf8_offset_to_pointer(valid, length - kept / 2));
    }
    return cut;
}
