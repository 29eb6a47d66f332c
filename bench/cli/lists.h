/* The comma-separated values of --solvers, --boards and --sizes. Each appends to an array, without repeats.
 */
#pragma once

#include "bench/base/text.h"
#include "solvers/solver.h"

bool parse_solver(const char *name, const Solver **solver, GError **error);
bool parse_solvers(const char *list, GArray *names, GError **error);
bool parse_boards(const char *list, GArray *names, GError **error);
/* One item of a list of sizes, such as "16" or "3..16". */
bool parse_size_range(const char *text, int32_t min_n, int32_t max_n, int32_t *first_n, int32_t *last_n,
                      GError **error);
/* The sizes come out in ascending order. */
bool parse_sizes_within(const char *list, int32_t min_n, int32_t max_n, GArray *sizes, GError **error);
/* These are sizes of a board. */
bool parse_sizes(const char *list, GArray *sizes, GError **error);
