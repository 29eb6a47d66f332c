#include "bench/problem/mentions.h"

#include "bench/problem/languages.h"

#include <string.h>

#define WORD "[^\\s\"'`=;,()<>|&]{1,255}+"
#define QUOTED "(?<=\")[^\"\\n]{1,255}+(?=\")|(?<=')[^'\\n]{1,255}+(?=')"
/* A word with a dot or a slash, such as words.txt or data/first. */
#define FILE_NAME "(?<![\\w./-])(?=[\\w-]*[./])(?=[\\d./-]*[A-Za-z])[\\w./-]{2,255}+"
#define COMMENT_LINE "^[ \\t]*(?:#(?!\\s*include)|//).*"
#define IMPORT_LINE "^[ \\t]*(?:pub )?(?:import|from|mod)\\b.*"

static GArray *matches(const char *pattern, const char *text, GArray *found) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        char *word = g_match_info_fetch(match, 0);
        const Text kept = text_of(word);
        if (g_hash_table_add(seen, word)) {
            PUSH(Text, found, kept);
        }
    }
    return found;
}

GArray *mentions_in_command(const char *command) {
    return matches(QUOTED, command, matches(WORD, command, ARRAY_OF(Text)));
}

/* A module is named without its extension. A Java class needs no import. */
static void add_modules(const char *code, const Language *language, GArray *found) {
    g_autoptr(GArray) lines = matches(IMPORT_LINE, code, ARRAY_OF(Text));
    g_autoptr(GArray) modules =
        matches("(?<=\\bimport |\\bfrom |\\bmod |, )\\.*\\K\\w+", text_join(lines, "\n"), ARRAY_OF(Text));
    g_array_append_vals(found, modules->data, modules->len);
    matches(language->has_main_class ? "\\b[A-Z]\\w*" : "(?<=[\"'])\\./[\\w./-]+", code, modules);
    FOR_EACH (const Text, module, modules) {
        PUSH(Text, found, text_format("%s%s", *module, language->extensions[0]));
    }
}

GArray *mentions_in_file(const char *name, const GString *contents) {
    /* The strings of an executable lie between bytes that are not text. */
    g_autoptr(GString) text = g_string_new_len(contents->str, (gssize)contents->len);
    for (size_t i = 0; i < text->len; i++) {
        if (g_ascii_iscntrl(text->str[i]) && !g_ascii_isspace(text->str[i])) {
            text->str[i] = '\n';
        }
    }
    g_autoptr(GRegex) comment = g_regex_new(COMMENT_LINE, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *code = g_regex_replace_literal(comment, text->str, -1, 0, "", 0, NULL);
    const Language *language = language_of_file(name);
    if (!language) {
        const bool is_script = g_str_has_prefix(text->str, "#!") || g_str_has_suffix(name, ".sh");
        return is_script ? mentions_in_command(code) : matches(FILE_NAME, code, ARRAY_OF(Text));
    }
    GArray *found = matches(FILE_NAME, code, matches(QUOTED, code, ARRAY_OF(Text)));
    add_modules(code, language, found);
    return found;
}
