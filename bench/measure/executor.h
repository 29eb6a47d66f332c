/* The one way to run a solution. The stages know only this, so the tests drive them with a scripted fake. */
#pragma once

#include "bench/problem/problem.h"
#include "bench/process/limits.h"

#include <math.h>

typedef struct {
    const Problem *problem;
    const Input *inputs; /* A built-in solver solves each of them in turn. A process takes only the first. */
    size_t input_count;
    Limits limits;
    size_t warm_bytes; /* This is a guess at a solver's memory. If it is too low, the solver runs twice. */
    double warmup_ns, min_time_ns;
    uint32_t turn; /* So many samples of the same point come before this one. */
} Job;

static inline Job job_on(const Problem *problem, const Input *input, Limits limits) {
    return (Job){.problem = problem, .inputs = input, .input_count = 1, .limits = limits};
}

/* The times are those of one solve. */
typedef struct {
    double cpu_ns, wall_ns;
    double system_ns; /* The kernel spent this part of the CPU time. Only a process has it. */
    int64_t iterations, memory_bytes;
    int64_t stack_bytes; /* This part of the memory is call stack. It is 0 if that is not known. */
} Values;

typedef struct {
    Status status;
    Values values;   /* A timing executor sets these if the status is ok. */
    bool misprinted; /* The answer is right, but a judge would reject what was printed around it. */
    Text answer;     /* What a process answered, if that is short and plain enough for checks.csv. */
    Text output;     /* What a process printed, if that was wrong. */
    Text errors;     /* What a process wrote to standard error, if it was wrong or crashed. */
    Cause cause;
    size_t failed_input; /* Its place among the inputs of the job. */
    double waited_ns;    /* A process slept or waited for this long. */
    double spent_ns;     /* A process that exceeded a limit had run for this long. */
} Outcome;

static inline Outcome outcome_without_values(Status status, Cause cause) {
    return (Outcome){.status = status,
                     .values = {.cpu_ns = NAN,
                                .wall_ns = NAN,
                                .system_ns = NAN,
                                .iterations = UNKNOWN_COUNT,
                                .memory_bytes = UNKNOWN_COUNT},
                     .cause = cause};
}

/* A fault is a wrong or misprinted answer, or a crash. Exceeding a limit is no fault. */
static inline bool outcome_is_fault(const Outcome *outcome) {
    return outcome->misprinted || status_is_fault(outcome->status);
}

typedef struct {
    /* This is false only if the harness or the problem failed, or was interrupted. */
    bool (*run)(const void *solution, const Job *job, Outcome *outcome, GError **error);
    const void *solution;
} Executor;

static inline bool execute(Executor executor, const Job *job, Outcome *outcome, GError **error) {
    return executor.run(executor.solution, job, outcome, error);
}
