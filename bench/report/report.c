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

#include <string.h>

enum { TERMINAL_WIDTH = 100 };

static void put_figure(json_t *item, const Findings *findings, const Figure *figure) {
    put_text(item, "name", figure->name);
    put_text(item, "alt", figure->alt);
    put_text(item, "caption", figure->caption);
    put_text(item, "figure_title",
             SAY(text_format("title_%s", figure->name), "problem", findings->analysis->run->problem.title));
}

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
        put_figure(put_item(values, text_format("figure_%s", figure->name)), findings, figure);
        json_t *latex = put_item(values, "latex_figures");
        put_text(latex, "name", figure->name);
        put_text(latex, "caption", figure->standalone_caption);
        put_text(latex, "macro", macro_name(text_format("figure %s", figure->name)));
    }
    return values;
}

/* `said` holds the sentences of the earlier captions, and gains those of this one. */
static Text new_sentences(const char *caption, GArray *said) {
    g_auto(GStrv) sentences = g_regex_split_simple("(?<=\\.) ", caption, 0, 0);
    g_autoptr(GArray) kept = ARRAY_OF(Text);
    for (char **sentence = sentences; *sentence; sentence++) {
        if (text_index(said, text_of(*sentence)) < 0) {
            PUSH(Text, said, text_of(*sentence));
            PUSH(Text, kept, text_of(*sentence));
        }
    }
    return text_join(kept, " ");
}

/* Several figures have the same marks, such as dashed lines. The first caption explains them for all. */
static void shorten_captions(GString *markdown) {
    g_autoptr(GRegex) figure = g_regex_new("^!\\[.*\\n\\n\\*(.*)\\*$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GArray) said = ARRAY_OF(Text);
    g_autoptr(GString) whole = g_string_new(markdown->str);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(figure, whole->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *caption = g_match_info_fetch(match, 1);
        g_string_replace(markdown, caption, new_sentences(caption, said), 1);
    }
}

/* The report ends with the figures that its text does not show. Markdown links to them. The page has to work
 * as one file, so it holds them, folded away. */
typedef enum { OTHERS_LINKED, OTHERS_FOLDED } OtherFigures;

static GString *markdown_of(const Findings *findings, const json_t *values, const GArray *figures,
                            OtherFigures others) {
    GString *markdown = template_markdown("report", values);
    shorten_captions(markdown);
    g_autoptr(json_t) rest = json_object();
    put_flag(rest, "folded", others == OTHERS_FOLDED);
    FOR_EACH (const Figure, figure, figures) {
        if (!strstr(markdown->str, text_format("](" FIGURES_FOLDER "/%s.svg)", figure->name))) {
            put_figure(put_item(rest, "other_figures"), findings, figure);
        }
    }
    if (json_object_get(rest, "other_figures")) {
        g_autoptr(GString) ending = template_markdown("other_figures", rest);
        g_string_append_printf(markdown, "\n%s", ending->str);
    }
    return markdown;
}

GString *report_markdown(const Findings *findings) {
    use_vocabulary_of(findings->subject);
    g_autoptr(GArray) figures = report_figures(findings->analysis, findings->subject);
    g_autoptr(json_t) values = document_values(findings, figures);
    return markdown_of(findings, values, figures, OTHERS_LINKED);
}

static bool write_documents(const RunFolder *folder, const Findings *findings, const GArray *figures,
                            GError **error) {
    g_autoptr(json_t) values = document_values(findings, figures);
    g_autoptr(GString) page = markdown_of(findings, values, figures, OTHERS_FOLDED);
    const Text figures_path = path_join(folder->path, FIGURES_FOLDER);
    return run_folder_put(folder, "report.md", markdown_of(findings, values, figures, OTHERS_LINKED),
                          error) &&
           run_folder_put(folder, "report.html", html_of_markdown(page, figures, figures_path), error) &&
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
