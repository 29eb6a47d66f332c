#include "bench/report/findings.h"

#include <string.h>

Text macro_name(const char *words) {
    static const char *const DIGITS[] = {"Zero", "One", "Two",   "Three", "Four",
                                         "Five", "Six", "Seven", "Eight", "Nine"};
    g_autoptr(GString) name = g_string_new("pb");
    bool starts_word = true;
    for (const char *at = words; *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        if (g_ascii_isalpha(*at)) {
            g_string_append_c(name, starts_word ? g_ascii_toupper(*at) : *at);
        } else if (g_ascii_isdigit(*at)) {
            g_string_append(name, DIGITS[*at - '0']);
        } else if (*at == '.' && g_ascii_isdigit(at[1])) {
            g_string_append(name, "Point");
        } else if (byte >= 0x80) {
            g_string_append_printf(name, "%c%c", 'A' + byte / 16, 'a' + byte % 16);
        }
        starts_word = !g_ascii_isalpha(*at);
    }
    return text_of(name->str);
}

void put_macro(json_t *values, Text words, Text value) {
    if (!value) {
        return;
    }
    if (!json_object_get(values, "macro_names")) {
        json_object_set_new(values, "macro_names", json_object());
    }
    /* Names that differ only in punctuation would otherwise overwrite each other. */
    json_t *taken = json_object_get(values, "macro_names");
    Text name = macro_name(words);
    while (json_object_get(taken, name)) {
        name = text_format("%sX", name);
    }
    put_flag(taken, name, true);
    json_t *macro = put_item(values, "macros");
    put_text(macro, "name", name);
    put_text(macro, "value", value);
}
