/* Runs an outside program once, as a judge would.
 *
 * The program's parent is a supervisor: a fresh copy of pipebench in a process group of its own. Being fresh,
 * it passes none of the run's memory on to the program's peak. It adopts whatever the program leaves behind,
 * and outlives a killed run just long enough to end all of it. */
#pragma once

#include "bench/process/limits.h"

#define SUPERVISOR_COMMAND "internal-keep"

#define OUTPUT_LIMIT_BYTES MIB
enum { OUTPUT_KEPT_BYTES = 16384, ERRORS_KEPT_BYTES = 1024 };

typedef struct {
    Status status; /* ok, timeout or memory; or crash for any exit but 0 */
    bool flooded;  /* stopped for passing OUTPUT_LIMIT_BYTES */
    bool stopped;  /* by the supervisor, so the figures below are only lower bounds */
    int wait_status;
    double cpu_ns, wall_ns, idle_ns;
    int64_t resident_bytes;
    size_t output_bytes, errors_bytes; /* as kept */
    char output[OUTPUT_KEPT_BYTES], errors[ERRORS_KEPT_BYTES];
} ProcessEnd;

/* `words` (of Text) run in `directory`, with `input` as standard input. False only if the harness itself
 * failed or was interrupted. */
bool process_run(const GArray *words, const char *directory, const GString *input, const Limits *limits,
                 ProcessEnd *end, GError **error);

/* The supervisor's side. The arguments are those after SUPERVISOR_COMMAND. */
bool supervisor_main(int argc, char **argv, GError **error);
