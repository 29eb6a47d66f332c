/* The one way to run a solution. The stages know only this, so the tests drive them with a scripted fake.
 */
#pragma once

#include "bench/measure/workload.h"
#include "bench/process/limits.h"
#include "bench/process/program.h"
#include "solvers/solver.h"

#include <math.h>

typedef struct {
    const Board *boards; /* one pass solves each of them once; a process takes only the first */
    const SearchTree *expected;
    size_t board_count;
    Limits limits;
    size_t warm_bytes; /* a guess at a solver's memory; a low one costs a second solve */
    double warmup_ns, min_time_ns;
} Job;

static inline Job job_on_first(const Workload *workload, Limits limits) {
    return (Job){ITEMS(const Board, workload->list.boards), ITEMS(const SearchTree, workload->trees), 1,
                 .limits = limits};
}

/* Per solve. */
typedef struct {
    double cpu_ns, wall_ns;
    int64_t iterations, memory_bytes;
} Values;

typedef struct {
    int64_t instructions, cache_misses, branch_misses;
} Counts;

typedef struct {
    Status status;
    Values values;   /* from a timed form, if the status is ok; else unknown */
    Counts counts;   /* from a counted form, likewise */
    bool misprinted; /* the count is right, but a judge would reject what was printed around it */
    Text answer;     /* the first word that a process printed, if it is a number */
    Text note;
    Cause cause;
    size_t failed_board;
    double waited_ns; /* by a process, with nothing to compute */
    double spent_ns;  /* by a process that passed a limit */
} Outcome;

static inline Outcome outcome_without_values(Status status, Text note) {
    return (Outcome){status,
                     {NAN, NAN, UNKNOWN_COUNT, UNKNOWN_COUNT},
                     {UNKNOWN_COUNT, UNKNOWN_COUNT, UNKNOWN_COUNT},
                     .note = note};
}

typedef struct {
    /* False only if the harness itself failed or was interrupted. */
    bool (*run)(const void *solution, const Job *job, Outcome *outcome, GError **error);
    const void *solution;
} Executor;

static inline bool execute(Executor executor, const Job *job, Outcome *outcome, GError **error) {
    return executor.run(executor.solution, job, outcome, error);
}

static inline SolutionKind kind_of_solver(const Solver *solver) {
    return solver->kind == KIND_ENUMERATING ? SOLUTION_SEARCH : SOLUTION_TABLE;
}

/* The counted forms are in callgrind.h. in_process.c: with warm memory, through Google Benchmark. */
Executor timed_in_process(const Solver *solver);
/* as_process.c: cold, from exec to exit, as a judge would. */
Executor timed_as_process(const Program *program);
