/* Counts instructions, and simulated misses, with Valgrind's Callgrind (docs/method.md, "Counting"). */
#pragma once

#include "bench/measure/executor.h"
#include "bench/process/program.h"
#include "solvers/solver.h"

#define COUNTED_COMMAND "internal-counted"

/* Null if Valgrind is not installed, or was not when pipebench was built. */
Text valgrind_version(void);

/* Both give an outcome for each board of the job, which for a program has one. They may run in threads. */
Executor counted_in_process(const Solver *solver);
Executor counted_as_process(const Program *program);

typedef struct {
    uint64_t n, wrapped_paths;
} CountedBoard;

/* counted_solves.c: the side that runs under Valgrind. It reads a CountedBoard and its cells for each board,
 * and prints the name of a status if it stops early. */
bool counted_main(const char *solver, const char *memory_limit, GError **error);

enum { SIMULATED_CACHE_BYTES = 1 << 20 };
