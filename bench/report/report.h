/* Everything that is derived from a run. */
#pragma once

#include "bench/report/subject.h"
#include "bench/store/folder.h"

/* Writes every derived file. If only the figures fail, the rest is still written. `notice` is set if
 * the user should know of something that was left out. */
bool report_write(const RunFolder *folder, const Findings *findings, Text *notice, GError **error);

/* The text of report.md without writing anything, for the fuzzer. */
GString *report_markdown(const Findings *findings);

/* For the terminal: the end of a run, and its warnings. */
GString *report_summary(const Findings *findings, const char *folder);
GString *report_warnings(const Findings *findings);
