#include "bench/report/macros.h"

#include "bench/report/caveats.h"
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

Text distinct_name(const GArray *names, Text name) {
    /* A name that needs no X keeps its stem, wherever it stands in the list. */
    g_autoptr(GArray) reserved = ARRAY_OF(Text);
    FOR_EACH (const Text, each, names) {
        PUSH(Text, reserved, macro_name(*each));
    }
    for (guint i = 0; i < names->len; i++) {
        Text words = AT(Text, names, i);
        if (text_index(reserved, macro_name(words)) != (int32_t)i) {
            while (text_index(reserved, macro_name(words)) >= 0) {
                words = text_format("%s X", words);
            }
            PUSH(Text, reserved, macro_name(words));
        }
        if (text_equal(AT(Text, names, i), name)) {
            return words;
        }
    }
    return name;
}

static Text meaning_of(const Claim *claim) {
    return SAY(text_format("meaning_%s", claim_kind_name(claim)), "solver",
               claim->about ? claim->about->solution->name : NULL, "board",
               value_words(&BOARD(claim->board), IN_SENTENCE), "rival",
               claim->rival ? claim->rival->name : NULL, "n", value_words(&SIZE(claim->n), BARE), "first_n",
               value_words(&SIZE(claim->first_n), BARE), "type", claim->variant, "counted", claim->counted,
               "is_size", text_flag(claim->kind == CLAIM_LAST_RATIO_SIZE));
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

static const char *const SUFFIXES[] = {[BARE] = "", [LOW_END] = "Low", [HIGH_END] = "High"};

/* Different parts can still join to one name, as the family "f" at N=1 and the family "f1" do. The later
 * claim then gets an X. Its Low and High are taken with it, so that they always follow its name. */
static Text take_name(GHashTable *taken, Text name) {
    for (Wording part = BARE; part <= HIGH_END; part++) {
        if (g_hash_table_contains(taken, text_format("%s%s", name, SUFFIXES[part]))) {
            return take_name(taken, text_format("%sX", name));
        }
    }
    for (Wording part = BARE; part <= HIGH_END; part++) {
        g_hash_table_add(taken, g_strconcat(name, SUFFIXES[part], NULL));
    }
    return name;
}

void put_macros(json_t *values, const Findings *findings) {
    g_autoptr(GArray) solutions = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, findings->analysis->run->solutions) {
        PUSH(Text, solutions, solution->name);
    }
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* As values these are escaped for LaTeX, which the text of a block is not. */
    put_text(values, "disturbed_mark", SAY("disturbed_mark"));
    put_text(values, "inexact_mark", SAY("inexact_mark"));
    put_list(values, "macros");
    FOR_EACH (const Claim, claim, findings->claims) {
        const ClaimNames names = claim_names(claim);
        const ClaimNames distinct = {.solution = distinct_name(solutions, names.solution),
                                     .rival = distinct_name(solutions, names.rival),
                                     .board = distinct_name(findings->analysis->boards, names.board)};
        const Text name = take_name(taken, macro_name(claim_key(claim, &distinct)));
        const Caveats caveats = caveats_of_claim(findings, claim);
        for (Wording part = BARE; part <= HIGH_END && value_words(&claim->value, part); part++) {
            json_t *macro = put_item(values, "macros");
            put_text(macro, "name", text_format("%s%s", name, SUFFIXES[part]));
            put_text(macro, "latex", latex_of(value_words(&claim->value, part)));
            put_flag(macro, "is_disturbed", caveats.disturbed);
            put_flag(macro, "is_inexact", caveats.inexact);
            put_flag(macro, "is_reach", claim->value.kind == VALUE_REACH);
            put_text(macro, "meaning", part == BARE ? meaning_of(claim) : NULL);
        }
    }
}
