/* Runs a tool, such as a compiler, gnuplot or a generator of inputs, the way that submissions are run:
 *
 *     g_auto(ProcessEnd) end = {0};
 *     if (!tool_run(&(const Tool){.words = WORDS("gnuplot", script)}, &end, error)) {
 *         return false;
 *     }
 *     return end.status == STATUS_OK || FAIL(error, "gnuplot failed: %s", describe_end(&end));
 *
 * Several threads may call these functions at once. */
#pragma once

#include "bench/process/process.h"

#define TOOL_TIME_LIMIT_NS (2 * MINUTE_NS)
#define TOOL_MEMORY_LIMIT_BYTES (4096 * MIB)
#define TOOL_OUTPUT_LIMIT_BYTES (256 * MIB)

/* Only `words` is needed. The members are as in Launch, and a limit of zero stands for the one above. */
typedef struct {
    const char *const *words; /* The list ends with a null. */
    const char *directory;
    const GString *input;
    const char *const *environment;
    const char *const *variables;
    Confinement confinement;
    double time_limit_ns;
    int64_t max_output_bytes;
} Tool;

/* A tool's locale is C.UTF-8. False only if pipebench itself failed or was interrupted: a tool that fails, or
 * is not installed, shows in `end`. Clear `end` in either case. */
bool tool_run(const Tool *tool, ProcessEnd *end, GError **error);

/* The first line that a tool has printed, warnings apart. */
Text version_printed_by(const ProcessEnd *end);
/* That of a command of plain words, or null if it fails. Each is asked only once. */
Text tool_version(const char *command);
