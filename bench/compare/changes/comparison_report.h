/* What `compare` prints and writes. `members` (of Member) are the two runs. */
#pragma once

#include "bench/compare/changes/comparison.h"
#include "bench/store/folder.h"

/* `out` is the folder that the report was written to, or null. */
GString *comparison_summary(const Comparison *comparison, const GArray *members, bool with_every_point,
                            const char *out);
/* As in report_write, everything else is still written if only the figure fails. */
bool comparison_write(const RunFolder *folder, const Comparison *comparison, const GArray *members,
                      Text *notice, GError **error);
