#include "bench/report/citation.h"

/* The entry keeps its letters as they are, so that it can be copied into another bibliography. The preamble
 * has a line for each one outside ASCII, so the entry is written once without it to find them. */
GString *citation_of(json_t *values) {
    json_object_set_new(values, "letters", json_array());
    g_autoptr(GString) entry = template_render("citation.bib", values, escape_bibtex);
    for (const char *at = entry->str; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool came_before = g_utf8_strchr(entry->str, at - entry->str, character) != NULL;
        if (character >= 0x80 && !came_before) {
            json_t *letter = put_item(values, "letters");
            put_text(letter, "code", text_format("%04X", character));
            put_text(letter, "letter", text_format("%.*s", (int)(g_utf8_next_char(at) - at), at));
        }
    }
    return template_render("citation.bib", values, escape_bibtex);
}
