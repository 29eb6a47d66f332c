#include "bench/process/crash.h"

#include "bench/base/public_paths.h"
#include "bench/process/compile.h"
#include "bench/process/tool.h"

#include <string.h>

enum { EXCEPTION_CHARACTERS_SHOWN = 160 };
#define VALGRIND_TIME_LIMIT_NS (20 * SECOND_NS)

/* The first pattern that matches is taken. Its groups are the exception and, if it is apart, its message. */
static const char *const EXCEPTION_PATTERNS[] = {
    /* Java and Kotlin, where the last cause is the one that began it. */
    "^(?:Exception in thread \"[^\"]*\"|Caused by:) (?:java\\.\\w+\\.)?(.+)",
    /* Python, after the indented lines of the traceback. */
    "^  File \".*\\n(?: .*\\n)*([\\w.]+(?::.*)?)$",
    /* Rust before and after version 1.73. */
    "^thread .* panicked at '(.*)', ",
    "^thread .* panicked at .*:\\n(.+)",
    /* C++ and C. */
    "^terminate called after throwing an instance of '(.*)'(?:\\n\\s*what\\(\\):\\s*(.*))?",
    "(Assertion .* failed)",
    /* JavaScript. */
    "^(\\w*Error\\b.*)\\n\\s+at ",
};

/* The groups of the pattern's last match, joined by a colon, or null. */
static Text last_match(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *found = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_auto(GStrv) groups = g_match_info_fetch_all(match);
        g_free(found);
        found = g_strjoinv(": ", groups + 1);
    }
    return found ? text_excerpt(found, strlen(found), EXCEPTION_CHARACTERS_SHOWN) : NULL;
}

Text exception_in(const GString *errors) {
    for (size_t i = 0; errors->len > 0 && i < G_N_ELEMENTS(EXCEPTION_PATTERNS); i++) {
        const Text exception = last_match(EXCEPTION_PATTERNS[i], errors->str);
        if (exception) {
            return exception;
        }
    }
    return NULL;
}

static void rename_our_copy(const Program *program, GString *errors) {
    g_autofree char *folder = g_regex_escape_string(program->build_folder, -1);
    g_autoptr(GRegex) our_folder = g_regex_new(text_format("(file://)?%s/", folder), G_REGEX_RAW, 0, NULL);
    g_autofree char *without_folder = g_regex_replace_literal(our_folder, errors->str, -1, 0, "", 0, NULL);
    g_string_assign(errors, without_folder);
    if (program->source) {
        rename_source_in(errors, program->source, program->file_name);
    }
}

void restore_file_name(const Program *program, GString *errors) {
    if (errors->len == 0) {
        return;
    }
    if (program->build_folder) {
        rename_our_copy(program, errors);
    }
    hide_paths_in(errors);
}

/* The number after the first "NAME:" in the text, or 0. */
static int32_t first_line_of(const char *name, const char *text) {
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autoptr(GRegex) place =
        g_regex_new(text_format("(?<![\\w/.-])%s:(\\d{1,9})", escaped), G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(place, text, 0, &match)) {
        return 0;
    }
    g_autofree char *number = g_match_info_fetch(match, 1);
    return (int32_t)g_ascii_strtoll(number, NULL, 10);
}

int32_t line_in_trace(const Program *program, const char *errors) {
    if (!program->source) {
        return 0;
    }
    /* Python prints the innermost call last, and all the others print it first. */
    const Text python_frame = text_format("File \"%s\", line ", program->file_name);
    const char *last_frame = g_strrstr(errors, python_frame);
    if (last_frame) {
        return (int32_t)CLAMP(g_ascii_strtoll(last_frame + strlen(python_frame), NULL, 10), 0, INT32_MAX);
    }
    const char *last_cause = g_strrstr(errors, "\nCaused by: ");
    return first_line_of(program->file_name, last_cause ? last_cause : errors);
}

bool find_line_of_signal(const Program *program, const GString *input, int signal, int32_t *line,
                         GError **error) {
    *line = 0;
    const bool is_native =
        program->source && g_str_has_prefix(AT(Text, program->words, 0), program->build_folder);
    g_autofree char *tool = g_find_program_in_path("valgrind");
    if (!is_native || !tool) {
        return true;
    }
    g_autoptr(GArray) readable = g_array_copy(program->readable);
    add_installation(readable, tool);
    const Tool valgrind = {.words = WORDS(tool, "--command-line-only=yes", "--tool=none", "--vgdb=no",
                                          "--read-inline-info=yes", "--main-stacksize=536870912",
                                          "--num-callers=50", AT(Text, program->words, 0)),
                           .directory = program->working_directory,
                           .input = input,
                           .environment = program->environment,
                           .confinement = {.readable = readable},
                           .time_limit_ns = VALGRIND_TIME_LIMIT_NS};
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&valgrind, &end, error)) {
        return false;
    }
    const char *trace = strstr(end.errors->str, text_format("default action of signal %d ", signal));
    if (trace) {
        *line = first_line_of(program->source, trace);
    }
    return true;
}
