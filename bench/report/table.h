/* A table of text, and its three renderings. */
#pragma once

#include "bench/base/template.h"

typedef struct {
    Text caption;
    Text alignment; /* A letter for each column: l, r, or p for text that may wrap. */
    GArray *cells;  /* Of Text, row by row. The header comes first. */
} Table;

Table table_new(Text alignment);
/* From a block of the templates: its caption, its alignment, its header and its rows, a line each. */
Table table_from(const char *block, const json_t *values);
void table_clear(Table *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

#define TABLE_ADD(table, ...)                                                                                \
    g_array_append_vals((table)->cells, (Text[]){__VA_ARGS__}, sizeof((Text[]){__VA_ARGS__}) / sizeof(Text))

bool table_has_rows(const Table *table);

Text table_for_terminal(const Table *table);
Text table_for_markdown(const Table *table);
/* A booktabs tabular. */
Text table_for_latex(const Table *table);
