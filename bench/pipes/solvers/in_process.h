/* Times a built-in solver of 17070 as a function call with warm memory, through Google Benchmark. */
#pragma once

#include "bench/measure/executor.h"
#include "solvers/solver.h"

Executor timed_in_process(const Solver *solver);

static inline SolutionKind kind_of_solver(const Solver *solver) {
    return solver->kind == KIND_ENUMERATING ? SOLUTION_SEARCH : SOLUTION_TABLE;
}
