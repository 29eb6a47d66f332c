/* What the reports of `compare` and `combine` share. Each is printed, and written as Markdown and HTML. */
#pragma once

#include "bench/report/table.h"
#include "bench/store/folder.h"

/* Both are null for none, which leaves a name of the templates unset. */
Text count_words(int64_t count);
Text names_words(const GArray *names);

/* A family of inputs as it stands in a sentence: "open boards", "sorted inputs". */
Text inputs_words(Text board);

/* Puts a list of that name. Unless the table is empty it has one item, with `caption`, `text` and `markdown`.
 */
void put_table_as(json_t *values, const char *name, const Table *table);
/* The same for the table that a block of the templates makes from `values`, under that block's name. */
void put_table_block(json_t *values, const char *block);
/* Puts the block's text under its own name, with its lines broken for a terminal. */
void put_paragraphs(json_t *values, const char *block);

/* Puts the list `failed_counts`: each solution that the run could not count, or that was wrong while counted.
 */
void put_failed_counts(json_t *values, const Run *run);

GString *render_for_terminal(const char *block, const json_t *values);
/* Draws `figures` (of Figure), and writes report.md and report.html, even if the drawing fails. */
bool write_document(const RunFolder *folder, const char *block, json_t *values, const GArray *figures,
                    Text *notice, GError **error);
