/* Checks the number of paths that a program printed, and says what went wrong with it. */
#pragma once

#include "bench/problem/problem.h"
#include "solvers/board.h"

/* The exact number and `wrapped_paths`, which is that number modulo 2^64, are both right. */
OutputCheck check_printed_paths(const char *output, const Board *board, uint64_t wrapped_paths);
