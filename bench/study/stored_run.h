/* Reads a stored run of any problem, and reports on it. */
#pragma once

#include "bench/store/folder.h"

/* Also chooses the words of its problem for all later templates. `run` starts as zeros. Clear it afterwards,
 * also on an error. */
bool open_stored_run(const char *path, Run *run, GError **error);

/* Derives everything from the folder's raw files, which it loads into `run`, and prints the summary.
 * A null `lang` is the run's own. */
bool report_stored_run(const RunFolder *folder, const char *lang, Run *run, GError **error);
/* Does the same for a folder that is not open yet. */
bool report_again(const char *path, const char *lang, GError **error);
