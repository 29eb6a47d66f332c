#include "bench/process/compile.h"

#include "bench/base/files.h"
#include "bench/process/environment.h"
#include "bench/process/java_source.h"
#include "bench/process/signals.h"
#include "bench/process/source_text.h"
#include "bench/process/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMPILER_LINES_SHOWN = 20, COMPILER_BYTES_SHOWN = 4000 };
/* No toolchain needs more room than this for one submission. */
#define BUILD_ROOM_BYTES (32 * MIB)
#define BUILD_TIME_LIMIT_NS MINUTE_NS

GArray *command_words(const char *command, const Compiled *compiled) {
    GArray *words = g_array_new(TRUE, TRUE, sizeof(Text));
    g_auto(GStrv) patterns = g_strsplit(command, " ", -1);
    for (char **pattern = patterns; *pattern; pattern++) {
        const bool in_folder = g_str_has_prefix(*pattern, "FOLDER");
        const char *word = in_folder ? *pattern + strlen("FOLDER") : *pattern;
        if (g_str_has_suffix(word, "SOURCE")) {
            word = compiled->source;
        } else if (strcmp(word, "CLASS") == 0) {
            word = compiled->main_class;
        }
        PUSH(Text, words, in_folder ? path_join(compiled->folder, word) : text_of(word));
    }
    return words;
}

/* The file's own extension is kept if the language has it, because Node reads .mjs and .cjs differently. */
static Text copy_name(const char *file, const Language *language) {
    const char *extension = strrchr(file, '.');
    const bool known = extension && g_strv_contains(language->extensions, extension);
    return text_format("main%s", known ? extension : language->extensions[0]);
}

static bool copy_source(const GString *original, const char *file, const Language *language,
                        Compiled *compiled, GError **error) {
    g_autoptr(GString) source = g_string_new_len(original->str, (gssize)original->len);
    if (!source_to_utf8(source, language, error)) {
        return false;
    }
    if (language->has_main_class) {
        const JavaSource java = java_source_inspect(source->str);
        compiled->source = text_format("%s.java", java.file_stem);
        compiled->main_class = java.main_class;
    } else {
        compiled->source = copy_name(file, language);
    }
    /* file_replace needs room for its suffix. Only the name of a Java class can be this long, so that counts
     * as a compile error. */
    if (strlen(compiled->source) > NAME_MAX - strlen(".XXXXXX")) {
        return FAIL_AS(ERROR_COMPILATION, error, "compile error:\nerror: the name of its class is too long");
    }
    return file_replace(path_join(compiled->folder, compiled->source), source, error);
}

static bool write_support_files(const Language *language, const char *folder, GError **error) {
    for (const SupportFile *file = language->support_files; file && file->path; file++) {
        const Text path = path_join(folder, file->path);
        g_autofree char *parent = g_path_get_dirname(path);
        g_autoptr(GString) contents = g_string_new(file->contents);
        if (!folder_create(parent, error) || !file_replace(path, contents, error)) {
            return false;
        }
    }
    return true;
}

/* A compiler that cannot write its files fails just like one that dislikes the source. */
static bool check_room(const char *folder, GError **error) {
    const Text path = path_join(folder, ".room");
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    int cause = errno;
    if (descriptor >= 0) {
        cause = posix_fallocate(descriptor, 0, BUILD_ROOM_BYTES);
        close(descriptor);
        unlink(path);
    }
    return cause == 0 || FAIL(error, "no room to build in %s: %s; free some space there, or set TMPDIR",
                              g_get_tmp_dir(), g_strerror(cause));
}

void rename_source_in(GString *message, const char *copy, const char *own_name) {
    g_autofree char *escaped = g_regex_escape_string(copy, -1);
    g_autoptr(GRegex) name =
        g_regex_new(text_format("(?<![\\w/.-])%s(?=[:\"])", escaped), G_REGEX_RAW, 0, NULL);
    g_autofree char *renamed = g_regex_replace_literal(name, message->str, -1, 0, own_name, 0, NULL);
    g_string_assign(message, renamed);
}

static Text first_lines(const char *text) {
    const char *end = text;
    for (int32_t line = 0; line < COMPILER_LINES_SHOWN && *end; line++) {
        end += strcspn(end, "\n");
        if (*end == '\n') {
            end++;
        }
    }
    g_autofree char *lines = g_utf8_make_valid(text, MIN(end - text, COMPILER_BYTES_SHOWN));
    return text_of(g_strchomp(lines));
}

static bool run_compiler(const Language *language, const char *file, Compiled *compiled, GError **error) {
    g_autoptr(GArray) words = command_words(language->build, compiled);
    /* Its temporary files go into the build folder, so that a compiler that we stop leaves none behind. */
    const Tool compiler = {.words = ITEMS(const char *const, words),
                           .directory = compiled->folder,
                           .environment = clean_environment(),
                           .variables = WORDS(text_format("TMPDIR=%s", compiled->folder)),
                           .time_limit_ns = BUILD_TIME_LIMIT_NS};
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&compiler, &end, error)) {
        return false;
    }
    if (end.status == STATUS_OK) {
        return true;
    }
    if (!check_room(compiled->folder, error)) {
        return false;
    }
    compiled->stopped = end.stopped;
    if (end.stopped) {
        return FAIL_AS(ERROR_COMPILATION, error, "compile error:\nerror: %s did not finish (%s)",
                       AT(Text, words, 0), describe_end(&end));
    }
    if (end.start_error != 0 || WIFSIGNALED(end.wait_status)) {
        return FAIL(error, "%s failed: %s", AT(Text, words, 0), describe_end(&end));
    }
    g_string_append(end.output, end.errors->str);
    rename_source_in(end.output, compiled->source, path_as_text(path_name(file)));
    return FAIL_AS(ERROR_COMPILATION, error, "compile error:\n%s", first_lines(end.output->str));
}

bool compile_source(const GString *source, const char *file, const Language *language, const char *folder,
                    Compiled *compiled, GError **error) {
    *compiled = (Compiled){.toolchain = tool_version(language->version), .folder = text_of(folder)};
    if (!not_interrupted(error)) {
        return false;
    }
    if (!compiled->toolchain) {
        return FAIL_AS(ERROR_NO_TOOLCHAIN, error,
                       "no %s toolchain: '%s' does not work here; on Debian or Ubuntu, install %s",
                       language->name, language->version, language->package);
    }
    return copy_source(source, file, language, compiled, error) &&
           write_support_files(language, folder, error) && run_compiler(language, file, compiled, error);
}
