#include "bench/compare/document.h"

#include "bench/base/files.h"
#include "bench/base/public_paths.h"
#include "bench/report/figures/folder.h"
#include "bench/report/html.h"
#include "bench/report/values.h"

enum { TERMINAL_WIDTH = 100 };

json_t *document_values(const Findings *findings, const GArray *members) {
    json_t *values = json_object();
    put_findings(values, findings);
    FOR_EACH (const Member, member, members) {
        json_t *item = put_item(values, "runs");
        json_object_update_new(item, report_values(&member->findings));
        put_number(item, "run", member->number);
        put_text(item, "run_folder", with_paths_hidden(member->folder));
        put_value(item, "copy_of", &SIZE(member->copy_of));
        json_object_update_missing(values, item);
    }
    return values;
}

static GString *text_for_terminal(const char *block, const json_t *values) {
    g_autoptr(GString) text = template_render(block, values, escape_plain);
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    GString *out = g_string_new("");
    for (char **line = lines; *line; line++) {
        /* An indented line is a command, which must stay whole to be pasted. */
        const int32_t width = **line == ' ' ? INT32_MAX : TERMINAL_WIDTH;
        g_autoptr(GString) wrapped = wrap_lines(g_strchomp(*line), width);
        g_string_append_printf(out, "%s\n", wrapped->str);
    }
    return out;
}

static GString *table_text(const char *block, const json_t *values, bool for_terminal) {
    g_auto(Table) table = table_from(block, values);
    if (!table_has_rows(&table)) {
        return g_string_new("");
    }
    g_autoptr(json_t) parts = json_object();
    put_text(parts, "caption", table.caption);
    put_text(parts, "markdown", table_for_markdown(&table));
    if (!for_terminal) {
        return template_markdown("table", parts);
    }
    return g_string_append(text_for_terminal("terminal_caption", parts), table_for_terminal(&table));
}

static GString *block_text(const char *block, const json_t *values, bool for_terminal) {
    if (g_str_has_prefix(block, "table_")) {
        return table_text(block, values, for_terminal);
    }
    return for_terminal ? text_for_terminal(block, values) : template_markdown(block, values);
}

static GString *document_text(const char *const *blocks, const json_t *values, bool for_terminal) {
    g_autoptr(GString) text = g_string_new("");
    for (const char *const *block = blocks; *block; block++) {
        g_autoptr(GString) part = block_text(*block, values, for_terminal);
        g_string_append_printf(text, "%s\n", part->str);
    }
    while (g_string_replace(text, "\n\n\n", "\n\n", 0) > 0) {
    }
    return g_string_append_c(g_string_new(g_strstrip(text->str)), '\n');
}

GString *document_for_terminal(const char *const *blocks, const json_t *values) {
    return document_text(blocks, values, true);
}

bool document_write(const RunFolder *folder, const char *const *blocks, json_t *values, const GArray *figures,
                    Text *notice, GError **error) {
    json_object_set_new(values, "figures", json_array());
    FOR_EACH (const Figure, figure, figures) {
        json_t *item = put_item(values, "figures");
        put_text(item, "name", figure->name);
        put_text(item, "alt", figure->alt);
        put_text(item, "caption", figure->caption);
    }
    const bool drawn = draw_figures(folder, figures, notice, error);
    GError **later_error = drawn ? error : NULL; /* The first error is the one that is reported. */
    g_autoptr(GString) markdown = document_text(blocks, values, false);
    const Text figures_path = path_join(folder->path, FIGURES_FOLDER);
    return run_folder_put(folder, "report.md", g_string_new(markdown->str), later_error) &&
           run_folder_put(folder, "report.html", html_of_markdown(markdown, figures, figures_path),
                          later_error) &&
           drawn;
}
