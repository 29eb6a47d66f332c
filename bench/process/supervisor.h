/* The parent of every outside program is a supervisor: a fresh copy of pipebench in a session of its own.
 * Being fresh, it passes none of pipebench's memory on to the program's peak. It enforces the limits, adopts
 * whatever the program leaves behind, and outlives a killed pipebench just long enough to end all of that. */
#pragma once

#include "bench/process/launch.h"

/* The supervisor writes this to its standard output, and then the program's errors. */
typedef struct {
    ProcessEnd end; /* Its two strings mean nothing to the reader. */
    size_t errors_bytes;
} SupervisorReport;

/* The descriptors that a supervisor inherits. */
typedef struct {
    int input, output; /* They are files, as at a judge. Node cuts its output short on a pipe. */
    int rules;         /* Of Landlock, or -1. */
} Inherited;

/* Of Text, with a null after the last: the arguments that make our own executable supervise this launch. */
GArray *supervisor_arguments(const Launch *launch, const Inherited *inherited);
