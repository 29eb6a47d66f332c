/* A problem of the user's own, whose inputs come from generators (docs/own-problem.md). Each function builds
 * and tries the problem's programs, and returns null on an error, which names its place. */
#pragma once

#include "bench/problem/problem.h"
#include "bench/problem/problem_file.h"

Problem *problem_from_folder(const char *folder, GError **error);

/* The problem has no folder, and so no samples and no solutions. Its paths count from the current directory.
 * Without a reference, every output is accepted. */
Problem *problem_from_options(const ProblemFile *file, GError **error);

/* The problem of a stored run, from the copy that the run has kept. */
Problem *problem_from_kept_folder(const Run *run, const char *run_folder, GError **error);
