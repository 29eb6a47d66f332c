#include "bench/problem/answers/batch.h"

#include "bench/base/embedded.h"
#include "bench/process/tool.h"

#include <string.h>

static void batch_run_clear(void *element) {
    BatchRun *run = element;
    g_strfreev(run->arguments);
    g_clear_pointer(&run->input, g_bytes_unref);
    g_clear_pointer(&run->output, g_bytes_unref);
}

GArray *batch_new(void) {
    GArray *runs = ARRAY_OF(BatchRun);
    g_array_set_clear_func(runs, batch_run_clear);
    return runs;
}

bool gains_from_batch(const Program *program) {
    const Language *language = program && program->source ? language_of_file(program->source) : NULL;
    return language && text_equal(language->family, "Python");
}

static GString *requests_of(const GArray *runs) {
    GString *requests = g_string_new(NULL);
    FOR_EACH (const BatchRun, run, runs) {
        g_autoptr(GString) arguments = g_string_new(NULL);
        for (char **word = run->arguments; word && *word; word++) {
            g_string_append_c(g_string_append(arguments, *word), '\0');
        }
        size_t size = 0;
        const char *input = run->input ? g_bytes_get_data(run->input, &size) : "";
        g_string_append_printf(requests, "%zu %zu\n", arguments->len, size);
        g_string_append_len(requests, arguments->str, (gssize)arguments->len);
        g_string_append_len(requests, input, (gssize)size);
    }
    return requests;
}

/* The replies end early if the whole batch exceeded a limit. */
static void read_replies(const GString *replies, GBytes *control, GArray *runs) {
    const char *at = replies->str;
    const char *end = replies->str + replies->len;
    FOR_EACH (BatchRun, run, runs) {
        char *rest = NULL;
        const uint64_t length = g_ascii_strtoull(at, &rest, 10);
        run->cpu_ns = (double)g_ascii_strtoull(rest, &rest, 10);
        if (*rest != '\n' || length >= (uint64_t)(end - rest)) {
            return;
        }
        g_autoptr(GBytes) output = g_bytes_new(rest + 1, length);
        if (run == ITEMS(BatchRun, runs) && !g_bytes_equal(output, control)) {
            return;
        }
        run->output = length > 0 ? g_steal_pointer(&output) : NULL;
        at = rest + 1 + length;
    }
}

static bool start(const Program *program, const ProblemCommand *command, const GString *requests,
                  ProcessEnd *end, GError **error) {
    if (command) {
        ProblemCommand changed = *command;
        changed.program = program;
        changed.input = requests;
        return problem_command_run(&changed, WORDS(NULL), end, error);
    }
    const Limits limits = {
        .time_ns = COMMAND_TIME_LIMIT_NS, .memory_bytes = TOOL_MEMORY_LIMIT_BYTES, .cpu = ANY_CPU};
    Launch launch = program_launch(program, requests, limits);
    launch.max_output_bytes = PROBLEM_TEXT_MAX_BYTES;
    return process_run(&launch, end, error);
}

bool batch_run(const Program *program, const ProblemCommand *command, GBytes *control, GArray *runs,
               GError **error) {
    g_autoptr(GArray) words = g_array_copy(program->words);
    const Text guest[] = {"-c", embedded("guests/batch.py"), command ? "one-folder" : "own-folders"};
    Program changed = *program;
    changed.words = g_array_insert_vals(words, words->len - 1, guest, G_N_ELEMENTS(guest));
    g_autoptr(GString) requests = requests_of(runs);
    g_auto(ProcessEnd) end = {0};
    if (!start(&changed, command, requests, &end, error)) {
        return false;
    }
    read_replies(end.output, control, runs);
    return true;
}
