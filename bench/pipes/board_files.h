/* The user's own boards, as inputs of 17070. */
#pragma once

#include "bench/problem/problem.h"

/* Reads a board file, and mentions on standard error what it skipped. The caller frees the boards. */
GArray *read_boards_with_notices(const char *path, GError **error);

/* 17070 with the boards of these files, which is of Text, as its own inputs. Both are null on an error. */
Problem *pipe_problem_with_boards(const GArray *files, GError **error);
/* The same with the boards that a stored run has kept. */
Problem *pipe_problem_of_run(const Run *run, const char *run_folder, GError **error);
