#include "bench/report/report.h"

#include "bench/analyze/projection.h"
#include "bench/base/files.h"
#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/gnuplot.h"
#include "bench/report/html.h"
#include "bench/report/tables.h"
#include "bench/store/benchmark_json.h"

enum { TERMINAL_WIDTH = 100 };

static bool write_csv_files(const RunFolder *folder, const Analysis *analysis, GError **error) {
    g_autoptr(GArray) summary = ARRAY_OF(SummaryRow);
    g_autoptr(GArray) fits = ARRAY_OF(FitRow);
    g_autoptr(GArray) projections = projections_of(analysis);
    FOR_EACH (const Point, point, analysis->points) {
        PUSH(SummaryRow, summary, point->row);
    }
    FOR_EACH (const Series, series, analysis->series) {
        PUSH(FitRow, fits, series->fit);
    }
    return run_folder_put(folder, "summary.csv", csv_of(&SUMMARY_SCHEMA, summary), error) &&
           run_folder_put(folder, "fits.csv", csv_of(&FIT_SCHEMA, fits), error) &&
           run_folder_put(folder, "projections.csv", csv_of(&PROJECTION_SCHEMA, projections), error);
}

static json_t *document_values(const Analysis *analysis, const GArray *figures) {
    json_t *values = report_values(analysis);
    g_autoptr(GArray) tables = report_tables(analysis);
    FOR_EACH (const Table, table, tables) {
        json_t *item = put_item(values, text_format("table_%s", table->section));
        put_text(item, "caption", table->caption);
        put_text(item, "markdown", table_for_markdown(table));
        json_t *latex = put_item(values, "latex_tables");
        put_text(latex, "macro", macro_name(text_format("table %s", table->name)));
        put_text(latex, "caption", table->caption);
        put_text(latex, "tabular", table_for_latex(table));
    }
    FOR_EACH (const Figure, figure, figures) {
        put_text(put_item(values, text_format("figure_%s", figure->name)), "figure_note", figure->note);
    }
    return values;
}

GString *report_markdown(const Analysis *analysis, const GArray *figures) {
    g_autoptr(json_t) values = document_values(analysis, figures);
    return template_render("report.md", values, escape_markdown);
}

static bool write_documents(const RunFolder *folder, const Analysis *analysis, const GArray *figures,
                            GError **error) {
    g_autoptr(json_t) values = document_values(analysis, figures);
    g_autoptr(GString) markdown = template_render("report.md", values, escape_markdown);
    const Text figures_path = path_join(folder->path, FIGURES_FOLDER);
    return file_replace(path_join(folder->path, "report.md"), markdown, error) &&
           run_folder_put(folder, "report.html", html_of_markdown(markdown, figures, figures_path), error) &&
           run_folder_put(folder, "tables.tex", template_render("tables.tex", values, escape_latex), error) &&
           run_folder_put(folder, "citation.bib", template_render("citation.bib", values, escape_latex),
                          error) &&
           run_folder_put(folder, "benchmark.json", benchmark_json(analysis->run, analysis->samples), error);
}

bool report_write(const RunFolder *folder, const Analysis *analysis, Text *notice, GError **error) {
    if (!write_csv_files(folder, analysis, error)) {
        return false;
    }
    g_autoptr(GArray) figures = report_figures(analysis);
    const bool drawn = draw_figures(folder, figures, notice, error);
    return write_documents(folder, analysis, figures, drawn ? error : NULL) && drawn;
}

static GString *wrapped(const char *template, const json_t *values) {
    g_autoptr(GString) text = template_render(template, values, escape_plain);
    return wrap_lines(text->str, TERMINAL_WIDTH);
}

GString *report_summary(const Analysis *analysis, const char *folder) {
    g_autoptr(json_t) values = report_values(analysis);
    g_auto(Table) overview = overview_table(analysis);
    g_auto(Table) verdicts = verdict_table(analysis->run);
    g_autoptr(GString) remarks = wrapped("remarks.txt", values);
    put_text(values, "overview", table_has_rows(&overview) ? table_for_terminal(&overview) : NULL);
    put_text(values, "verdicts", table_for_terminal(&verdicts));
    put_text(values, "remarks", remarks->len > 0 ? remarks->str : NULL);
    put_text(values, "folder", folder);
    return template_render("summary.txt", values, escape_plain);
}

GString *report_warnings(const Analysis *analysis) {
    g_autoptr(json_t) values = json_object();
    put_circumstances(values, analysis);
    return wrapped("warnings.txt", values);
}
