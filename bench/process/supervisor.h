/* The parent of every outside program is a supervisor: a fresh copy of pipebench in a session of its own.
 * Being fresh, it passes none of pipebench's memory on to the program's peak. It enforces the limits, adopts
 * whatever the program leaves behind, and outlives a killed pipebench just long enough to end all of that. */
#pragma once

#include "bench/process/launch.h"

/* The supervisor writes this to its standard output, and then the program's output and its errors. */
typedef struct {
    ProcessEnd end; /* Its two strings mean nothing to the reader. */
    size_t output_bytes, errors_bytes;
} SupervisorReport;

/* Of Text, with a null after the last: the arguments that make our own executable supervise this launch. */
GArray *supervisor_arguments(const Launch *launch);
