#include "bench/base/public_paths.h"

#include "bench/base/files.h"

#include <string.h>

/* A path begins a word, or fills a pair of quotes. The words after a space may still be a folder's name. */
#define LETTER "[^\\s/:,<>()|;&\"']"
static const char PATH[] = "(?<=\")/[^\"\\n]+(?=\")|(?<=')/[^'\\n]+(?=')|"
                           "(?<![^\\s=:,<>(|;&\"'])/(?:\\\\.|/|" LETTER "|(?: " LETTER "++){1,3}/)++";
static const char SYSTEM_PATH[] = "^/(usr|s?bin|lib\\w*|etc|dev|proc|sys)/";

/* Its first name must be a folder, so that a pattern such as awk's /^x/ is not taken for a path. */
static bool is_private(const char *path) {
    const char *slash = strchr(path + 1, '/');
    g_autofree char *top = slash && slash > path + 1 ? g_strndup(path, (size_t)(slash - path)) : NULL;
    return top && !strstr(top, "/.") && g_file_test(top, G_FILE_TEST_IS_DIR) &&
           !g_regex_match_simple(SYSTEM_PATH, path, G_REGEX_RAW, 0);
}

/* From above the user's home, a relative path would still hold their name. */
static void append_hidden(GString *text, const char *path) {
    g_autofree char *current = g_get_current_dir();
    g_autofree char *prefix = g_build_path("/", current, "/", NULL);
    if (g_str_has_prefix(path, prefix) && !g_str_has_prefix(g_get_home_dir(), prefix)) {
        g_string_append_printf(text, "./%s", path + strlen(prefix));
        return;
    }
    g_autofree char *name = g_path_get_basename(path);
    g_string_append_printf(text, ".../%s", name);
}

/* A space belongs to the path only if there is a folder of that name. */
static size_t length_of_path(const char *words) {
    g_autofree char *path = g_strdup(words);
    for (char *space = NULL; (space = strrchr(path, ' ')) && space[-1] != '\\'; *space = '\0') {
        g_autofree char *folder = g_path_get_dirname(path);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR)) {
            break;
        }
    }
    return strlen(path);
}

static gboolean append_match(const GMatchInfo *match, GString *text, void *unused G_GNUC_UNUSED) {
    g_autofree char *words = g_match_info_fetch(match, 0);
    g_autofree char *path = g_strndup(words, length_of_path(words));
    if (is_private(path)) {
        append_hidden(text, path);
    } else {
        g_string_append(text, path);
    }
    g_autoptr(GString) rest = g_string_new(words + strlen(path));
    hide_paths_in(rest);
    g_string_append(text, rest->str);
    return FALSE;
}

void hide_paths_in(GString *text) {
    if (!strchr(text->str, '/')) {
        return;
    }
    g_autoptr(GRegex) path = g_regex_new(PATH, G_REGEX_RAW, 0, NULL);
    g_autofree char *hidden = g_regex_replace_eval(path, text->str, -1, 0, 0, append_match, NULL, NULL);
    if (hidden) {
        g_string_assign(text, hidden);
    }
}

Text with_paths_hidden(const char *text) {
    if (!text) {
        return NULL;
    }
    /* An argument such as NAME=FILE has no quotes around a path with brackets or commas. */
    const char *path = strchr(text, '/');
    const bool is_one_path = path && (path <= text || path[-1] == '=') && is_private(path) &&
                             g_file_test(path_on_disk(path_folder(path)), G_FILE_TEST_IS_DIR);
    g_autoptr(GString) hidden = g_string_new_len(text, is_one_path ? path - text : (gssize)strlen(text));
    if (is_one_path) {
        append_hidden(hidden, path);
    } else {
        hide_paths_in(hidden);
    }
    return text_of(hidden->str);
}
