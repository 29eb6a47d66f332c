/* The side of counting a built-in solver that runs under Callgrind. */
#pragma once

#include "bench/base/error.h"

#include <stdint.h>

#define COUNTED_COMMAND "internal-counted"

/* Standard input holds this for each board, followed by the board's cells. */
typedef struct {
    uint64_t n, wrapped_paths;
} CountedBoard;

/* Has Callgrind dump the counts of each board. If it stops early, it prints the name of a status. */
bool counted_main(const char *solver, const char *memory_limit, GError **error);
