#include "bench/problem/command.h"

#include "bench/base/files.h"
#include "bench/process/blame.h"
#include "bench/process/environment.h"
#include "bench/process/tool.h"

#include <string.h>

enum { LINE_CHARACTERS_SHOWN = 200 };

static Text sha256_of_command(const Builder *builder, char *const *words) {
    g_autoptr(GString) identity = g_string_new("");
    for (char *const *word = words; *word; word++) {
        const Text path = builder_path(builder, *word);
        const Text digest = file_exists(path) ? file_sha256(path) : NULL;
        g_string_append_printf(identity, "%s %s\n", *word, digest ? digest : "");
    }
    return text_sha256(identity);
}

static bool split_command(const char *line, ProblemCommand *command, GError **error) {
    if (!g_shell_parse_argv(line, NULL, &command->words, NULL)) {
        return FAIL_INPUT(error, "%s is empty, or has a quote that is not closed", text_quoted(line));
    }
    static const char *const SHELL_OPERATORS[] = {"|", "<", ">", "&&", NULL};
    for (const char *const *operator_word = SHELL_OPERATORS; *operator_word; operator_word++) {
        if (g_strv_contains((const char *const *)command->words, *operator_word)) {
            return FAIL_INPUT(error,
                              "no shell runs this line, so '%s' has no meaning; use sh -c '...' for that",
                              *operator_word);
        }
    }
    return true;
}

bool problem_command_prepare(Builder *builder, Setting line, ProblemCommand *command, GError **error) {
    *command = (ProblemCommand){.place = line.place, .directory = builder->problem_folder};
    if (!split_command(line.value, command, error)) {
        return FAIL_AT(error, "%s: ", line.place);
    }
    command->sha256 = sha256_of_command(builder, command->words);
    const char *first = command->words[0];
    const bool is_own_file = !g_path_is_absolute(first) && file_exists(builder_path(builder, first));
    if (!language_of_file(first) && !is_own_file) {
        return true;
    }
    if (builder_check_inside(builder, first, error)) {
        command->program = builder_build(builder, first, ROLE_TOOL, error);
    }
    return command->program || FAIL_AT(error, "%s: ", line.place);
}

void problem_command_clear(ProblemCommand *command) {
    g_clear_pointer(&command->words, g_strfreev);
}

static _Thread_local double spent_ns;

double helpers_cpu_ns(void) {
    return spent_ns;
}

void add_helpers_cpu(double ns) {
    spent_ns += ns;
}

bool problem_command_run(const ProblemCommand *command, const char *const *arguments, ProcessEnd *end,
                         GError **error) {
    g_autoptr(GArray) words = g_array_new(TRUE, TRUE, sizeof(Text));
    if (command->program) {
        g_array_append_vals(words, command->program->words->data, command->program->words->len);
    } else {
        PUSH(Text, words, command->words[0]);
    }
    g_array_append_vals(words, arguments, g_strv_length((char **)arguments));
    g_auto(GStrv) environment = command->program && command->program->environment
                                    ? environment_with_packages(command->program->environment)
                                    : NULL;
    /* Without a fixed hash seed, a Python generator that prints a set of strings would not repeat. */
    const Tool tool = {.words = ITEMS(const char *const, words),
                       .directory = command->directory,
                       .input = command->input,
                       .environment = (const char *const *)environment,
                       .variables = WORDS("PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1"),
                       .time_limit_ns = COMMAND_TIME_LIMIT_NS,
                       .max_output_bytes = PROBLEM_TEXT_MAX_BYTES};
    const bool ran = tool_run(&tool, end, error);
    add_helpers_cpu(end->cpu_ns + end->idle_ns);
    return ran;
}

bool problem_command_check_machine(const ProblemCommand *command, GError **error) {
    const Limits limits = {.memory_bytes = TOOL_MEMORY_LIMIT_BYTES, .cpu = ANY_CPU};
    return !command->program || check_machine(command->program, limits, error);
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
