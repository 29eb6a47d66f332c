#include "bench/problem/helper.h"

#include "bench/base/files.h"
#include "bench/process/tool.h"

#include <string.h>

enum { LINE_CHARACTERS_SHOWN = 200 };

static void free_program(void *program) {
    program_clear(program);
    g_free(program);
}

bool workshop_open(const char *problem_folder, bool keeps_files, Workshop *workshop, GError **error) {
    *workshop = (Workshop){.problem_folder = text_of(problem_folder),
                           .keeps_files = keeps_files,
                           .build_folder = folder_temporary(error),
                           .built = g_hash_table_new_full(NULL, NULL, NULL, free_program)};
    return workshop->build_folder != NULL;
}

void workshop_close(Workshop *workshop) {
    g_clear_pointer(&workshop->built, g_hash_table_unref);
    if (workshop->build_folder) {
        folder_remove(workshop->build_folder);
    }
}

static Text path_from_problem(const Workshop *workshop, const char *file) {
    if (g_path_is_absolute(file) || strcmp(workshop->problem_folder, ".") == 0) {
        return text_of(file);
    }
    return path_join(workshop->problem_folder, file);
}

const Program *workshop_build(Workshop *workshop, const char *file, GError **error) {
    const Text path = path_from_problem(workshop, file);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    Program *program = g_hash_table_lookup(workshop->built, text_of(absolute));
    if (program) {
        return program->words ? program : NULL;
    }
    const Text folder = text_format("%s/%u", workshop->build_folder, g_hash_table_size(workshop->built));
    program = g_new0(Program, 1);
    g_hash_table_insert(workshop->built, (void *)text_of(absolute), program);
    Solution solution = {.name = path_name(file), .file = path};
    return program_prepare_with_neighbours(&solution, folder, program, error) ? program : NULL;
}

bool workshop_check_inside(const Workshop *workshop, const char *file, GError **error) {
    g_autofree char *folder = g_canonicalize_filename(workshop->problem_folder, NULL);
    g_autofree char *path = g_canonicalize_filename(file, folder);
    const bool is_inside = !g_path_is_absolute(file) && g_str_has_prefix(path, text_format("%s/", folder));
    if (workshop->keeps_files && !is_inside) {
        return FAIL_INPUT(error, "%s must lie in the problem's folder, and be named from there", file);
    }
    return true;
}

static Text sha256_of_command(const Workshop *workshop, char *const *words) {
    g_autoptr(GString) identity = g_string_new("");
    for (char *const *word = words; *word; word++) {
        const Text path = path_from_problem(workshop, *word);
        const Text digest = file_exists(path) ? file_sha256(path) : NULL;
        g_string_append_printf(identity, "%s %s\n", *word, digest ? digest : "");
    }
    return text_sha256(identity);
}

static bool split_command(const char *command, Helper *helper, GError **error) {
    if (!g_shell_parse_argv(command, NULL, &helper->words, NULL)) {
        return FAIL_INPUT(error, "%s is empty, or has a quote that is not closed", text_quoted(command));
    }
    static const char *const SHELL_OPERATORS[] = {"|", "<", ">", "&&", NULL};
    for (const char *const *operator_word = SHELL_OPERATORS; *operator_word; operator_word++) {
        if (g_strv_contains((const char *const *)helper->words, *operator_word)) {
            return FAIL_INPUT(error,
                              "no shell runs this line, so '%s' has no meaning; use sh -c '...' for that",
                              *operator_word);
        }
    }
    return true;
}

bool helper_prepare(Workshop *workshop, Setting command, Helper *helper, GError **error) {
    *helper = (Helper){.place = command.place, .directory = workshop->problem_folder};
    if (!split_command(command.value, helper, error)) {
        return FAIL_AT(error, "%s: ", command.place);
    }
    helper->sha256 = sha256_of_command(workshop, helper->words);
    const char *first = helper->words[0];
    const bool is_own_file = !g_path_is_absolute(first) && file_exists(path_from_problem(workshop, first));
    if (!language_of_file(first) && !is_own_file) {
        return true;
    }
    if (workshop_check_inside(workshop, first, error)) {
        helper->program = workshop_build(workshop, first, error);
    }
    return helper->program || FAIL_AT(error, "%s: ", command.place);
}

void helper_clear(Helper *helper) {
    g_clear_pointer(&helper->words, g_strfreev);
}

bool helper_run(const Helper *helper, const char *const *arguments, ProcessEnd *end, GError **error) {
    g_autoptr(GArray) words = g_array_new(TRUE, TRUE, sizeof(Text));
    if (helper->program) {
        g_array_append_vals(words, helper->program->words->data, helper->program->words->len);
    } else {
        PUSH(Text, words, helper->words[0]);
    }
    g_array_append_vals(words, arguments, g_strv_length((char **)arguments));
    /* Without a fixed hash seed, a Python generator that prints a set of strings would not repeat. */
    const Tool tool = {.words = ITEMS(const char *const, words),
                       .directory = helper->directory,
                       .environment = helper->program ? helper->program->environment : NULL,
                       .variables = WORDS("PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1"),
                       .time_limit_ns = HELPER_TIME_LIMIT_NS,
                       .max_output_bytes = PROBLEM_TEXT_MAX_BYTES};
    return tool_run(&tool, end, error);
}

Text last_line_of(const GString *text) {
    size_t end = text->len;
    while (end > 0 && g_ascii_isspace(text->str[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && text->str[start - 1] != '\n') {
        start--;
    }
    return text_excerpt(text->str + start, end - start, LINE_CHARACTERS_SHOWN);
}

Text describe_failure(const ProcessEnd *end) {
    const Text complaint = last_line_of(end->errors);
    return *complaint ? text_format("%s: %s", describe_end(end), complaint) : describe_end(end);
}
