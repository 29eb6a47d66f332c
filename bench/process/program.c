#include "bench/process/program.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/base/units.h"
#include "bench/process/java_source.h"
#include "bench/process/signals.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SOURCE_MAX_BYTES (16 * MIB)
#define EXECUTABLE_MAX_BYTES (1024 * MIB)
enum { COMPILER_LINES_SHOWN = 20 };

/* The length of a program's own path shows in its count, so it is the same wherever TMPDIR is. */
enum { BUILD_PATH_LENGTH = 120 };

typedef struct {
    Text folder, source, main_class;
} Copy;

static GArray *words_of(const char *command, const Copy *copy) {
    GArray *words = g_array_new(TRUE, TRUE, sizeof(Text));
    g_auto(GStrv) patterns = g_strsplit(command, " ", -1);
    for (char **pattern = patterns; *pattern; pattern++) {
        const bool in_folder = g_str_has_prefix(*pattern, "FOLDER");
        const char *rest = *pattern + (in_folder ? strlen("FOLDER") : 0);
        const char *word = g_str_has_suffix(rest, "SOURCE") ? copy->source
                           : strcmp(rest, "CLASS") == 0     ? copy->main_class
                                                            : rest;
        PUSH(Text, words, in_folder ? path_join(copy->folder, word) : text_of(word));
    }
    return words;
}

/* True if the command ran and succeeded. `output` is all that it printed, or null if it did not start. */
static bool run_tool(const char *command, const Copy *copy, Text *output) {
    g_autoptr(GArray) words = words_of(command, copy);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C.UTF-8", TRUE);
    g_autofree char *out = NULL;
    g_autofree char *errors = NULL;
    int wait_status = 0;
    const bool started = g_spawn_sync(copy->folder, ITEMS(char *, words), environment, G_SPAWN_SEARCH_PATH,
                                      NULL, NULL, &out, &errors, &wait_status, NULL);
    *output = started ? text_format("%s%s", out, errors) : NULL;
    return started && wait_status == 0;
}

static Text first_lines(const char *text, int32_t count) {
    const char *end = text;
    for (int32_t line = 0; line < count && *end; line++) {
        end += strcspn(end, "\n");
        end += *end == '\n';
    }
    g_autofree char *lines = g_strndup(text, MIN((size_t)(end - text), 4000));
    return text_of(g_strchomp(lines));
}

/* A judge gets pasted text, whatever the editor saved. Once that is UTF-8, Python must not be told otherwise.
 */
static void recode_source(GString *source) {
    text_decode(source);
    g_autoptr(GRegex) declaration =
        g_regex_new("\\A((?:.*\\n)??[ \\t\\f]*#.*?coding[:=][ \\t]*)[-\\w.]+", 0, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(source->str, -1);
    g_autofree char *declared = g_regex_replace(declaration, valid, -1, 0, "\\1utf-8", 0, NULL);
    g_string_assign(source, declared ? declared : valid);
}

static bool copy_source(Solution *solution, const GString *original, const Language *language, Copy *copy,
                        GError **error) {
    g_autoptr(GString) source = g_string_new_len(original->str, (gssize)original->len);
    recode_source(source);
    const char *extension = strrchr(solution->file ? solution->file : "", '.');
    copy->source =
        extension && strstr(language->extensions, text_format("%s ", extension))
            ? text_format("main%s", extension)
            : text_format("main%.*s", (int)strcspn(language->extensions, " "), language->extensions);
    if (strstr(language->run, "CLASS")) {
        const JavaSource java = java_source_inspect(source->str);
        copy->source = text_format("%s.java", java.file_stem);
        solution->main_class = copy->main_class = java.main_class;
    }
    return file_replace(path_join(copy->folder, copy->source), source, error);
}

Text version_of(const char *command) {
    Text output = NULL;
    /* Asked once: a run can have many programs of one language, and some toolchains start slowly. */
    static GHashTable *answers = NULL;
    answers = answers ? answers : g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(answers, text_of(command))) {
        const bool ran = run_tool(command, &(const Copy){0}, &output);
        g_hash_table_insert(answers, (void *)text_of(command), ran ? (void *)first_lines(output, 1) : NULL);
    }
    return g_hash_table_lookup(answers, text_of(command));
}

static Text toolchain_of(const Language *language, GError **error) {
    const Text version = version_of(language->version);
    if (!version && not_interrupted(error)) {
        (void)FAIL_AS(ERROR_NO_TOOLCHAIN, error,
                      "no %s toolchain: '%s' does not work here; on Debian or Ubuntu, install %s",
                      language->name, language->version, language->package);
    }
    return version;
}

static bool build_source(Solution *solution, const GString *source, const Language *language, Copy *copy,
                         Program *program, GError **error) {
    solution->toolchain = toolchain_of(language, error);
    if (!solution->toolchain || !copy_source(solution, source, language, copy, error)) {
        return false;
    }
    Text output = NULL;
    if (!run_tool(language->build, copy, &output)) {
        return not_interrupted(error) &&
               FAIL_AS(ERROR_COMPILATION, error, "compile error (built as %s):\n%s", copy->source,
                       first_lines(output ? output : "", COMPILER_LINES_SHOWN));
    }
    solution->language = text_of(language->family);
    solution->dialect = text_of(language->name);
    solution->flags = text_format("%s && %s", language->build, language->run);
    program->words = words_of(language->run, copy);
    const Text interpreter = language->locate ? version_of(language->locate) : NULL;
    if (interpreter && file_exists(interpreter)) {
        AT(Text, program->words, 0) = interpreter;
    }
    if (language->count) {
        program->counted_words = words_of(language->count, copy);
        program->counted_directory = copy->folder;
        AT(Text, program->counted_words, 0) =
            AT(Text, language->locate ? program->words : program->counted_words, 0);
    }
    return true;
}

/* If no dialect builds, the first one's error stands. */
static bool build_any(Solution *solution, const GString *source, const Language *first, Copy *copy,
                      Program *program, GError **error) {
    const bool chosen = solution->dialect != NULL;
    g_autoptr(GError) failure = NULL;
    for (const Language *language = first; language; language = chosen ? NULL : language_after(language)) {
        if (build_source(solution, source, language, copy, program, failure ? NULL : &failure)) {
            return true;
        }
    }
    g_propagate_error(error, g_steal_pointer(&failure));
    return FAIL_AT(error, "%s: ", solution->file ? solution->file : solution->name);
}

/* Whatever happens to the user's file meanwhile, what is measured is what was hashed. */
static bool copy_executable(const GString *contents, const char *file, const Copy *copy, Program *program,
                            GError **error) {
    const Text path = path_join(copy->folder, path_name(file));
    program->words = PUSH(Text, ARRAY_OF(Text), path);
    /* A script or a library path may lead to files beside it. */
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    g_autofree char *home = g_path_get_dirname(absolute);
    g_autoptr(GDir) neighbours = g_dir_open(home, 0, NULL);
    const bool copied = file_replace(path, contents, error) && chmod(path, 0700) == 0;
    for (const char *name = NULL; copied && neighbours && (name = g_dir_read_name(neighbours));) {
        (void)!symlink(path_join(home, name), path_join(copy->folder, name));
    }
    return copied;
}

static bool prepare_file(Solution *solution, const char *build_folder, Program *program, GError **error) {
    const char *file = solution->file ? solution->file : solution->example;
    const Language *language = solution->dialect ? language_named(solution->dialect) : language_of_file(file);
    const char *example = solution->example ? embedded_or_null(text_format("programs/%s", file)) : NULL;
    if (!example && (!file_exists(file) || access(file, R_OK) != 0)) {
        return FAIL_INPUT(error, "%s: no such file, or not a readable one", file);
    }
    if (!language && access(file, X_OK) != 0) {
        return FAIL_INPUT(error,
                          "%s: neither executable nor a .c, .cpp, .java, .py, .js, .rs or .kt file; "
                          "name its --language, or run it with --command",
                          file);
    }
    g_autoptr(GString) contents =
        example ? g_string_new(example)
                : file_read(file, language ? SOURCE_MAX_BYTES : EXECUTABLE_MAX_BYTES, error);
    g_autofree char *padding =
        g_strnfill(BUILD_PATH_LENGTH - MIN(strlen(build_folder), BUILD_PATH_LENGTH - 1), '_');
    Copy copy = {.folder = path_join(build_folder, padding)};
    /* It runs in an empty folder, as on the judge, where it finds no leftover input.txt. */
    program->directory = path_join(build_folder, "run");
    if (!contents || !folder_create(copy.folder, error) || !folder_create(program->directory, error)) {
        return false;
    }
    solution->sha256 = text_sha256(contents);
    return language ? build_any(solution, contents, language, &copy, program, error)
                    : copy_executable(contents, file, &copy, program, error);
}

/* The words of a command that name files, apart from those that it writes to. */
static GArray *files_named_in(const char *command) {
    GArray *files = ARRAY_OF(Text);
    g_auto(GStrv) words = NULL;
    if (g_shell_parse_argv(command, NULL, &words, NULL)) {
        for (char **word = words; *word; word++) {
            if (file_exists(*word) && (word == words || !g_str_has_suffix(word[-1], ">"))) {
                text_add_once(files, text_of(*word));
            }
        }
    }
    return files;
}

Text command_sha256(const Solution *solution) {
    g_autoptr(GString) identity = g_string_new(solution->command);
    FOR_EACH (const Text, file, solution->hashed_files) {
        const Text digest = file_sha256(*file);
        g_string_append_printf(identity, "\n%s", digest ? digest : "absent");
    }
    return text_sha256(identity);
}

static void prepare_command(Solution *solution, Program *program) {
    if (!solution->hashed_files) {
        solution->hashed_files = files_named_in(solution->command);
    }
    solution->sha256 = command_sha256(solution);
    const Text words[] = {"/bin/sh", "-c", solution->command};
    program->words = g_array_append_vals(ARRAY_OF(Text), words, G_N_ELEMENTS(words));
    program->directory = ".";
}

bool program_prepare(Solution *solution, const char *build_folder, Program *program, GError **error) {
    if (solution->command) {
        prepare_command(solution, program);
        return true;
    }
    return solution->file || solution->example
               ? prepare_file(solution, build_folder, program, error)
               : FAIL_INPUT(error, "the program %s has neither a file nor a command", solution->name);
}

void program_clear(Program *program) {
    g_clear_pointer(&program->words, g_array_unref);
    g_clear_pointer(&program->counted_words, g_array_unref);
}
