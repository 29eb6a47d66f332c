#include "bench/report/report.h"

#include "bench/base/files.h"
#include "bench/report/citation.h"
#include "bench/report/data_files.h"
#include "bench/report/figures/figures.h"
#include "bench/report/figures/folder.h"
#include "bench/report/html.h"
#include "bench/report/macros.h"
#include "bench/report/tables.h"
#include "bench/report/values.h"

enum { TERMINAL_WIDTH = 100 };

static json_t *document_values(const Findings *findings, const GArray *figures) {
    json_t *values = report_values(findings);
    put_tables(values, findings);
    put_macros(values, findings);
    g_autoptr(GArray) names = figure_names(findings->subject);
    FOR_EACH (const Text, name, names) {
        put_list(values, text_format("figure_%s", *name));
    }
    put_list(values, "latex_figures");
    FOR_EACH (const Figure, figure, figures) {
        json_t *item = put_item(values, text_format("figure_%s", figure->name));
        put_text(item, "name", figure->name);
        put_text(item, "alt", figure->alt);
        put_text(item, "caption", figure->caption);
        json_t *latex = put_item(values, "latex_figures");
        put_text(latex, "name", figure->name);
        put_text(latex, "caption", figure->standalone_caption);
        put_text(latex, "macro", macro_name(text_format("figure %s", figure->name)));
    }
    return values;
}

GString *report_markdown(const Findings *findings) {
    use_vocabulary_of(findings->subject);
    g_autoptr(GArray) figures = report_figures(findings->analysis, findings->subject);
    g_autoptr(json_t) values = document_values(findings, figures);
    return template_markdown("report", values);
}

static bool write_documents(const RunFolder *folder, const Findings *findings, const GArray *figures,
                            GError **error) {
    g_autoptr(json_t) values = document_values(findings, figures);
    g_autoptr(GString) markdown = template_markdown("report", values);
    const Text figures_path = path_join(folder->path, FIGURES_FOLDER);
    return run_folder_put(folder, "report.md", g_string_new(markdown->str), error) &&
           run_folder_put(folder, "report.html", html_of_markdown(markdown, figures, figures_path), error) &&
           run_folder_put(folder, "tables.tex", template_render("tables.tex", values, escape_latex), error) &&
           run_folder_put(folder, "citation.bib", citation_of(values), error);
}

bool report_write(const RunFolder *folder, const Findings *findings, Text *notice, GError **error) {
    use_vocabulary_of(findings->subject);
    if (!write_data_files(folder, findings, error)) {
        return false;
    }
    g_autoptr(GArray) figures = report_figures(findings->analysis, findings->subject);
    const bool drawn = draw_figures(folder, figures, notice, error);
    return write_documents(folder, findings, figures, drawn ? error : NULL) && drawn;
}

static GString *wrapped(const char *block, const json_t *values) {
    g_autoptr(GString) text = template_render(block, values, escape_plain);
    return wrap_lines(text->str, TERMINAL_WIDTH);
}

GString *report_summary(const Findings *findings, const char *folder) {
    static const char *const TABLES[] = {"table_overview", "table_verdicts"};
    g_autoptr(json_t) values = report_values(findings);
    put_text(values, "folder", folder);
    GString *summary = wrapped("terminal_lead", values);
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        g_auto(Table) table = table_from(TABLES[i], values);
        if (table_has_rows(&table)) {
            g_string_append_printf(summary, "\n%s", table_for_terminal(&table));
        }
    }
    g_autoptr(GString) remarks = wrapped("terminal_remarks", values);
    g_autoptr(GString) files = template_render("terminal_files", values, escape_plain);
    g_string_append_printf(summary, "%s%s\n%s\n", remarks->len > 0 ? "\n" : "", remarks->str, files->str);
    return summary;
}

GString *report_warnings(const Findings *findings) {
    g_autoptr(json_t) values = report_values(findings);
    GString *warnings = wrapped("warnings", values);
    if (warnings->len > 0) {
        g_string_prepend(warnings, text_format("\n%s\n", SAY("warnings_heading")));
    }
    return warnings;
}
