#include "bench/problem/ini_values.h"

#include "bench/base/files.h"

#include <string.h>

/* The first group that the pattern captures in the text, or null. */
static Text captured(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *group = g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    return text_of(group);
}

/* What is inside the quotes, if only a comment follows them. A word processor makes them curly. */
static Text quoted_value(const char *written) {
    return captured("^(?|\"([^\"]*)\"|'([^']*)'|“([^”]*)”|‘([^’]*)’)\\s*([#;].*)?$", written);
}

/* The marks in "C#", "Round #2" and "sort; then add" start no comment. After a number any does. */
Text ini_plain_value(const char *written) {
    const Text quoted = quoted_value(written);
    if (quoted) {
        return quoted;
    }
    const Text number = captured("^(\\d[\\d.,]*(?: ?(?:m?s|[KMG]i?B?))?)\\s*[#;]", written);
    return number ? number : captured("^(.*?)((^|\\s+)(#(?!\\d)|;).*)?$", written);
}

/* In a list of letters, a comment is told from the letter # by the words that follow it. */
Text ini_description(const char *written) {
    const Text quoted = quoted_value(written);
    return quoted ? quoted : captured("^(.*?)(\\s+#\\s+\\pL{2,}[^;]*)?$", written);
}

/* The length up to the first word outside quotes that starts with # or ;. */
static size_t length_before_comment(const char *line) {
    char quote = '\0';
    size_t at = 0;
    for (; line[at]; at++) {
        const bool starts_word = at == 0 || g_ascii_isspace(line[at - 1]);
        if (line[at] == '\\' && quote != '\'' && line[at + 1]) {
            at++;
        } else if (line[at] == quote) {
            quote = '\0';
        } else if (!quote && strchr("'\"", line[at])) {
            quote = line[at];
        } else if (!quote && starts_word && strchr("#;", line[at])) {
            break;
        }
    }
    return at;
}

Text ini_command(const char *written, const char *folder, GError **error) {
    /* Quotes around all of it are the shell's only if they hold the name of one file. */
    const Text quoted = quoted_value(written);
    const char *line = quoted && !file_exists(path_join(folder, quoted)) ? quoted : written;
    const size_t length = length_before_comment(line);
    if (line[length] && !g_regex_match_simple("^[#;]+\\s*[\\pL\\d(]", line + length, 0, 0)) {
        (void)FAIL_INPUT(error, "%s would be a comment; if the command is to get it, put the %c in quotes",
                         text_quoted(line + length), line[length]);
        return NULL;
    }
    g_autofree char *command = g_strndup(line, length);
    return text_of(g_strchomp(command));
}
