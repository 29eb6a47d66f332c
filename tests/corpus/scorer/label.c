#include "tests/corpus/scorer/label.h"

#include <stdio.h>
#include <string.h>

bool read_label(const char *source, Label *label, GError **error) {
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    label->cause = ARRAY_OF(int32_t);
    label->holders = ARRAY_OF(int32_t);
    bool in_cause = false;
    for (int32_t i = 0; lines[i]; i++) {
        char words[128];
        char description[512];
        if (sscanf(lines[i], "%*[/#] Class: %127[^\n]", words) == 1) {
            label->class = text_of(words);
        } else if (sscanf(lines[i], "%*[/#] Memory: %127[^\n]", words) == 1) {
            label->memory = text_of(words);
        } else if (strchr(lines[i], ';') && sscanf(lines[i], "%*[/#] Input: %511[^\n]", description) == 1) {
            label->input = text_of(description);
            label->is_described = true;
        } else if (sscanf(lines[i], "%*[/#] Input: %63s %" G_GINT64_FORMAT, words, &label->max_n) == 2) {
            label->input = text_of(words);
        }
        if (g_regex_match_simple("(//|#) holds\\s*$", lines[i], G_REGEX_RAW, 0)) {
            PUSH(int32_t, label->holders, i + 1);
        }
        in_cause =
            (in_cause || strstr(lines[i], "The cause begins.")) && !strstr(lines[i], "The cause ends.");
        if (in_cause) {
            PUSH(int32_t, label->cause, i + 1);
        }
    }
    return label->class || FAIL(error, "it has no comment 'Class: ...'");
}

void label_clear(Label *label) {
    g_clear_pointer(&label->cause, g_array_unref);
    g_clear_pointer(&label->holders, g_array_unref);
}

bool has_random_input(const Label *label) {
    static const char *const FIXED[] = {"n", "prime", "sorted", NULL};
    return !g_strv_contains(FIXED, label->input);
}

bool label_explodes(const Label *label) {
    return text_equal(label->class, "exponential") || text_equal(label->class, "factorial");
}
