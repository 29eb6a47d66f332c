#include "bench/process/program.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/process/compile.h"
#include "bench/process/environment.h"
#include "bench/process/executable.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SOURCE_MAX_BYTES (16 * MIB)
#define EXECUTABLE_MAX_BYTES (1024 * MIB)

/* The length of a program's own path shows in its count, so it is the same wherever TMPDIR is. */
enum { BUILD_PATH_LENGTH = 120 };

static void set_commands(const Compiled *compiled, bool is_trusted, Program *program) {
    Toolchain *toolchain = compiled->toolchain;
    program->toolchain = toolchain;
    program->source = compiled->source;
    program->environment = (const char *const *)toolchain->environment;
    program->words = command_words(toolchain->language->run, compiled);
    for (const char *const *option = toolchain->language->side_options; option && *option; option++) {
        g_array_insert_vals(program->words, 1 + (guint)(option - toolchain->language->side_options), option,
                            1);
    }
    if (!is_trusted) {
        program->readable = PUSH(Text, g_array_copy(toolchain->readable), program->build_folder);
    }
}

static bool build_as(const Compilation *build, Solution *solution, Program *program, Compiled *compiled,
                     GError **error) {
    const Language *language = build->language;
    const bool built = compile_source(build, compiled, error);
    solution->toolchain = compiled->toolchain ? compiled->toolchain->version : NULL;
    solution->main_class = compiled->main_class;
    if (built) {
        solution->language = text_of(language->family);
        solution->dialect = text_of(language->name);
        solution->flags = text_format("%s && %s", language->build, language->run);
        set_commands(compiled, build->is_trusted, program);
    }
    return built;
}

static bool another_dialect_may_help(const GError *failure) {
    return g_error_matches(failure, PIPEBENCH_ERROR, ERROR_COMPILATION) ||
           g_error_matches(failure, PIPEBENCH_ERROR, ERROR_NO_TOOLCHAIN);
}

/* Unless the user chose the dialect, the next one is tried after a compile error. If none builds, the first
 * one's error stands. */
static bool build_source(Compilation build, Solution *solution, Program *program, GError **error) {
    const bool chosen = solution->dialect != NULL;
    g_autoptr(GError) first_failure = NULL;
    for (; build.language; build.language = language_after(build.language)) {
        g_autoptr(GError) failure = NULL;
        Compiled compiled;
        if (build_as(&build, solution, program, &compiled, &failure)) {
            return true;
        }
        /* A later dialect that this machine lacks leaves the first one's error standing. */
        const bool is_lacking = first_failure && g_error_matches(failure, PIPEBENCH_ERROR, ERROR_MACHINE);
        if (!another_dialect_may_help(failure) && !is_lacking) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return false;
        }
        if (!first_failure) {
            first_failure = g_steal_pointer(&failure);
        }
        if (chosen || compiled.stopped) {
            break;
        }
    }
    g_propagate_error(error, g_steal_pointer(&first_failure));
    return FAIL_AT(error, "%s: ", solution->file ? solution->file : solution->name);
}

/* Links each file beside `file` whose name matches the pattern into `folder`. */
static void link_neighbours(const char *file, const char *pattern, const char *folder) {
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    g_autofree char *home = g_path_get_dirname(absolute);
    g_autoptr(GDir) neighbours = g_dir_open(home, 0, NULL);
    for (const char *name = NULL; neighbours && (name = g_dir_read_name(neighbours));) {
        if (g_regex_match_simple(pattern, name, G_REGEX_RAW, 0)) {
            (void)!symlink(path_join(home, name), path_join(folder, name));
        }
    }
}

/* Whatever happens to the user's file meanwhile, what is measured is what was hashed. */
static bool copy_executable(const GString *contents, const char *file, bool is_trusted, Program *program,
                            GError **error) {
    const Text path = path_join(program->build_folder, path_name(file));
    program->words = PUSH(Text, ARRAY_OF(Text), path);
    if (!file_replace(path, contents, error)) {
        return false;
    }
    chmod(path, 0700);
    /* A script or a library path may lead to any file beside it. */
    link_neighbours(file, "", program->build_folder);
    if (is_trusted) {
        return true;
    }
    program->environment = clean_environment();
    program->readable = PUSH(Text, ARRAY_OF(Text), program->build_folder);
    return allow_needs_of_executable(program->words, contents, program->working_directory, program->readable,
                                     error);
}

/* Null on an error. */
static GString *read_program(const Solution *solution, const char *file, const Language *language,
                             GError **error) {
    const char *example = solution->example ? embedded_or_null(text_format("programs/%s", file)) : NULL;
    if (example) {
        return g_string_new(example);
    }
    const bool is_folder = g_file_test(file, G_FILE_TEST_IS_DIR);
    if (access(file, is_folder ? R_OK | X_OK : R_OK) != 0) {
        (void)FAIL_INPUT(error, "%s: %s", file, errno == ENOENT ? "no such file" : g_strerror(errno));
        return NULL;
    }
    if (!language && access(file, X_OK) != 0) {
        (void)FAIL_INPUT(error,
                         "%s: neither executable nor a .c, .cpp, .java, .py, .js, .rs or .kt file; "
                         "name its --language, or run it with --command",
                         file);
        return NULL;
    }
    return file_read(file, language ? SOURCE_MAX_BYTES : EXECUTABLE_MAX_BYTES, error);
}

static bool create_folders(const char *parent_folder, Program *program, GError **error) {
    g_autofree char *padding =
        g_strnfill(BUILD_PATH_LENGTH - MIN(strlen(parent_folder), BUILD_PATH_LENGTH - 1), '_');
    program->build_folder = path_join(parent_folder, padding);
    program->working_directory = path_join(parent_folder, "run");
    return folder_create(program->build_folder, error) && folder_create(program->working_directory, error);
}

/* On a file system that is mounted with noexec, every program would seem to crash. */
static bool check_runnable(const Program *program, GError **error) {
    const Text executable = AT(Text, program->words, 0);
    const bool refused = g_str_has_prefix(executable, program->build_folder) && file_exists(executable) &&
                         access(executable, X_OK) != 0;
    return !refused ||
           FAIL(error, "programs may not be run in %s; set TMPDIR to another folder", g_get_tmp_dir());
}

/* It is null for a ready-made executable. */
static const Language *language_of_source(const Solution *solution) {
    const char *file = solution->file ? solution->file : solution->example;
    if (solution->dialect) {
        return language_named(solution->dialect);
    }
    return file ? language_of_file(file) : NULL;
}

typedef enum { BUILD_CONFINED, BUILD_TRUSTED, BUILD_PROBED } BuildKind;

static bool prepare_file(Solution *solution, const char *parent_folder, BuildKind kind, Program *program,
                         GError **error) {
    const char *file = solution->file ? path_on_disk(solution->file) : solution->example;
    if (!file) {
        return FAIL_INPUT(error, "the program %s has neither a file nor a command", solution->name);
    }
    const Language *language = language_of_source(solution);
    g_autoptr(GString) contents = read_program(solution, file, language, error);
    if (!contents || !create_folders(parent_folder, program, error)) {
        return false;
    }
    solution->sha256 = text_sha256(contents);
    program->file_name = path_as_text(path_name(file));
    const Compilation build = {.source = contents,
                               .file = solution->file ? solution->file : solution->example,
                               .language = language,
                               .folder = program->build_folder,
                               .is_trusted = kind == BUILD_TRUSTED,
                               .is_probed = kind == BUILD_PROBED};
    const bool ready = language ? build_source(build, solution, program, error)
                                : copy_executable(contents, file, build.is_trusted, program, error);
    return ready && check_runnable(program, error);
}

/* The words of a command that name files, apart from those that it writes to. */
static GArray *files_named_in(const char *command) {
    GArray *files = ARRAY_OF(Text);
    g_auto(GStrv) words = NULL;
    if (g_shell_parse_argv(command, NULL, &words, NULL)) {
        for (char **word = words; *word; word++) {
            const bool is_written_to = word > words && g_str_has_suffix(word[-1], ">");
            if (file_exists(*word) && !is_written_to) {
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
    program->working_directory = ".";
}

bool program_prepare(Solution *solution, const char *parent_folder, Program *program, GError **error) {
    if (solution->command) {
        prepare_command(solution, program);
        return true;
    }
    return prepare_file(solution, parent_folder, BUILD_CONFINED, program, error);
}

bool program_prepare_with_neighbours(Solution *solution, const char *parent_folder, Program *program,
                                     GError **error) {
    if (!create_folders(parent_folder, program, error)) {
        return false;
    }
    /* Only sources are linked, because a compiler would write its own files through any other link. */
    link_neighbours(path_on_disk(solution->file), "\\.(h|hh|hpp|inc|py|java|js|cjs|mjs|rs)$",
                    program->build_folder);
    return prepare_file(solution, parent_folder, BUILD_TRUSTED, program, error);
}

typedef struct {
    Solution solution;
    const char *parent_folder;
    Program *program;
} ProbedBuild;

/* Whatever keeps it from building, the program just has no counts of its steps. */
static void *build_probed(void *untyped) {
    ProbedBuild *build = untyped;
    if (!prepare_file(&build->solution, build->parent_folder, BUILD_PROBED, build->program, NULL)) {
        program_clear(build->program);
    }
    return NULL;
}

bool program_prepare_with_probes(Solution *solution, const char *parent_folder, Program *program,
                                 Program *probed, GError **error) {
    const Language *language = solution->command ? NULL : language_of_source(solution);
    if (!language || !language->to_assembly) {
        return program_prepare(solution, parent_folder, program, error);
    }
    /* A build keeps only one core busy, and the unoptimised one is the quicker of the two. */
    ProbedBuild build = {
        .solution = *solution, .parent_folder = path_join(parent_folder, "probed"), .program = probed};
    GThread *thread = g_thread_new("probes", build_probed, &build);
    const bool built = program_prepare(solution, parent_folder, program, error);
    g_thread_join(thread);
    return built;
}

bool program_prepare_trivial(const Language *language, const char *parent_folder, Program *program,
                             GError **error) {
    Compiled compiled;
    if (!create_folders(parent_folder, program, error) ||
        !compile_trivial(language, program->build_folder, &compiled, error)) {
        return false;
    }
    set_commands(&compiled, false, program);
    return true;
}

void program_clear(Program *program) {
    g_clear_pointer(&program->words, g_array_unref);
    g_clear_pointer(&program->readable, g_array_unref);
}
