#include "bench/process/tool.h"

#include "bench/process/environment.h"

#include <string.h>

bool tool_run(const Tool *tool, ProcessEnd *end, GError **error) {
    g_autoptr(GArray) words =
        g_array_append_vals(ARRAY_OF(Text), tool->words, g_strv_length((char **)tool->words));
    g_auto(GStrv) environment =
        environment_with(tool->environment ? tool->environment : user_environment(), WORDS("LC_ALL=C.UTF-8"));
    const Launch launch = {
        .words = words,
        .directory = tool->directory,
        .input = tool->input,
        .environment = (const char *const *)environment,
        .variables = tool->variables,
        .confinement = tool->confinement,
        .limits = {.time_ns = tool->time_limit_ns > 0 ? tool->time_limit_ns : TOOL_TIME_LIMIT_NS,
                   .memory_bytes = TOOL_MEMORY_LIMIT_BYTES,
                   .cpu = ANY_CPU},
        .max_output_bytes = tool->max_output_bytes > 0 ? tool->max_output_bytes : TOOL_OUTPUT_LIMIT_BYTES,
        .is_tool = true};
    return process_run(&launch, end, error);
}

/* Some toolchains print their version to standard error, and kotlinc does so after a warning of its JVM. */
Text version_printed_by(const ProcessEnd *end) {
    g_autofree char *printed = g_strconcat(end->output->str, end->errors->str, NULL);
    g_auto(GStrv) lines = g_strsplit(printed, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!strstr(*line, "warning:")) {
            return text_of(g_strchomp(*line));
        }
    }
    return text_of("");
}

static Text ask_version(const char *command) {
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    const Tool query = {.words = (const char *const *)words, .environment = clean_environment()};
    g_auto(ProcessEnd) end = {0};
    return tool_run(&query, &end, NULL) && end.status == STATUS_OK ? version_printed_by(&end) : NULL;
}

Text tool_version(const char *command) {
    static GMutex lock;
    static GHashTable *answers = NULL;
    g_mutex_lock(&lock);
    if (!answers) {
        answers = g_hash_table_new(text_hash, text_keys_equal);
    }
    const Text question = text_of(command);
    if (!g_hash_table_contains(answers, question)) {
        g_hash_table_insert(answers, (void *)question, (void *)ask_version(command));
    }
    const Text answer = g_hash_table_lookup(answers, question);
    g_mutex_unlock(&lock);
    return answer;
}
