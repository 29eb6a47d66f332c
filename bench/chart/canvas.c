#include "bench/chart/canvas.h"

#include "bench/base/template.h"

#include <math.h>
#include <string.h>

enum { TITLE_HEIGHT = 20 };

/* Text comes out at 8 pt on a page, 7.2 pt in a column and 18 pt on a slide. gnuplot makes a PDF a whole
 * number of points wide, so a column is 240. The report's PDF has no title, because it goes into papers. */
const MediumInfo MEDIA[MEDIUM_COUNT] = {
    [MEDIUM_REPORT] = {.inches = 7,
                       .pixels = 1512,
                       .width = 504,
                       .columns = 2,
                       .most_panels = INT32_MAX,
                       .titled_formats = "svg png"},
    [MEDIUM_COLUMN] = {.name = "column",
                       .inches = 10.0 / 3,
                       .pixels = 1000,
                       .width = 266,
                       .columns = 1,
                       .most_panels = 4,
                       .titled_formats = ""},
    [MEDIUM_PAGE] = {.name = "page",
                     .inches = 7,
                     .pixels = 2100,
                     .width = 504,
                     .columns = 2,
                     .most_panels = INT32_MAX,
                     .titled_formats = ""},
    [MEDIUM_SLIDE] = {.name = "slide",
                      .inches = 40.0 / 3,
                      .pixels = 1920,
                      .width = 416,
                      .fixed_height = 234 - TITLE_HEIGHT,
                      .columns = 2,
                      .most_panels = 2,
                      .titled_formats = "svg png pdf"},
};

void figure_clear(Figure *figure) {
    if (figure->script) {
        g_string_free(figure->script, TRUE);
        g_string_free(figure->data, TRUE);
    }
}

GArray *figures_new(void) {
    GArray *figures = ARRAY_OF(Figure);
    g_array_set_clear_func(figures, (GDestroyNotify)figure_clear);
    return figures;
}

typedef struct {
    Text name;
    GArray *items; /* of Text, in gnuplot's syntax */
} ScriptArray;

static void add_item(Canvas *canvas, const char *name, Text item) {
    FOR_EACH (const ScriptArray, array, canvas->arrays) {
        if (strcmp(array->name, name) == 0) {
            PUSH(Text, array->items, item);
            return;
        }
    }
    PUSH(ScriptArray, canvas->arrays, {.name = text_of(name), .items = PUSH(Text, ARRAY_OF(Text), item)});
}

static Text quoted(const char *text) {
    g_autoptr(GString) out = g_string_new("");
    quote_for_gnuplot(out, text ? text : "");
    return text_of(out->str);
}

void canvas_add_integer(Canvas *canvas, const char *array, int32_t number) {
    add_item(canvas, array, text_format("%d", number));
}

/* The number always has a point or an exponent, or gnuplot would divide it as an integer. */
void canvas_add_real(Canvas *canvas, const char *array, double number) {
    add_item(canvas, array, text_format("%#.6g", number));
}

void canvas_text(Canvas *canvas, Text text, Position at, Align align, int32_t colour) {
    add_item(canvas, "TEXT", quoted(text));
    canvas_add_real(canvas, "TEXT_X", at.x);
    canvas_add_real(canvas, "TEXT_Y", at.y);
    canvas_add_integer(canvas, "TEXT_ALIGN", (int32_t)align);
    canvas_add_integer(canvas, "TEXT_COLOUR", colour);
}

void canvas_paragraph(Canvas *canvas, const Paragraph *paragraph, Position at, int32_t colour) {
    for (int32_t i = 0; i < paragraph->count; i++) {
        canvas_text(canvas, paragraph->lines[i], (Position){at.x, at.y - i * LINE_HEIGHT}, ALIGN_LEFT,
                    colour);
    }
}

void canvas_line(Canvas *canvas, Position from, Position to, int32_t colour) {
    canvas_add_real(canvas, "LINE_X0", from.x);
    canvas_add_real(canvas, "LINE_Y0", from.y);
    canvas_add_real(canvas, "LINE_X1", to.x);
    canvas_add_real(canvas, "LINE_Y1", to.y);
    canvas_add_integer(canvas, "LINE_COLOUR", colour);
}

double banner_height(const PageSetup *page) {
    return page->partial ? LINE_HEIGHT + 3 : 0;
}

Canvas canvas_new(const PageSetup *page, double contents_height) {
    const MediumInfo *medium = &MEDIA[page->medium];
    Canvas canvas = {.page = *page,
                     .width = medium->width,
                     .height = medium->fixed_height,
                     .arrays = ARRAY_OF(ScriptArray),
                     .data = g_string_new("")};
    if (medium->fixed_height == 0) {
        canvas.height = ceil(contents_height + banner_height(page));
    }
    if (page->partial) {
        canvas_text(&canvas, SAY("mark_partial"), (Position){4, canvas.height - 7}, ALIGN_LEFT,
                    COLOUR_WARNING);
    }
    return canvas;
}

static void write_page(GString *script, const Canvas *canvas) {
    const MediumInfo *medium = &MEDIA[canvas->page.medium];
    g_string_append_printf(script, "TITLE = %s\n", quoted(canvas->page.title));
    g_string_append_printf(script, "TITLED = '%s'\n", medium->titled_formats);
    g_string_append_printf(script, "TITLE_HEIGHT = %d\n", TITLE_HEIGHT);
    g_string_append_printf(script, "FONT_SIZE = %.1f\n", FONT_SIZE);
    g_string_append_printf(script, "WIDTH = %.1f\n", canvas->width);
    g_string_append_printf(script, "BODY_HEIGHT = %.1f\n", canvas->height);
    g_string_append_printf(script, "INCHES = %.6f\n", medium->inches);
    g_string_append_printf(script, "PIXELS = %.1f\n", medium->pixels);
}

Figure canvas_finish(Canvas *canvas, Text name, const char *script) {
    const Figure figure = {.name = name, .script = g_string_new(""), .data = canvas->data};
    g_string_append_printf(figure.script, "# Redraw with: gnuplot %s.gp\n", name);
    g_string_append(figure.script, "# What this run shows, with lengths in points.\n");
    g_string_append_printf(figure.script, "NAME = '%s'\n", name);
    write_page(figure.script, canvas);
    FOR_EACH (const ScriptArray, array, canvas->arrays) {
        g_string_append_printf(figure.script, "array %s[%u] = [%s]\n", array->name, array->items->len,
                               text_join(array->items, ", "));
        g_array_unref(array->items);
    }
    g_string_append_printf(figure.script, "load '%s'\n", script);
    g_array_unref(canvas->arrays);
    return figure;
}
