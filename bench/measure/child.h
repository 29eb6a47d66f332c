/* Runs a built-in solver in a forked child, so that no crash or runaway search can lose the study. */
#pragma once

#include "bench/process/limits.h"
#include "solvers/solver.h"

typedef struct {
    Arena *arena;
    volatile uint64_t *solves; /* count each finished solve here: the time limit then starts anew */
    void *result;              /* zeroed, and copied back to the parent */
} Child;

typedef struct {
    void (*run)(const void *input, const Child *child);
    const void *input;
    void *result;
    size_t result_bytes;
} ChildTask;

typedef struct {
    Status status; /* ok, timeout, memory or crash */
    Text note;
    uint64_t solves;
} ChildEnd;

/* False only if the harness itself failed or was interrupted. */
bool child_run(const ChildTask *task, const Limits *limits, ChildEnd *end, GError **error);
