/* What `combine` writes and prints. */
#pragma once

#include "bench/replicate/combination.h"
#include "bench/base/template.h"
#include "bench/store/folder.h"

/* As report_write: if only the figure fails, the rest is still written. */
bool combination_write(const RunFolder *folder, const Combination *combination, Text *notice, GError **error);
GString *combination_summary(const Combination *combination, const char *folder);

/* combined_runs.c: the list of runs, and what sets some of them apart. */
void put_members(json_t *values, const Combination *combination);
/* "A", "B", and after "Z", "AA". */
Text setup_name(int32_t setup);
/* "run 2", "runs 1–3, 5", from ascending int32_t. */
Text run_list(const GArray *numbers);

/* combined_figure.c. Of Figure: each headline number across the runs, if there is one. */
GArray *combination_figures(const Combination *combination);
