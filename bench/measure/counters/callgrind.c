#include "bench/measure/counters/callgrind.h"

#include "bench/process/environment.h"
#include "bench/process/tool.h"

#include <string.h>

/* The first keeps out the options of the environment and of .valgrindrc. */
static const char *const OPTIONS[] = {"--command-line-only=yes",
                                      "--tool=callgrind",
                                      "--quiet",
                                      "--vgdb=no",
                                      "--main-stacksize=536870912",
                                      "--dump-instr=yes",
                                      "--dump-line=no",
                                      "--compress-strings=no",
                                      "--compress-pos=no",
                                      "--separate-recs=1",
                                      "--collect-systime=yes"};

/* Valgrind would otherwise take the sizes of the caches from the host. */
static const char *const SIMULATION_OPTIONS[] = {"--cache-sim=yes", "--branch-sim=yes", "--I1=32768,8,64",
                                                 "--D1=32768,8,64", "--LL=1048576,16,64"};

static const char *const ENVIRONMENT[] = {
    /* Debian starts Valgrind through a shell, whose own PWD would shift the stack. */
    "PWD=/proc/self/cwd",
    /* glibc picks its memset and memcpy by CPU and size, and `rep stosb` counts once a byte. This leaves it
     * the SSE2 loops that every x86-64 has. Without the list's last comma, glibc 2.36 parses on into random
     * bytes. */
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

GArray *callgrind_command(bool simulates) {
    g_autofree char *valgrind = g_find_program_in_path("valgrind");
    GArray *words = PUSH(Text, ARRAY_OF(Text), text_of(valgrind ? valgrind : "valgrind"));
    g_array_append_vals(words, OPTIONS, G_N_ELEMENTS(OPTIONS));
    if (simulates) {
        g_array_append_vals(words, SIMULATION_OPTIONS, G_N_ELEMENTS(SIMULATION_OPTIONS));
    }
    return words;
}

GArray *callgrind_environment(void) {
    GArray *variables = g_array_new(TRUE, TRUE, sizeof(Text));
    g_array_append_vals(variables, ENVIRONMENT, G_N_ELEMENTS(ENVIRONMENT));
    /* A toolchain outside the system's folders finds its libraries only through this. */
    const char *libraries = g_environ_getenv((char **)clean_environment(), "LD_LIBRARY_PATH");
    if (libraries) {
        PUSH(Text, variables, text_format("LD_LIBRARY_PATH=%s", libraries));
    }
    return variables;
}

/* Valgrind begins its lines with its process id. It marks warnings, such as those about the host's caches,
 * with dashes around that id, and errors with equals signs. The shell's and the loader's errors have neither.
 */
Cause counter_complaint(const ProcessEnd *end) {
    if (end->status != STATUS_CRASH || end->start_error != 0) {
        return end->status == STATUS_OK ? (Cause){.code = CAUSE_COUNTER_FAILED} : cause_of_end(end);
    }
    g_autoptr(GRegex) noise =
        g_regex_new("^--\\d+--.*$|^.*as position.*$|^==\\d+==", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *rest =
        g_regex_replace_literal(noise, end->errors->str, (gssize)end->errors->len, 0, "", 0, NULL);
    const Text complaint = text_excerpt(rest, strlen(rest), 120);
    return *complaint ? (Cause){.code = CAUSE_COUNTER_FAILED, .message = complaint} : cause_of_end(end);
}
