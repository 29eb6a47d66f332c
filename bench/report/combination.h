/* What `combine` writes and prints. */
#pragma once

#include "bench/analyze/combination.h"
#include "bench/report/template.h"
#include "bench/store/folder.h"

bool combination_write(const RunFolder *folder, const Combination *combination, GError **error);
GString *combination_summary(const Combination *combination, const char *folder);

/* combined_runs.c: the list of runs, and what sets some of them apart. */
void put_members(json_t *values, const Combination *combination);
/* "A", "B", and after "Z", "AA". */
Text setup_name(int32_t setup);
/* "run 2", "runs 1–3, 5", from ascending int32_t. */
Text run_list(const GArray *numbers);
