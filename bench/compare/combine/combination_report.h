/* What `combine` writes and prints. */
#pragma once

#include "bench/compare/combine/combination.h"
#include "bench/store/folder.h"

/* As in report_write, everything else is still written if only the figures fail. */
bool combination_write(const RunFolder *folder, const Combination *combination, Text *notice, GError **error);
GString *combination_summary(const Combination *combination, const char *out);
