/* The copy of a problem's folder that a run keeps, so that it can be resumed and repeated by itself. */
#pragma once

#include "bench/base/text.h"

/* Of Text: the paths, from the problem's folder, of the files that a run would keep. Hidden files and runs
 * are left out. The result is null if the folder is too large or cannot be read. */
GArray *list_kept_files(const char *problem_folder, GError **error);
bool copy_kept_files(const char *problem_folder, const GArray *files, const char *target, GError **error);

/* Where a run keeps the problem of that name. The copy has the name of the original, and so is the same
 * problem. */
Text kept_problem_folder(const char *run_folder, Text problem_name);
