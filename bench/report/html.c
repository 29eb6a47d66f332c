#include "bench/report/html.h"

#include "bench/chart/gnuplot.h"
#include "bench/base/template.h"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>
#include <stdlib.h>

/* Its header, cmark-gfm-core-extensions.h, includes a file that conda-forge's package lacks. */
void cmark_gfm_core_extensions_ensure_registered(void);

static void append_html(GString *out, cmark_node *node, cmark_parser *parser) {
    char *html = cmark_render_html(node, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser));
    g_string_append(out, html);
    free(html);
}

/* Without the heading's own tags. */
static Text heading_words(cmark_node *heading, cmark_parser *parser) {
    g_autoptr(GString) words = g_string_new("");
    for (cmark_node *part = cmark_node_first_child(heading); part; part = cmark_node_next(part)) {
        append_html(words, part, parser);
    }
    return text_of(words->str);
}

/* By default the library drops raw HTML, so nothing in the Markdown can add a tag of its own. The first
 * section stands before the table of contents. Subsections, which only the method and the full tables are,
 * are folded. */
static void render_body(const GString *markdown, json_t *values, GString *opening, GString *rest) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, markdown->str, markdown->len);
    cmark_node *document = cmark_parser_finish(parser);
    int32_t sections = 0;
    bool folded = false;
    for (cmark_node *node = cmark_node_first_child(document); node; node = cmark_node_next(node)) {
        const int level = cmark_node_get_heading_level(node);
        GString *out = sections + (level == 2) > 1 ? rest : opening;
        g_string_append(out, folded && level > 0 ? "</details>\n" : "");
        folded = level > 0 ? level > 2 : folded;
        if (level == 1) {
            put_text(values, "title", heading_words(node, parser));
        }
        if (level == 2 && ++sections > 1) {
            json_t *entry = put_item(values, "contents");
            put_number(entry, "number", sections);
            put_text(entry, "heading", heading_words(node, parser));
            g_string_append_printf(out, "<h2 id=\"s%d\">%s</h2>\n", sections, heading_words(node, parser));
        } else if (level > 2) {
            g_string_append_printf(out, "<details><summary>%s</summary>\n", heading_words(node, parser));
        } else {
            append_html(out, node, parser);
        }
    }
    g_string_append(sections > 1 ? rest : opening, folded ? "</details>\n" : "");
    cmark_node_free(document);
    cmark_parser_free(parser);
}

GString *html_of_markdown(const GString *markdown, const GArray *figures, const char *figures_path) {
    g_autoptr(json_t) values = json_object();
    g_autoptr(GString) opening = g_string_new("");
    g_autoptr(GString) rest = g_string_new("");
    render_body(markdown, values, opening, rest);
    put_text(values, "opening", opening->str);
    put_text(values, "rest", rest->str);
    GString *page = template_render("page.html", values, escape_plain);
    FOR_EACH (const Figure, figure, figures) {
        g_autofree char *svg = NULL;
        gsize length = 0;
        if (g_file_get_contents(text_format("%s/%s.svg", figures_path, figure->name), &svg, &length, NULL)) {
            g_autofree char *encoded = g_base64_encode((const guchar *)svg, length);
            g_autofree char *source = g_strdup_printf("<img src=\"data:image/svg+xml;base64,%s\"", encoded);
            g_string_replace(page, text_format("<img src=\"" FIGURES_FOLDER "/%s.svg\"", figure->name),
                             source, 1);
        }
    }
    return page;
}
