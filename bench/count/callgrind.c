#include "bench/count/callgrind.h"

#include "bench/base/files.h"
#include "bench/measure/as_process.h"
#include "bench/pipes/inputs.h"
#include "bench/process/linux.h"
#include "bench/process/tool.h"

#include <string.h>

/* What Valgrind adds to a job's limits. */
enum { SLOWDOWN = 100 };
#define START_UP_NS (60 * SECOND_NS)
#define OWN_MEMORY_BYTES (512 * MIB)

/* Valgrind would take the caches from the host, and options from the environment and from .valgrindrc. */
static const char *const OPTIONS[] = {"--command-line-only=yes",
                                      "--tool=callgrind",
                                      "--quiet",
                                      "--vgdb=no",
                                      "--cache-sim=yes",
                                      "--branch-sim=yes",
                                      "--I1=32768,8,64",
                                      "--D1=32768,8,64",
                                      "--LL=1048576,16,64",
                                      "--dump-line=no",
                                      "--combine-dumps=yes",
                                      "--main-stacksize=536870912"};

/* glibc picks its memset and memcpy by CPU and size, and `rep stosb` counts once a byte. This leaves it the
 * SSE2 loops that every x86-64 has. Without the list's last comma, glibc 2.36 parses on into random bytes.
 * Debian starts Valgrind through a shell, whose own PWD would shift the stack. */
static const char *const ENVIRONMENT[] = {
    "env",
    "-i",
    "PWD=/proc/self/cwd",
    "PYTHONHASHSEED=0",
    "PYTHONSAFEPATH=1",
    ("GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-AVX,-AVX_Fast_Unaligned_Load,-ERMS,-FSRM,-SSSE3,-SSE4_1,-SSE4_2,"
     "-FMA,:"
     "glibc.cpu.x86_rep_stosb_threshold=0x7fffffffffff:glibc.cpu.x86_rep_movsb_threshold=0x7fffffffffff:"
     "glibc.cpu.x86_non_temporal_threshold=0x7fffffffffff")};

Text valgrind_version(void) {
#ifdef HAVE_CALLGRIND_H
    return tool_version("valgrind --command-line-only=yes --version");
#else
    return NULL;
#endif
}

/* Gives each outcome in turn the totals of the next dump. Returns how many there were. */
static size_t read_dumps(const char *path, const char *trigger, Outcome *outcomes, size_t count) {
    enum { IR, DR, DW, I1MR, D1MR, D1MW, ILMR, DLMR, DLMW, BC, BCM, BI, BIM, EVENTS };
    g_autoptr(GString) dumps = file_read(path, 256 * MIB, NULL);
    size_t found = 0;
    for (char *at = dumps ? dumps->str : NULL;
         at && found < count && (at = strstr(at, trigger)) && (at = strstr(at, "\ntotals:")); found++) {
        at += strlen("\ntotals:");
        int64_t events[EVENTS] = {0};
        for (size_t i = 0; i < EVENTS && *at == ' '; i++) {
            events[i] = g_ascii_strtoll(at, &at, 10);
        }
        outcomes[found].counts = (Counts){events[IR], events[DLMR] + events[DLMW], events[BCM] + events[BIM]};
    }
    return found;
}

typedef struct {
    const GArray *variables; /* of Text: NAME=VALUE, beyond ENVIRONMENT; or null */
    const GArray *words;
    Text directory;
    const GString *input;
    const char *trigger; /* of the dumps that are wanted */
} Subject;

/* Leaves the dumps' counts in `outcomes`, and their number in `dumps`. */
static bool run_counted(const Subject *subject, const Job *job, ProcessEnd *end, Outcome *outcomes,
                        size_t *dumps, GError **error) {
    const Text folder = folder_temporary(error);
    if (!folder) {
        return false;
    }
    g_autoptr(GArray) words = g_array_append_vals(ARRAY_OF(Text), ENVIRONMENT, G_N_ELEMENTS(ENVIRONMENT));
    if (subject->variables) {
        g_array_append_vals(words, subject->variables->data, subject->variables->len);
    }
    g_autofree char *valgrind = g_find_program_in_path("valgrind");
    g_autoptr(GString) pattern = g_string_new(folder);
    g_string_replace(pattern, "%", "%%", 0);
    PUSH(Text, words, valgrind ? valgrind : "valgrind");
    g_array_append_vals(words, OPTIONS, G_N_ELEMENTS(OPTIONS));
    PUSH(Text, words, text_format("--callgrind-out-file=%s/dumps", pattern->str));
    g_array_append_vals(words, subject->words->data, subject->words->len);
    const Launch launch = {.words = words,
                           .directory = subject->directory,
                           .input = subject->input,
                           .limits = {.time_ns = START_UP_NS + SLOWDOWN * job->limits.time_ns,
                                      .memory_bytes = job->limits.memory_bytes + OWN_MEMORY_BYTES,
                                      .cpu = ANY_CPU}};
    const bool ran = process_run(&launch, end, error);
    *dumps = read_dumps(path_join(folder, "dumps"), subject->trigger, outcomes, job->input_count);
    folder_remove(folder);
    return ran;
}

/* Without the process ids and the remarks that Valgrind makes on every start. */
static Text complaint_in(const ProcessEnd *end) {
    g_autoptr(GRegex) noise = g_regex_new("^.*(as position|cache found).*$|^[=-]{2}\\d+[=-]{2}",
                                          G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *rest =
        g_regex_replace_literal(noise, end->errors->str, (gssize)end->errors->len, 0, "", 0, NULL);
    const Text complaint = text_excerpt(rest, strlen(rest), 120);
    return *complaint ? complaint : describe_exit(end->wait_status);
}

static bool count_program(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const Program *program = solution;
    g_autoptr(GString) input = input_text(job->problem, job->inputs);
    const Subject subject = {NULL, program->counted_words, program->counted_directory, input,
                             "Trigger: Program termination"};
    g_auto(ProcessEnd) end = {0};
    Outcome counted = outcome_without_values(STATUS_OK, NULL);
    size_t dumps = 0;
    if (!run_counted(&subject, job, &end, &counted, &dumps, error)) {
        return false;
    }
    if (!read_outcome(&end, job, outcome, error)) {
        return false;
    }
    if (outcome->status == STATUS_OK) {
        *outcome = dumps > 0 ? counted : outcome_without_values(STATUS_CRASH, "it left no counts");
    } else if (outcome->status == STATUS_CRASH) {
        outcome->note = complaint_in(&end);
    }
    return true;
}

static bool count_solver(const void *solution, const Job *job, Outcome *outcomes, GError **error) {
    g_autoptr(GString) input = g_string_new("");
    for (size_t i = 0; i < job->input_count; i++) {
        const Board *board = board_of(&job->inputs[i]);
        const CountedBoard head = {(uint64_t)board->n, tree_of(&job->inputs[i])->wrapped_paths};
        g_string_append_len(input, (const char *)&head, sizeof head);
        g_string_append_len(input, (const char *)board->walls, (gssize)board_cells(board));
        outcomes[i] = outcome_without_values(STATUS_OK, NULL);
    }
    /* Else the first solve would pay for finding memset. */
    g_autoptr(GArray) variables = PUSH(Text, ARRAY_OF(Text), "LD_BIND_NOW=1");
    for (const char *const *kept = (const char *const[]){"PIPEBENCH_SIMD", "LD_LIBRARY_PATH", NULL}; *kept;
         kept++) {
        PUSH_IF(g_getenv(*kept), Text, variables, text_format("%s=%s", *kept, g_getenv(*kept)));
    }
    g_autofree char *self = g_file_read_link(OWN_EXECUTABLE, NULL);
    const Text own_words[] = {"--instr-atstart=no", self, COUNTED_COMMAND, ((const Solver *)solution)->name,
                              text_format("%" G_GINT64_FORMAT, job->limits.memory_bytes)};
    g_autoptr(GArray) words = g_array_append_vals(ARRAY_OF(Text), own_words, G_N_ELEMENTS(own_words));
    const Subject subject = {variables, words, "/", input, "Trigger: Client Request"};
    g_auto(ProcessEnd) end = {0};
    size_t dumps = 0;
    if (!run_counted(&subject, job, &end, outcomes, &dumps, error)) {
        return false;
    }
    const char *output = end.output->str;
    const Status status = strcmp(output, STATUS_NAMES[STATUS_MEMORY]) == 0  ? STATUS_MEMORY
                          : strcmp(output, STATUS_NAMES[STATUS_WRONG]) == 0 ? STATUS_WRONG
                          : end.status != STATUS_OK                         ? end.status
                                                                            : STATUS_CRASH;
    for (size_t i = dumps; i < job->input_count; i++) {
        outcomes[i] = outcome_without_values(status, status == STATUS_CRASH ? complaint_in(&end) : NULL);
    }
    return true;
}

Executor counted_in_process(const Solver *solver) {
    return (Executor){count_solver, solver};
}

Executor counted_as_process(const Program *program) {
    return (Executor){program->counted_words ? count_program : NULL, program};
}
