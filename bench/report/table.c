#include "bench/report/table.h"

#include <string.h>

Table table_new(Text alignment) {
    return (Table){.alignment = alignment, .cells = ARRAY_OF(Text)};
}

Table table_from(const char *block, const json_t *values) {
    g_autoptr(GString) text = template_render(block, values, escape_plain);
    g_auto(GStrv) cells = g_strsplit_set(text->str, "\t\n", -1);
    Table table = table_new(text_of(cells[1]));
    table.caption = text_of(cells[0]);
    for (char **cell = cells + 2; cell[0] && (cell[1] || !g_str_has_suffix(text->str, "\n")); cell++) {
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

bool table_has_rows(const Table *table) {
    return table->cells->len > columns_of(table);
}

Text table_for_terminal(const Table *table) {
    const guint columns = columns_of(table);
    g_autofree int32_t *widths = g_new0(int32_t, columns);
    for (guint i = 0; i < table->cells->len; i++) {
        widths[i % columns] = MAX(widths[i % columns], display_width(AT(Text, table->cells, i)));
    }
    g_autoptr(GString) out = g_string_new("");
    for (guint i = 0; i < table->cells->len; i++) {
        const Text cell = AT(Text, table->cells, i);
        const int padding = widths[i % columns] - display_width(cell);
        const bool right = table->alignment[i % columns] == 'r';
        g_string_append_printf(out, "%*s", right ? padding : 0, "");
        escape_plain(out, cell);
        g_string_append_printf(out, "%*s  ", right ? 0 : padding, "");
        if (i % columns == columns - 1) {
            while (out->len > 0 && out->str[out->len - 1] == ' ') {
                g_string_truncate(out, out->len - 1);
            }
            g_string_append_c(out, '\n');
        }
    }
    return text_of(out->str);
}

Text table_for_markdown(const Table *table) {
    const guint columns = columns_of(table);
    g_autoptr(GString) out = g_string_new("");
    for (guint i = 0; i < table->cells->len; i++) {
        g_string_append(out, "| ");
        escape_markdown(out, AT(Text, table->cells, i));
        g_string_append(out, i % columns == columns - 1 ? " |\n" : " ");
        for (guint column = 0; i == columns - 1 && column < columns; column++) {
            g_string_append(out, table->alignment[column] == 'r' ? "|--:" : "|:--");
            g_string_append(out, column == columns - 1 ? "|\n" : "");
        }
    }
    return text_of(out->str);
}

Text table_for_latex(const Table *table) {
    const guint columns = columns_of(table);
    g_autoptr(GString) out = g_string_new(table->alignment);
    g_string_replace(out, "p", "p{0.4\\textwidth}", 0);
    g_string_prepend(out, "\\begin{tabular}{@{}");
    g_string_append(out, "@{}}\n\\toprule\n");
    for (guint i = 0; i < table->cells->len; i++) {
        escape_latex(out, AT(Text, table->cells, i));
        g_string_append(out, i % columns == columns - 1 ? " \\\\\n" : " & ");
        g_string_append(out, i == columns - 1 ? "\\midrule\n" : "");
    }
    return text_of(g_string_append(out, "\\bottomrule\n\\end{tabular}")->str);
}
