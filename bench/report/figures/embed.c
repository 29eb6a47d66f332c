#include "bench/report/figures/embed.h"

#include "bench/base/files.h"
#include "bench/report/figures/folder.h"
#include "bench/report/figures/gnuplot.h"

#include <string.h>

/* On a narrower screen, the text of a figure as wide as a page would be too small to read. */
#define PHONE_QUERY "(max-width: 34rem)"

static void append_data_url(GString *out, const GString *svg) {
    g_autofree char *encoded = g_base64_encode((const guchar *)svg->str, svg->len);
    g_string_append_printf(out, "\"data:image/svg+xml;base64,%s\"", encoded);
}

/* `link` is how the picture's tag begins in the page. `narrow` may be null. */
static void embed(GString *page, Text link, const GString *wide, const GString *narrow) {
    /* The alt text is escaped, so the next '>' ends the tag. */
    const char *tag_end = strchr(strstr(page->str, link), '>') + 1;
    g_string_insert(page, tag_end - page->str, "</picture>");
    g_autoptr(GString) start = g_string_new("<picture>");
    if (narrow) {
        g_string_append(start, "<source media=\"" PHONE_QUERY "\" srcset=");
        append_data_url(start, narrow);
        g_string_append_c(start, '>');
    }
    g_string_append(start, "<img src=");
    append_data_url(start, wide);
    g_string_replace(page, link, start->str, 1);
}

void embed_figures(GString *page, const GArray *figures, const char *figures_path) {
    g_autoptr(GHashTable) narrow = gnuplot_draw_for_phone(figures);
    FOR_EACH (const Figure, figure, figures) {
        const Text file = picture_name(figure->name, PICTURE_SVG);
        const Text link = text_format("<img src=\"" FIGURES_FOLDER "/%s\"", file);
        g_autoptr(GString) wide = file_read(path_join(figures_path, file), RUN_FILE_MAX_BYTES, NULL);
        if (wide && strstr(page->str, link)) {
            embed(page, link, wide, g_hash_table_lookup(narrow, figure->name));
        }
    }
}
