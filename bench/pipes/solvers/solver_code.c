#include "bench/pipes/solvers/solver_code.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"

/* Returns the name of the first C file of solvers/ that matches the pattern, or null. */
static Text file_matching(const char *pattern) {
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (g_str_has_suffix(file->name, ".c") && g_regex_match_simple(pattern, file->contents, 0, 0)) {
            return text_of(file->name);
        }
    }
    return NULL;
}

static void add_file(GArray *files, Text file) {
    if (file && embedded_or_null(file)) {
        text_add_once(files, file);
    }
}

/* A file uses each header that it includes, the C file behind that header, and each solver that it calls. */
static void add_used_files(GArray *files, const char *source) {
    g_autoptr(GRegex) use =
        g_regex_new("#include \"(?:solvers/)?(\\w+)\\.h\"|\\b(\\w+)\\.count\\b", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(use, source, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *header = g_match_info_fetch(match, 1);
        g_autofree char *called = g_match_info_fetch(match, 2);
        if (*header) {
            add_file(files, text_format("%s.h", header));
            add_file(files, text_format("%s.c", header));
        } else {
            add_file(files, file_matching(text_format("\\bSolver\\s+%s\\s*=", called)));
        }
    }
}

Text solver_file(const char *name) {
    g_autofree char *literal = g_regex_escape_string(name, -1);
    return file_matching(text_format("\\.name\\s*=\\s*\"%s\"", literal));
}

Text solver_code_sha256(const char *name) {
    g_autoptr(GArray) files = ARRAY_OF(Text);
    add_file(files, solver_file(name));
    g_autoptr(GString) code = g_string_new("");
    for (guint i = 0; i < files->len; i++) {
        const char *source = embedded(AT(Text, files, i));
        g_string_append(code, source);
        add_used_files(files, source);
    }
    return files->len > 0 ? text_sha256(code) : NULL;
}
