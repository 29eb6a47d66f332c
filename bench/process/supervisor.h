/* The parent of every outside program is a supervisor, in a session of its own. It enforces the limits,
 * adopts whatever the program leaves behind, and outlives a killed pipebench just long enough to end all of
 * that. */
#pragma once

#include "bench/process/launch.h"

/* The descriptors that a supervisor inherits. */
typedef struct {
    int input, output; /* They are files, as at a judge. Node cuts its output short on a pipe. */
    /* A socket, which brings the order and takes the report. Its end tells the supervisor to stop. */
    int channel;
    int rules; /* Of Landlock, or -1. */
} Inherited;

#define NOTHING_INHERITED ((Inherited){.input = -1, .output = -1, .channel = -1, .rules = -1})
void inherited_clear(Inherited *inherited);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inherited, inherited_clear)

/* The supervisor sends this, and then the program's errors. */
typedef struct {
    ProcessEnd end; /* Its two strings mean nothing to the reader. */
    size_t errors_bytes;
} SupervisorReport;

/* What a supervisor must be sent to carry out this launch, with that environment. */
GString *supervisor_order(const Launch *launch, char *const *environment);

/* For a new process: reads the order, runs the program, and sends the report. */
void supervise(const Inherited *inherited);
