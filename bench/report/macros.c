#include "bench/report/macros.h"

#include "bench/report/findings/claims.h"
#include "bench/report/phrases.h"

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

void put_macros(json_t *values, const GArray *claims) {
    static const char *const SUFFIXES[] = {[BARE] = "", [LOW_END] = "/low", [HIGH_END] = "/high"};
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Claim, claim, claims) {
        for (Wording part = BARE; part <= HIGH_END && value_words(&claim->value, part); part++) {
            /* Names that differ only in punctuation would otherwise overwrite each other. */
            Text name = macro_name(text_format("%s%s", claim->key, SUFFIXES[part]));
            while (!g_hash_table_add(taken, (void *)name)) {
                name = text_format("%sX", name);
            }
            json_t *macro = put_item(values, "macros");
            put_text(macro, "name", name);
            put_text(macro, "value", value_words(&claim->value, part));
        }
    }
}
