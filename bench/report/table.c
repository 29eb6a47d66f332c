#include "bench/report/table.h"

#include <string.h>

Table table_new(Text alignment) {
    return (Table){.alignment = alignment, .cells = ARRAY_OF(Text)};
}

Table table_from(const char *block, const json_t *values) {
    g_autoptr(GString) text = template_render(block, values, escape_plain);
    if (g_str_has_suffix(text->str, "\n")) {
        g_string_truncate(text, text->len - 1);
    }
    g_auto(GStrv) parts = g_strsplit_set(text->str, "\t\n", -1);
    Table table = table_new(text_of(parts[1]));
    table.caption = text_of(parts[0]);
    for (char **cell = parts + 2; *cell; cell++) {
        TABLE_ADD(&table, text_of(*cell));
    }
    return table;
}

void table_clear(Table *table) {
    g_clear_pointer(&table->cells, g_array_unref);
}

static guint columns_of(const Table *table) {
    const guint columns = (guint)strlen(table->alignment);
    g_assert(columns > 0 && table->cells->len % columns == 0);
    return columns;
}

/* The header counts as a row. */
static guint rows_of(const Table *table) {
    return table->cells->len / columns_of(table);
}

static Text cell_at(const Table *table, guint row, guint column) {
    return AT(Text, table->cells, row * columns_of(table) + column);
}

bool table_has_rows(const Table *table) {
    return rows_of(table) > 1;
}

static void append_padded(GString *out, Text cell, int32_t width, char alignment) {
    const int padding = width - display_width(cell);
    if (alignment == 'r') {
        g_string_append_printf(out, "%*s", padding, "");
    }
    escape_plain(out, cell);
    if (alignment != 'r') {
        g_string_append_printf(out, "%*s", padding, "");
    }
}

Text table_for_terminal(const Table *table) {
    const guint columns = columns_of(table);
    g_autofree int32_t *widths = g_new0(int32_t, columns);
    for (guint i = 0; i < table->cells->len; i++) {
        widths[i % columns] = MAX(widths[i % columns], display_width(AT(Text, table->cells, i)));
    }
    g_autoptr(GString) out = g_string_new("");
    for (guint row = 0; row < rows_of(table); row++) {
        g_autoptr(GString) line = g_string_new("");
        for (guint column = 0; column < columns; column++) {
            append_padded(line, cell_at(table, row, column), widths[column], table->alignment[column]);
            g_string_append(line, "  ");
        }
        g_string_append_printf(out, "%s\n", g_strchomp(line->str));
    }
    return text_of(out->str);
}

static void append_row(GString *out, const Table *table, guint row, Escaper escape, const char *separator) {
    for (guint column = 0; column < columns_of(table); column++) {
        if (column > 0) {
            g_string_append(out, separator);
        }
        escape(out, cell_at(table, row, column));
    }
}

Text table_for_markdown(const Table *table) {
    g_autoptr(GString) out = g_string_new("| ");
    append_row(out, table, 0, escape_markdown, " | ");
    g_string_append(out, " |\n");
    for (const char *alignment = table->alignment; *alignment; alignment++) {
        g_string_append(out, *alignment == 'r' ? "|--:" : "|:--");
    }
    g_string_append(out, "|\n");
    for (guint row = 1; row < rows_of(table); row++) {
        g_string_append(out, "| ");
        append_row(out, table, row, escape_markdown, " | ");
        g_string_append(out, " |\n");
    }
    return text_of(out->str);
}

Text table_for_latex(const Table *table) {
    g_autoptr(GString) columns = g_string_new(table->alignment);
    g_string_replace(columns, "p", "p{0.4\\textwidth}", 0);
    g_autoptr(GString) out = g_string_new("");
    g_string_append_printf(out, "\\begin{tabular}{@{}%s@{}}\n\\toprule\n", columns->str);
    for (guint row = 0; row < rows_of(table); row++) {
        append_row(out, table, row, escape_latex, " & ");
        g_string_append(out, " \\\\\n");
        if (row == 0) {
            g_string_append(out, "\\midrule\n");
        }
    }
    g_string_append(out, "\\bottomrule\n\\end{tabular}");
    return text_of(out->str);
}
