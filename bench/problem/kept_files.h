/* The copy of a problem's folder that a run keeps, so that it can be resumed and repeated by itself. */
#pragma once

#include "bench/problem/problem_file.h"
#include "bench/store/folder.h"

/* Of Text: the paths, from the problem's folder, of what a run would keep. A folder's ends with a slash. It
 * is problem.ini, the samples, the solutions, and what the generators and the checker name. All else may be
 * private. The result is null if that is too much, or cannot be read. */
GArray *list_kept_files(const ProblemFile *file, GError **error);
bool copy_kept_files(const char *problem_folder, const GArray *files, const RunFolder *run_folder,
                     Text problem_name, GError **error);

/* Where a run keeps the problem of that name. The copy has the name of the original, and so is the same
 * problem. */
Text kept_problem_folder(const char *run_folder, Text problem_name);
