/* The smallest input on which a solution was wrong or crashed, and its files in a run folder. */
#pragma once

#include "bench/problem/problem.h"
#include "bench/store/folder.h"

typedef struct {
    Input input; /* Its contents are null if the solution has not failed. */
    Cause cause;
    Text output; /* What the solution printed, or null. */
    Text errors; /* What it wrote to standard error, or null. */
} Counterexample;

/* Writes the input, both outputs and the note under inputs/. */
bool counterexample_save(const Counterexample *counterexample, const Problem *problem, Text solver,
                         const RunFolder *folder, GError **error);
