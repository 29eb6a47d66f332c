/* Python takes ten times as long to start as to make or solve a small input. So a generator or a reference
 * in Python is started once for many runs, and forks for each. */
#pragma once

#include "bench/problem/command.h"

typedef struct {
    GStrv arguments; /* It may be null, and so may the input. */
    GBytes *input;
    GBytes *output; /* It stays null if the run failed or was not made. It is then for the caller to make. */
    double cpu_ns;
} BatchRun;

/* An empty array of BatchRun, which frees their members. */
GArray *batch_new(void);

/* `program` may be null. */
bool gains_from_batch(const Program *program);

/* The first run is a control: unless it prints `control` as it did alone, no run gets an output. With a
 * `command` the program runs as that, and else as a solution. */
bool batch_run(const Program *program, const ProblemCommand *command, GBytes *control, GArray *runs,
               GError **error);
