#include "bench/report/advice/traps.h"

#include "bench/base/embedded.h"
#include "bench/base/template.h"

#include <string.h>

#define PATTERNS "patterns"
/* A trap's library functions must take this share of the line. The rest is what any way to write it costs. */
#define LEAST_SHARE_OF_FUNCTIONS (1.0 / 3)
/* Nobody writes a longer line by hand, and a pattern could take minutes on one. */
enum { LONGEST_LINE = 500 };

#define STRING_LITERAL "\"(?:\\\\.|[^\"\\\\\\n])*+\""
#define PYTHON_WORDS "#[^\\n]*|\"\"\".*?\"\"\"|'''.*?'''|" STRING_LITERAL "|'(?:\\\\.|[^'\\\\\\n])*+'"
/* A single quote also separates digits in C++, and begins a lifetime in Rust. */
#define BRACED_WORDS "//[^\\n]*|/\\*.*?\\*/|" STRING_LITERAL "|'(?:\\\\.|[^'\\\\\\n])'"

static gboolean drop_words(const GMatchInfo *match, GString *code, void *unused G_GNUC_UNUSED) {
    g_autofree char *words = g_match_info_fetch(match, 0);
    if (*words == '"' || *words == '\'') {
        g_string_append(code, "\"\"");
    }
    for (const char *at = strchr(words, '\n'); at; at = strchr(at + 1, '\n')) {
        g_string_append_c(code, '\n');
    }
    return FALSE;
}

char *code_of(const Language *language, const char *source) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *valid = g_utf8_make_valid(source, -1);
    g_string_append(text, valid);
    g_string_replace(text, "\r\n", "\n", 0);
    g_string_replace(text, "\r", "\n", 0);
    g_autoptr(GRegex) words = g_regex_new(language->counter == COUNTER_CPYTHON ? PYTHON_WORDS : BRACED_WORDS,
                                          G_REGEX_DOTALL, 0, NULL);
    char *code = g_regex_replace_eval(words, text->str, -1, 0, 0, drop_words, NULL, NULL);
    return code ? code : g_strdup("");
}

GKeyFile *known_traps(void) {
    static GKeyFile *traps = NULL;
    if (g_once_init_enter(&traps)) {
        GKeyFile *file = g_key_file_new();
        g_key_file_load_from_data(file, embedded("traps.ini"), (gsize)-1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL);
        g_once_init_leave(&traps, file);
    }
    return traps;
}

static char *value_of(const char *trap, const char *key) {
    return g_key_file_get_value(known_traps(), trap, key, NULL);
}

GRegex *trap_pattern(const char *trap, const char *key, const char *name) {
    g_autofree char *value = value_of(trap, key);
    if (!value) {
        return NULL;
    }
    g_autoptr(GString) pattern = g_string_new(value);
    /* An entry may use those before it, so they are filled in from the last one up. */
    gsize count = 0;
    g_auto(GStrv) words = g_key_file_get_keys(known_traps(), PATTERNS, &count, NULL);
    while (count-- > 0) {
        g_autofree char *part = value_of(PATTERNS, words[count]);
        g_string_replace(pattern, text_format("{%s}", words[count]), text_format("(?:%s)", part), 0);
    }
    g_autofree char *escaped = name ? g_regex_escape_string(name, -1) : g_strdup("(?!)");
    g_string_replace(pattern, "{name}", escaped, 0);
    return g_regex_new(pattern->str, G_REGEX_MULTILINE, 0, NULL);
}

/* A search that is given up, as on a huge source, shows neither that the pattern is there nor that it is not.
 */
static bool is_as_wanted(const char *trap, const char *key, const char *name, const char *text) {
    g_autoptr(GRegex) pattern = trap_pattern(trap, key, name);
    g_autoptr(GError) given_up = NULL;
    return !pattern ||
           (g_regex_match_full(pattern, text, -1, 0, 0, NULL, &given_up) != g_str_has_prefix(key, "not_") &&
            !given_up);
}

static bool source_fits(const char *trap, const char *name, const char *code) {
    g_autoptr(GRegex) pattern = trap_pattern(trap, "source", name);
    g_autoptr(GMatchInfo) match = NULL;
    if (pattern && !g_regex_match(pattern, code, 0, &match)) {
        return false;
    }
    g_autofree char *found = pattern ? g_match_info_fetch(match, 0) : g_strdup("");
    return is_as_wanted(trap, "not_source", name, code) && is_as_wanted(trap, "within", name, found) &&
           is_as_wanted(trap, "not_within", name, found);
}

/* A line can name several variables or functions, and each is tried. */
static Trapped trapped_by_text(const char *trap, const Suspect *suspect, const char *line) {
    g_autoptr(GRegex) pattern = trap_pattern(trap, "line", NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, line, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *taken = g_match_info_fetch_named(match, "name");
        const Text name = taken && *taken ? text_of(taken) : NULL;
        if (is_as_wanted(trap, "not_line", name, line) && source_fits(trap, name, suspect->code)) {
            return (Trapped){.trap = text_of(trap), .line = suspect->line, .name = name};
        }
    }
    return (Trapped){0};
}

static bool asks_for(const char *trap, const char *key) {
    return g_key_file_get_boolean(known_traps(), trap, key, NULL);
}

static bool spends_in_functions(const char *trap, const Suspect *suspect) {
    g_autoptr(GRegex) pattern = trap_pattern(trap, "functions", NULL);
    double share = 0;
    FOR_EACH (const LibraryFunction, function, suspect->library_functions) {
        if (pattern && function->line == suspect->line && g_regex_match(pattern, function->name, 0, NULL)) {
            share += function->share;
        }
    }
    return share >= LEAST_SHARE_OF_FUNCTIONS;
}

static bool cost_fits(const char *trap, const Suspect *suspect) {
    const Symptoms *cost = &suspect->cost;
    if ((cost->explodes && asks_for(trap, "explodes")) ||
        (cost->makes_system_calls && asks_for(trap, "system_calls")) ||
        cost->instructions_between_runs < g_key_file_get_double(known_traps(), trap, "every", NULL)) {
        return true;
    }
    return cost->is_costly &&
           ((cost->grows && asks_for(trap, "grows")) || spends_in_functions(trap, suspect));
}

static char *line_of(const char *code, int32_t number) {
    for (int32_t line = 1; code && line < number; line++) {
        code = strchr(code, '\n');
        code = code ? code + 1 : NULL;
    }
    const size_t length = code ? strcspn(code, "\n") : 0;
    return length > 0 && length <= LONGEST_LINE ? g_strchomp(g_strndup(code, length)) : g_strdup("");
}

Trapped trap_of(const Suspect *suspect) {
    Trapped trapped = {0};
    g_auto(GStrv) traps = g_key_file_get_groups(known_traps(), NULL);
    for (char **trap = traps; *trap && !trapped.trap; trap++) {
        g_auto(GStrv) languages = g_key_file_get_string_list(known_traps(), *trap, "languages", NULL, NULL);
        if (languages && g_strv_contains((const char *const *)languages, suspect->language->family) &&
            cost_fits(*trap, suspect)) {
            g_autofree char *line = line_of(suspect->code, suspect->line);
            trapped = trapped_by_text(*trap, suspect, line);
        }
    }
    return trapped;
}

Text advice_on(const Trapped *trapped) {
    g_autofree char *translated = value_of(trapped->trap, text_format("advice[%s]", SAY("language_code")));
    g_autofree char *english = value_of(trapped->trap, "advice");
    g_autoptr(GString) sentence = g_string_new(translated ? translated : english);
    g_string_replace(sentence, "{line}", text_format("%d", trapped->line), 0);
    g_string_replace(sentence, "{name}", trapped->name ? trapped->name : "", 0);
    return text_of(sentence->str);
}
