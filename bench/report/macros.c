#include "bench/report/macros.h"

#include "bench/report/findings/claims.h"
#include "bench/report/phrases.h"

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

static Text meaning_of(const Claim *claim) {
    return SAY(text_format("meaning_%s", claim_kind_name(claim->kind)), "solver",
               claim->about ? claim->about->solution->name : NULL, "board",
               value_words(&BOARD(claim->board), IN_SENTENCE), "rival",
               claim->rival ? claim->rival->name : NULL, "n", value_words(&SIZE(claim->n), BARE), "first_n",
               value_words(&SIZE(claim->first_n), BARE), "type", claim->number_type, "is_size",
               text_flag(claim->kind == CLAIM_LAST_RATIO_SIZE));
}

/* In math mode LaTeX would put a space after each comma of a number, and set a unit or a word as variables.
 */
static Text latex_of(Text words) {
    g_autoptr(GString) latex = g_string_new("");
    escape_latex(latex, words);
    const bool is_number = words[strspn(words, "0123456789.,")] == '\0';
    if (!is_number) {
        return text_format("\\pbText{%s}", latex->str);
    }
    g_string_replace(latex, ",", "{,}", 0);
    return text_of(latex->str);
}

void put_macros(json_t *values, const GArray *claims) {
    static const char *const SUFFIXES[] = {[BARE] = "", [LOW_END] = "/low", [HIGH_END] = "/high"};
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    put_list(values, "macros");
    FOR_EACH (const Claim, claim, claims) {
        for (Wording part = BARE; part <= HIGH_END && value_words(&claim->value, part); part++) {
            /* Names that differ only in punctuation would otherwise overwrite each other. */
            Text name = macro_name(text_format("%s%s", claim->key, SUFFIXES[part]));
            while (!g_hash_table_add(taken, (void *)name)) {
                name = text_format("%sX", name);
            }
            json_t *macro = put_item(values, "macros");
            put_text(macro, "name", name);
            put_text(macro, "latex", latex_of(value_words(&claim->value, part)));
            put_text(macro, "meaning", part == BARE ? meaning_of(claim) : NULL);
        }
    }
}
