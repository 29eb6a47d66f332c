#include "bench/measure/program.h"

#include "bench/base/files.h"
#include "bench/base/units.h"
#include "bench/measure/java_source.h"
#include "bench/measure/signals.h"

#include <string.h>
#include <unistd.h>

#define SOURCE_MAX_BYTES (16 * MIB)
enum { COMPILER_LINES_SHOWN = 20 };

/* In the commands, SOURCE is the copied file, FOLDER is where it lies and CLASS is Java's main class. */
typedef struct {
    const char *name;
    const char *extensions; /* each followed by a space */
    const char *version;
    const char *build;
    const char *run;
    const char *package; /* Debian's */
} Language;

#define JUDGE_MACROS " -DONLINE_JUDGE -DBOJ"

static const Language LANGUAGES[] = {
    {"C", ".c ", "gcc --version", "gcc -O2 -std=gnu11" JUDGE_MACROS " SOURCE -o main -lm", "FOLDER/main",
     "gcc"},
    {"C++", ".cpp .cc .cxx .c++ .C ", "g++ --version", "g++ -O2 -std=gnu++17" JUDGE_MACROS " SOURCE -o main",
     "FOLDER/main", "g++"},
    {"Java", ".java ", "javac -version", "javac -encoding UTF-8 -d . SOURCE",
     "java -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp FOLDER CLASS",
     "default-jdk-headless"},
    {"Python", ".py ", "python3 --version", "python3 -m py_compile SOURCE", "python3 -W ignore FOLDER/SOURCE",
     "python3"},
    {"JavaScript", ".js .cjs .mjs ", "node --version", "node --check SOURCE",
     "node --stack-size=65536 FOLDER/SOURCE", "nodejs"},
    {"Rust", ".rs ", "rustc --version", "rustc --edition 2021 -O SOURCE -o main", "FOLDER/main", "rustc"},
};

static const Language *language_of(const char *extension) {
    g_autofree char *lower = g_ascii_strdown(extension, -1);
    const Text spellings[] = {text_format("%s ", extension), text_format("%s ", lower)};
    FOR_EACH_OF (const Text, spelling, spellings, G_N_ELEMENTS(spellings)) {
        FOR_EACH_OF (const Language, language, LANGUAGES, G_N_ELEMENTS(LANGUAGES)) {
            if (strstr(language->extensions, *spelling)) {
                return language;
            }
        }
    }
    return NULL;
}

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

static bool copy_source(const char *file, const Language *language, Copy *copy, GError **error) {
    g_autoptr(GString) source = file_read(file, SOURCE_MAX_BYTES, error);
    if (!source) {
        return false;
    }
    recode_source(source);
    const char *extension = strrchr(file, '.');
    copy->source =
        strstr(language->extensions, text_format("%s ", extension))
            ? text_format("main%s", extension)
            : text_format("main%.*s", (int)strcspn(language->extensions, " "), language->extensions);
    if (strstr(language->run, "CLASS")) {
        const JavaSource java = java_source_inspect(source->str);
        copy->source = text_format("%s.java", java.file_stem);
        copy->main_class = java.main_class;
    }
    return file_replace(path_join(copy->folder, copy->source), source, error);
}

static bool build_source(Contestant *contestant, const Language *language, Copy *copy, Program *program,
                         GError **error) {
    Text output = NULL;
    if (!run_tool(language->version, copy, &output)) {
        return not_interrupted(error) &&
               FAIL_INPUT(error,
                          "%s: no %s toolchain: '%s' does not work here; on Debian or Ubuntu, install %s",
                          contestant->file, language->name, language->version, language->package);
    }
    contestant->language = text_of(language->name);
    contestant->toolchain = first_lines(output, 1);
    contestant->flags = text_format("%s && %s", language->build, language->run);
    if (!copy_source(contestant->file, language, copy, error)) {
        return false;
    }
    if (!run_tool(language->build, copy, &output)) {
        return not_interrupted(error) &&
               FAIL_INPUT(error, "%s: compile error (built as %s):\n%s", contestant->file, copy->source,
                          first_lines(output ? output : "", COMPILER_LINES_SHOWN));
    }
    program->words = words_of(language->run, copy);
    /* A version manager's python3 is a shell script that takes longer than most solutions. */
    if (strcmp(language->name, "Python") == 0 &&
        run_tool("python3 -c print(__import__('sys').executable)", copy, &output) &&
        file_exists(first_lines(output, 1))) {
        AT(Text, program->words, 0) = first_lines(output, 1);
    }
    return true;
}

static bool prepare_file(Contestant *contestant, const char *workshop, Program *program, GError **error) {
    contestant->sha256 = file_sha256(contestant->file);
    if (!contestant->sha256) {
        return FAIL_INPUT(error, "%s: no such file, or not a readable one", contestant->file);
    }
    /* It runs in an empty folder, as on the judge, where it finds no leftover input.txt. */
    Copy copy = {.folder = path_join(workshop, "build")};
    program->directory = path_join(workshop, "run");
    if (!folder_create(copy.folder, error) || !folder_create(program->directory, error)) {
        return false;
    }
    const char *extension = strrchr(path_name(contestant->file), '.');
    const Language *language = extension ? language_of(extension) : NULL;
    if (language) {
        return build_source(contestant, language, &copy, program, error);
    }
    if (access(contestant->file, X_OK) != 0) {
        return FAIL_INPUT(error,
                          "%s: neither executable nor a .c, .cpp, .java, .py, .js or .rs file; "
                          "run other kinds with --command",
                          contestant->file);
    }
    g_autofree char *absolute = g_canonicalize_filename(contestant->file, NULL);
    program->words = PUSH(Text, ARRAY_OF(Text), text_of(absolute));
    return true;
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

static void prepare_command(Contestant *contestant, Program *program) {
    if (!contestant->hashed_files) {
        contestant->hashed_files = files_named_in(contestant->command);
    }
    g_autoptr(GString) identity = g_string_new(contestant->command);
    FOR_EACH (const Text, file, contestant->hashed_files) {
        const Text digest = file_sha256(*file);
        g_string_append_printf(identity, "\n%s", digest ? digest : "absent");
    }
    contestant->sha256 = text_sha256(identity);
    const Text words[] = {"/bin/sh", "-c", contestant->command};
    program->words = g_array_append_vals(ARRAY_OF(Text), words, G_N_ELEMENTS(words));
    program->directory = ".";
}

bool program_prepare(Contestant *contestant, const char *workshop, Program *program, GError **error) {
    if (contestant->command) {
        prepare_command(contestant, program);
        return true;
    }
    return contestant->file
               ? prepare_file(contestant, workshop, program, error)
               : FAIL_INPUT(error, "the program %s has neither a file nor a command", contestant->name);
}
