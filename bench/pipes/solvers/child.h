/* Runs a built-in solver in a forked child, so that no crash or runaway search can lose the study. */
#pragma once

#include "bench/pipes/solvers/call_stack.h"
#include "bench/process/limits.h"
#include "solvers/solver.h"

typedef struct {
    Arena *arena;
    CallStack stack;           /* Nothing has run on it yet. */
    volatile uint64_t *solves; /* The child counts its solves here. The time limit starts anew with each. */
    void *result;              /* This starts as zeros, and is copied back to the parent. */
} Child;

typedef struct {
    void (*run)(const void *input, const Child *child);
    const void *input;
    void *result;
    size_t result_bytes;
} ChildTask;

typedef struct {
    Status status; /* It is ok, timeout, memory or crash. */
    Cause cause;
    uint64_t solves;
} ChildEnd;

/* This is false only if the harness itself failed or was interrupted. */
bool child_run(const ChildTask *task, const Limits *limits, ChildEnd *end, GError **error);
