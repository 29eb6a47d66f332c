#include "bench/report/html.h"

#include "bench/base/template.h"
#include "bench/report/figures/embed.h"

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

/* Returns the HTML inside the node's own tags. */
static Text inner_html(cmark_node *node, cmark_parser *parser) {
    g_autoptr(GString) words = g_string_new("");
    for (cmark_node *part = cmark_node_first_child(node); part; part = cmark_node_next(part)) {
        append_html(words, part, parser);
    }
    return text_of(words->str);
}

enum { TITLE_LEVEL = 1, SECTION_LEVEL = 2 };

/* A table with more columns than this is too wide for a phone, where each of its rows becomes a card. */
enum { MOST_NARROW_COLUMNS = 3 };

/* Gives each cell of a wide table the heading of its column, for the style sheet to show on a card. */
static void append_table(GString *out, cmark_node *table, cmark_parser *parser) {
    g_autoptr(GArray) headings = ARRAY_OF(Text);
    for (cmark_node *cell = cmark_node_first_child(cmark_node_first_child(table)); cell;
         cell = cmark_node_next(cell)) {
        PUSH(Text, headings, inner_html(cell, parser));
    }
    if (headings->len <= MOST_NARROW_COLUMNS) {
        append_html(out, table, parser);
        return;
    }
    g_autoptr(GString) html = g_string_new("");
    append_html(html, table, parser);
    g_string_replace(html, "<table>", "<table class=\"wide\">", 1);
    g_auto(GStrv) parts = g_strsplit(html->str, "<td", -1);
    g_string_append(out, parts[0]);
    for (guint cell = 0; parts[cell + 1]; cell++) {
        g_string_append_printf(out, "<td data-label=\"%s\"%s", AT(Text, headings, cell % headings->len),
                               parts[cell + 1]);
    }
}

/* A page in the making. The title and the first section open it, and the table of contents follows them. */
typedef struct {
    json_t *values;
    GString *opening, *rest;
    int32_t sections;
    bool is_folded; /* A subsection is open, whose text the reader has to unfold. */
} Page;

static GString *current_part(const Page *page) {
    return page->sections > 1 ? page->rest : page->opening;
}

static void end_subsection(Page *page) {
    if (page->is_folded) {
        g_string_append(current_part(page), "</details>\n");
        page->is_folded = false;
    }
}

static void add_heading(Page *page, cmark_node *heading, cmark_parser *parser) {
    const int level = cmark_node_get_heading_level(heading);
    const Text words = inner_html(heading, parser);
    end_subsection(page);
    if (level == TITLE_LEVEL) {
        put_text(page->values, "title", words);
    } else if (level == SECTION_LEVEL) {
        page->sections++;
    }
    if (level > SECTION_LEVEL) {
        g_string_append_printf(current_part(page), "<details><summary>%s</summary>\n", words);
        page->is_folded = true;
    } else if (page->sections > 1) {
        json_t *entry = put_item(page->values, "contents");
        put_number(entry, "number", page->sections);
        put_text(entry, "heading", words);
        g_string_append_printf(page->rest, "<h2 id=\"s%d\">%s</h2>\n", page->sections, words);
    } else {
        append_html(page->opening, heading, parser);
    }
}

/* The library drops raw HTML by default, so nothing in the Markdown can add a tag of its own. */
static void put_body(json_t *values, const GString *markdown) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, markdown->str, markdown->len);
    cmark_node *document = cmark_parser_finish(parser);
    g_autoptr(GString) opening = g_string_new("");
    g_autoptr(GString) rest = g_string_new("");
    Page page = {.values = values, .opening = opening, .rest = rest};
    put_list(values, "contents");
    for (cmark_node *node = cmark_node_first_child(document); node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_HEADING) {
            add_heading(&page, node, parser);
        } else if (g_str_equal(cmark_node_get_type_string(node), "table")) {
            append_table(current_part(&page), node, parser);
        } else {
            append_html(current_part(&page), node, parser);
        }
    }
    end_subsection(&page);
    put_text(values, "opening", opening->str);
    put_text(values, "rest", rest->str);
    cmark_node_free(document);
    cmark_parser_free(parser);
}

GString *html_of_markdown(const GString *markdown, const GArray *figures, const char *figures_path) {
    g_autoptr(json_t) values = json_object();
    put_body(values, markdown);
    GString *page = template_render("page.html", values, escape_plain);
    embed_figures(page, figures, figures_path);
    return page;
}
