#include "bench/report/html.h"

#include "bench/report/gnuplot.h"
#include "bench/report/layout.h"
#include "bench/report/template.h"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>
#include <stdlib.h>

/* Its header, cmark-gfm-core-extensions.h, includes a file that conda-forge's package lacks. */
void cmark_gfm_core_extensions_ensure_registered(void);

/* By default the library drops raw HTML, so nothing in the Markdown can add a tag of its own. */
static GString *render_body(const GString *markdown) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, markdown->str, markdown->len);
    cmark_node *document = cmark_parser_finish(parser);
    char *html = cmark_render_html(document, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser));
    GString *body = g_string_new(html);
    free(html);
    cmark_node_free(document);
    cmark_parser_free(parser);
    return body;
}

GString *html_of_markdown(const GString *markdown, const GArray *figures, const char *figures_path) {
    g_autoptr(GString) body = render_body(markdown);
    FOR_EACH (const Figure, figure, figures) {
        g_autofree char *svg = NULL;
        gsize length = 0;
        if (g_file_get_contents(text_format("%s/%s.svg", figures_path, figure->name), &svg, &length, NULL)) {
            g_autofree char *encoded = g_base64_encode((const guchar *)svg, length);
            g_autofree char *source = g_strdup_printf("<img src=\"data:image/svg+xml;base64,%s\"", encoded);
            g_string_replace(body, text_format("<img src=\"" FIGURES_FOLDER "/%s.svg\"", figure->name),
                             source, 1);
        }
    }
    g_autoptr(json_t) values = json_object();
    put_text(values, "body", body->str);
    return template_render("page.html", values, escape_plain);
}
