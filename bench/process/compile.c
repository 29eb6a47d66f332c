#include "bench/process/compile.h"

#include "bench/base/files.h"
#include "bench/base/template.h"
#include "bench/process/java_source.h"
#include "bench/process/probes.h"
#include "bench/process/scratch.h"
#include "bench/process/source_text.h"
#include "bench/process/tool.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

enum { COMPILER_LINES_SHOWN = 20, COMPILER_BYTES_SHOWN = 4000 };
#define BUILD_TIME_LIMIT_NS MINUTE_NS
#define COPY_MAX_BYTES (64 * MIB)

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
        } else if (pattern == patterns && !in_folder) {
            word = toolchain_tool(compiled->toolchain, word);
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

/* A compile error that pipebench words itself. The values of its block are a name, a line and a cause. */
static bool refuse(const char *block, const char *name, int32_t line, const Cause *cause, GError **error) {
    const Text number = line > 0 ? text_format("%d", line) : NULL;
    const Text translated = SAY(block, "name", name, "line", number, "cause", cause_phrase(cause));
    const Text note = cause_note(cause);
    template_begin_english();
    const Text english = SAY(block, "name", name, "line", number, "cause", note);
    template_end_english();
    return FAIL_AS(ERROR_COMPILATION, error, "compile error:%s\nerror: %s",
                   text_equal(translated, english) ? "" : text_format(" %s", translated), english);
}

static bool copy_source(const GString *original, const char *file, const Language *language,
                        Compiled *compiled, GError **error) {
    g_autoptr(GString) source = g_string_new_len(original->str, (gssize)original->len);
    int32_t garbled_line = 0;
    if (!source_to_utf8(source, language, &garbled_line)) {
        return refuse("build_not_utf8", NULL, garbled_line, &(const Cause){0}, error);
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
        return refuse("build_long_class_name", NULL, 0, &(const Cause){0}, error);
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

/* Unless `printed` is null, it gets the output of a command that succeeds. */
static bool run_compiler(const Compilation *build, const char *command, Compiled *compiled, GString *printed,
                         GError **error) {
    const Toolchain *toolchain = compiled->toolchain;
    g_autoptr(GArray) words = command_words(command, compiled);
    const char *const *side_options = build->language->side_options_of_build;
    if (side_options && !build->is_probed) {
        g_array_append_vals(words, side_options, g_strv_length((char **)side_options));
    }
    const Confinement confined = {.readable = toolchain->readable, .folder = compiled->folder};
    /* Its temporary files go into the build folder, so that a compiler that we stop leaves none behind. */
    const Tool compiler = {.words = ITEMS(const char *const, words),
                           .directory = compiled->folder,
                           .environment = (const char *const *)toolchain->environment,
                           .variables = WORDS(text_format("TMPDIR=%s", compiled->folder)),
                           .confinement = build->is_trusted ? (Confinement){0} : confined,
                           .time_limit_ns = BUILD_TIME_LIMIT_NS};
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&compiler, &end, error)) {
        return false;
    }
    if (end.status == STATUS_OK) {
        /* A confined linker cannot make its product executable. */
        chmod(path_join(compiled->folder, "main"), 0700);
        if (printed) {
            g_string_append(printed, end.output->str);
        }
        return true;
    }
    compiled->stopped = end.stopped || end.overfilled;
    if (end.overfilled) {
        scratch_empty(compiled->folder);
    }
    if (!scratch_check_room(compiled->folder, error)) {
        return false;
    }
    const Text tool = path_name(AT(Text, words, 0));
    if (compiled->stopped) {
        const Cause cause = cause_of_end(&end);
        return refuse("build_stopped", tool, 0, &cause, error);
    }
    if (end.start_error != 0 || WIFSIGNALED(end.wait_status)) {
        return toolchain_blame(build->language, text_format("%s: %s", tool, describe_end(&end)), error);
    }
    g_string_append(end.output, end.errors->str);
    rename_source_in(end.output, compiled->source, path_as_text(path_name(build->file)));
    return FAIL_AS(ERROR_COMPILATION, error, "compile error:\n%s", first_lines(end.output->str));
}

static bool build_with_probes(const Compilation *build, Compiled *compiled, GError **error) {
    const Text source_path = path_join(compiled->folder, compiled->source);
    g_autoptr(GString) source = file_read(source_path, COPY_MAX_BYTES, error);
    if (!source) {
        return false;
    }
    if (!remove_optimising_pragmas(source)) {
        return FAIL_INPUT(error, "it cannot be built without optimisation");
    }
    g_autoptr(GString) assembly = g_string_new("");
    if (!file_replace(source_path, source, error) ||
        !run_compiler(build, build->language->to_assembly, compiled, assembly, error)) {
        return false;
    }
    if (starts_threads(assembly->str)) {
        return FAIL_INPUT(error, "its threads cannot be counted exactly");
    }
    g_autoptr(GString) probed =
        assembly_with_probes(assembly->str, compiled->source, build->language->marks_statements);
    return file_replace(path_join(compiled->folder, ASSEMBLY_FILE), probed, error) &&
           run_compiler(build, build->language->from_assembly, compiled, NULL, error);
}

static bool copy_files(const Compilation *build, Compiled *compiled, GError **error) {
    *compiled =
        (Compiled){.toolchain = toolchain_of(build->language, error), .folder = text_of(build->folder)};
    return compiled->toolchain && copy_source(build->source, build->file, build->language, compiled, error) &&
           write_support_files(build->language, build->folder, error);
}

bool compile_trivial(const Language *language, const char *folder, Compiled *compiled, GError **error) {
    g_autoptr(GString) source = g_string_new(language->trivial);
    const Compilation build = {.source = source, .file = "trivial", .language = language, .folder = folder};
    g_autoptr(GError) failure = NULL;
    if (copy_files(&build, compiled, &failure) &&
        run_compiler(&build, language->build, compiled, NULL, &failure)) {
        return true;
    }
    if (g_error_matches(failure, PIPEBENCH_ERROR, ERROR_COMPILATION)) {
        return toolchain_blame(language, strchr(failure->message, '\n') + 1, error);
    }
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

static bool try_trivial_source(const void *untyped, GError **error) {
    const Compilation *failed = untyped;
    g_autofree char *folder = scratch_create(failed->folder, error);
    if (!folder) {
        return false;
    }
    Compiled compiled;
    const bool built = compile_trivial(language_named(failed->language->name), folder, &compiled, error);
    folder_remove(folder);
    return built;
}

bool compile_source(const Compilation *build, Compiled *compiled, GError **error) {
    if (!copy_files(build, compiled, error)) {
        return false;
    }
    if (build->is_probed) {
        return build_with_probes(build, compiled, error);
    }
    Proof *proof = &compiled->toolchain->builds;
    g_autoptr(GError) failure = NULL;
    if (run_compiler(build, build->language->build, compiled, NULL, &failure)) {
        /* A compiler that was not confined shows nothing about one that is. */
        if (!build->is_trusted) {
            proof_succeeded(proof);
        }
        return true;
    }
    const bool blames_source = g_error_matches(failure, PIPEBENCH_ERROR, ERROR_COMPILATION);
    if (!blames_source || build->is_trusted || proof_check(proof, try_trivial_source, build, error)) {
        g_propagate_error(error, g_steal_pointer(&failure));
    }
    return false;
}
