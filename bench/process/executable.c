#include "bench/process/executable.h"

#include "bench/base/files.h"
#include "bench/process/environment.h"
#include "bench/process/tool.h"
#include "bench/process/toolchain.h"

/* The first group is set if `env` is to look for the interpreter, and the second is the interpreter's name.
 */
#define FIRST_LINE "\\A#![ \\t]*(?:(/\\S*/env)[ \\t]+|/\\S*/)([^/\\s]+)(?=\\s)"
#define LISTED_LIBRARY "(?:^\\t|=> )\\K/.*?(?= \\(0x| =>)"
#define LIBRARY_NAME "\\.so(\\.\\d+)*$"

/* The executable decides what the loader lists, so only what is really named like a library is believed. */
static bool allow_libraries(const char *executable, const char *directory, GArray *readable, GError **error) {
    g_autoptr(GArray) everything = PUSH(Text, ARRAY_OF(Text), "/");
    const Tool ldd = {.words = WORDS("ldd", executable),
                      .directory = directory,
                      .environment = clean_environment(),
                      .confinement = {.readable = everything}};
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&ldd, &end, error)) {
        return false;
    }
    g_autoptr(GRegex) listed = g_regex_new(LISTED_LIBRARY, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(listed, end.output->str, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *path = g_match_info_fetch(match, 0);
        const Text file = path_resolved(path);
        if (file_exists(file) && g_regex_match_simple(LIBRARY_NAME, file, G_REGEX_RAW, 0)) {
            text_add_once(readable, file);
        }
    }
    return true;
}

/* Null unless this is the interpreter of an installed language. People also write "python" for python3. */
static const Toolchain *toolchain_with(const char *interpreter) {
    for (const Language *language = LANGUAGES; language->name; language++) {
        if (language->locate && (g_str_has_prefix(language->locate, text_format("%s ", interpreter)) ||
                                 g_str_has_prefix(language->locate, text_format("%s3 ", interpreter)))) {
            return toolchain_of(language, NULL);
        }
    }
    return NULL;
}

/* A script could name any file as its interpreter, so it gets the one of that name in the user's PATH. */
static void allow_interpreter(const char *name, bool is_looked_for, GArray *words, GArray *readable) {
    g_autofree char *found = g_find_program_in_path(name);
    if (found) {
        add_installation(readable, found);
    }
    const Toolchain *toolchain = toolchain_with(name);
    if (!toolchain) {
        return;
    }
    g_array_append_vals(readable, toolchain->readable->data, toolchain->readable->len);
    /* PATH may lead to the script of a version manager, which could not read the user's settings. */
    if (is_looked_for && toolchain->located) {
        g_array_prepend_val(words, toolchain->located);
    }
}

bool allow_needs_of_executable(GArray *words, const GString *contents, const char *directory,
                               GArray *readable, GError **error) {
    g_autoptr(GRegex) first_line = g_regex_new(FIRST_LINE, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(first_line, contents->str, 0, &match)) {
        return allow_libraries(AT(Text, words, 0), directory, readable, error);
    }
    g_autofree char *env = g_match_info_fetch(match, 1);
    g_autofree char *name = g_match_info_fetch(match, 2);
    allow_interpreter(name, *env != '\0', words, readable);
    return true;
}
