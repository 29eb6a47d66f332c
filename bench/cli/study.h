/* What `run`, `resume` and `report` share. */
#pragma once

#include "bench/measure/harness.h"
#include "bench/pipes/family.h"

/* Makes the inputs on which the programs of a user's problem are checked. 17070 needs nothing. */
bool prepare_problem_for(const Run *run, Problem *problem, GError **error);

/* Takes whatever is still missing, then reports. The harness records into `folder`, which must hold run.json.
 */
bool measure_and_report(Harness *harness, const RunFolder *folder, GError **error);
/* Does the second half of that. It fails if a built-in solver was wrong. */
bool report_measured_run(const RunFolder *folder, GError **error);

/* Reads a stored run, with a word on standard error if its last line was torn. */
bool load_run_with_notices(const char *path, Run *run, GError **error);
/* Derives everything from the folder's raw files, which it loads into `run`, and prints the summary.
 * A null `lang` is the run's own. */
bool report_stored_run(const RunFolder *folder, const char *lang, Run *run, GError **error);

/* Prints what a run would measure. */
bool print_dry_run(const Harness *harness, GError **error);
