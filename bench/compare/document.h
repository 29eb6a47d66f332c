/* A document on several runs: findings, worded by a list of the templates' blocks. A block whose name starts
 * with "table_" is a table. Each list ends with null. */
#pragma once

#include "bench/compare/members.h"
#include "bench/report/table.h"
#include "bench/store/folder.h"

/* The findings, and the list "runs". Its items have all the values of each run's own report, so that the
 * templates can repeat its circumstances and warnings. Outside the list they are the first run's. The caller
 * frees the result. */
json_t *document_values(const Findings *findings, const GArray *members);

GString *document_for_terminal(const char *const *blocks, const json_t *values);
/* Draws `figures` (of Figure), and writes report.md and report.html, even if the drawing fails. */
bool document_write(const RunFolder *folder, const char *const *blocks, json_t *values, const GArray *figures,
                    Text *notice, GError **error);
