#include "bench/process/source_text.h"

/* Each pattern matches comments as its first group. It matches strings too, so that a comment's mark inside
 * a string starts no comment. */
#define QUOTED "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'"
#define TRIPLE_QUOTED "\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''"
static const char C_COMMENTS[] = "(//.*|/\\*(?s:.*?)\\*/)|" QUOTED;
static const char PYTHON_COMMENTS[] = "(#.*|^[ \\t]*(?:" TRIPLE_QUOTED "))|" TRIPLE_QUOTED "|" QUOTED;

static gboolean keep_only_line_ends_of_comment(const GMatchInfo *match, GString *code,
                                               void *unused G_GNUC_UNUSED) {
    g_autofree char *matched = g_match_info_fetch(match, 0);
    g_autofree char *comment = g_match_info_fetch(match, 1);
    for (const char *at = matched; *at; at++) {
        if (!comment || !*comment || *at == '\n') {
            g_string_append_c(code, *at);
        }
    }
    return FALSE;
}

/* The source is still its own bytes here. */
static int32_t first_garbled_line_of_code(const GString *source, const char *comments) {
    if (g_utf8_validate(source->str, -1, NULL)) {
        return 0;
    }
    g_autoptr(GRegex) pattern =
        g_regex_new(comments, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF, 0, NULL);
    g_autofree char *code =
        g_regex_replace_eval(pattern, source->str, -1, 0, 0, keep_only_line_ends_of_comment, NULL, NULL);
    return first_garbled_line(code ? code : source->str);
}

/* Python would read the source in the encoding that a comment names. */
static void declare_utf8(GString *source) {
    g_autoptr(GRegex) declaration =
        g_regex_new("\\A((?:.*\\n)??[ \\t\\f]*#.*?coding[:=][ \\t]*)[-\\w.]+", 0, 0, NULL);
    g_autofree char *declared = g_regex_replace(declaration, source->str, -1, 0, "\\1utf-8", 0, NULL);
    if (declared) {
        g_string_assign(source, declared);
    }
}

bool source_to_utf8(GString *source, const Language *language, int32_t *line) {
    const bool is_python = text_equal(language->family, "Python");
    *line = first_garbled_line_of_code(source, is_python ? PYTHON_COMMENTS : C_COMMENTS);
    if (*line > 0 || !text_decode(source, NULL)) {
        return false;
    }
    if (is_python) {
        declare_utf8(source);
    }
    return true;
}
