/* How a process is to be started, and how it ended. */
#pragma once

#include "bench/process/confinement.h"
#include "bench/process/limits.h"

#define OUTPUT_LIMIT_BYTES MIB
/* What a confined program may write into its folder, and what a compiler or a counter may. */
#define FILES_LIMIT_BYTES (256 * MIB)
#define TOOL_FILES_LIMIT_BYTES (1024 * MIB)

/* A list of strings that ends with a null. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Only `words` and `limits` are needed. */
typedef struct {
    const GArray *words;            /* Of Text. The first is looked for in PATH. */
    const char *directory;          /* Null for the current one. */
    const GString *input;           /* Null for an empty one. */
    const char *const *environment; /* Null for the user's own. */
    const char *const *variables;   /* Each NAME=VALUE is added to that environment. */
    Confinement confinement;
    Limits limits;
    int64_t max_output_bytes; /* Zero for OUTPUT_LIMIT_BYTES. */
    bool is_server;           /* It takes no slot, because its caller takes one for each request. */
    bool is_tool;             /* It keeps the usual stack, and may not stall for longer than TOOL_STALL_NS. */
} Launch;

/* A tool that computes nothing for this long is waiting for something that will not come. */
#define TOOL_STALL_NS (5 * SECOND_NS)

typedef struct {
    /* STATUS_OK for the exit code 0 within the limits, and STATUS_CRASH for any other end of its own. Else
     * it is STATUS_TIMEOUT, STATUS_MEMORY, or STATUS_WRONG for too much output or too large files. */
    Status status;
    int start_error; /* The errno if it could not be started, or zero. */
    bool flooded;    /* It printed more than it may. */
    bool overfilled; /* It wrote more into its folder than it may. */
    bool stopped;    /* It did not end by itself, so the figures below are only lower bounds. */
    int wait_status;
    double cpu_ns, wall_ns, idle_ns;
    double system_ns; /* The kernel spent this part of the CPU time. */
    int64_t resident_bytes;
    Limits limits;
    int64_t max_output_bytes, max_files_bytes;
    GString *output;
    GString *errors; /* Past about 1 MiB, the middle is left out. */
} ProcessEnd;
