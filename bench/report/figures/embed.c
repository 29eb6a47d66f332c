#include "bench/report/figures/embed.h"

#include "bench/base/files.h"
#include "bench/report/figures/folder.h"
#include "bench/report/figures/gnuplot.h"

#include <string.h>

/* On a narrower screen, the text of a figure as wide as a page would be too small to read. */
#define PHONE_QUERY "(max-width: 34rem)"

typedef struct {
    const Figure *figure;
    Text link;              /* How its tag begins in the page. */
    GString *wide, *narrow; /* The SVG pictures. The narrow one may be null. */
} Embedding;

static void draw_narrow(void *untyped, void *context G_GNUC_UNUSED) {
    Embedding *embedding = untyped;
    embedding->narrow = gnuplot_draw_one(embedding->figure, PICTURE_SVG, "STYLE = 'phone'", NULL);
}

static void append_data_url(GString *out, const GString *svg) {
    g_autofree char *encoded = g_base64_encode((const guchar *)svg->str, svg->len);
    g_string_append_printf(out, "\"data:image/svg+xml;base64,%s\"", encoded);
}

static void embed(GString *page, const Embedding *embedding) {
    /* The alt text is escaped, so the next '>' ends the tag. */
    const char *tag_end = strchr(strstr(page->str, embedding->link), '>') + 1;
    g_string_insert(page, tag_end - page->str, "</picture>");
    g_autoptr(GString) start = g_string_new("<picture>");
    if (embedding->narrow) {
        g_string_append(start, "<source media=\"" PHONE_QUERY "\" srcset=");
        append_data_url(start, embedding->narrow);
        g_string_append_c(start, '>');
    }
    g_string_append(start, "<img src=");
    append_data_url(start, embedding->wide);
    g_string_replace(page, embedding->link, start->str, 1);
}

void embed_figures(GString *page, const GArray *figures, const char *figures_path) {
    g_autoptr(GArray) embeddings = ARRAY_OF(Embedding);
    FOR_EACH (const Figure, figure, figures) {
        const Text file = picture_name(figure->name, PICTURE_SVG);
        Embedding embedding = {.figure = figure,
                               .link = text_format("<img src=\"" FIGURES_FOLDER "/%s\"", file)};
        if (strstr(page->str, embedding.link)) {
            embedding.wide = file_read(path_join(figures_path, file), RUN_FILE_MAX_BYTES, NULL);
        }
        if (embedding.wide) {
            PUSH(Embedding, embeddings, embedding);
        }
    }
    for_each_in_parallel(embeddings, draw_narrow, NULL);
    FOR_EACH (const Embedding, embedding, embeddings) {
        g_autoptr(GString) wide G_GNUC_UNUSED = embedding->wide;
        g_autoptr(GString) narrow G_GNUC_UNUSED = embedding->narrow;
        embed(page, embedding);
    }
}
