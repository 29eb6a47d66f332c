#include "bench/chart/fonts.h"

#include "bench/process/tool.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>
#include <sys/wait.h>

static char *valid_copy(const char *text) {
    return g_utf8_make_valid(text ? text : "", -1);
}

static double letter_ems(gunichar letter) {
    static const struct {
        const char *letters;
        double ems;
    } WIDTHS[] = {
        {" .,:;'ijlIJ", 0.32}, {"()-ftr/²³", 0.41}, {"cszxyvkL", 0.58}, {"mwMW%…", 0.98}, {"=+×÷✕", 0.84}};
    for (size_t i = 0; i < G_N_ELEMENTS(WIDTHS); i++) {
        if (g_utf8_strchr(WIDTHS[i].letters, -1, letter)) {
            return WIDTHS[i].ems;
        }
    }
    if (g_unichar_iswide(letter)) {
        return 1;
    }
    return g_unichar_isupper(letter) ? 0.76 : 0.64;
}

static double letter_width(const char *letter) {
    return FONT_SIZE * letter_ems(g_utf8_get_char(letter));
}

double text_width(const char *text) {
    g_autofree char *valid = valid_copy(text);
    double width = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        width += letter_width(at);
    }
    return width;
}

/* The first line ends at a space if it can, else after punctuation, and else between any two letters. */
static const char *first_line_end(const char *text, double width) {
    const char *last_space = NULL;
    const char *after_punctuation = NULL;
    double room = width;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (*at == '\n') {
            return at;
        }
        if (*at == ' ') {
            last_space = at;
        }
        room -= letter_width(at);
        const bool overflows = room < -0.01 && at > text;
        if (overflows && last_space) {
            return last_space;
        }
        if (overflows) {
            return after_punctuation ? after_punctuation : at;
        }
        if (strchr("-_.:", *at)) {
            after_punctuation = at + 1;
        }
    }
    return text + strlen(text);
}

void paragraph_add(Paragraph *paragraph, const char *text, double width) {
    g_autofree char *valid = valid_copy(text);
    const char *rest = valid;
    while (*rest && paragraph->count < MOST_LINES) {
        const char *end = first_line_end(rest, width);
        const Text line = text_format("%.*s", (int)(end - rest), rest);
        paragraph->lines[paragraph->count++] = line;
        paragraph->width = fmax(paragraph->width, text_width(line));
        rest = end + strspn(end, " \n");
    }
}

Paragraph paragraph_with_heading(const char *text, double width) {
    Paragraph paragraph = {0};
    paragraph_add(&paragraph, text, width / BOLD_WIDTH);
    paragraph.bold_count = paragraph.count;
    paragraph.width *= BOLD_WIDTH;
    return paragraph;
}

Text text_shortened(const char *text, double width) {
    g_autofree char *valid = valid_copy(text);
    const glong length = g_utf8_strlen(valid, -1);
    Text shortened = text_of(valid);
    for (glong kept = length - 1; kept > 1 && text_width(shortened) > width; kept--) {
        g_autofree char *head = g_utf8_substring(valid, 0, kept - kept / 2);
        g_autofree char *tail = g_utf8_substring(valid, length - kept / 2, length);
        shortened = text_format("%s…%s", head, tail);
    }
    return shortened;
}

/* With --quiet, fc-list exits with 1 if no font matches. */
static bool lacks_font(gunichar letter) {
    const Tool fc_list = {.words = WORDS("fc-list", "--quiet", text_format(":charset=%x", letter))};
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&fc_list, &end, NULL) || end.start_error != 0) {
        return false;
    }
    return WIFEXITED(end.wait_status) && WEXITSTATUS(end.wait_status) == 1;
}

Text letter_without_font(const char *text) {
    /* Each question to fontconfig costs a process, so its answers are kept. */
    static GHashTable *drawable = NULL;
    if (!drawable) {
        drawable = g_hash_table_new(NULL, NULL);
    }
    g_autofree char *valid = valid_copy(text);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool is_ascii = letter < 0x80;
        if (is_ascii || g_hash_table_contains(drawable, GUINT_TO_POINTER(letter))) {
            continue;
        }
        if (lacks_font(letter)) {
            return text_format("%.*s", (int)(g_utf8_next_char(at) - at), at);
        }
        g_hash_table_add(drawable, GUINT_TO_POINTER(letter));
    }
    return NULL;
}
