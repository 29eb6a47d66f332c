#include "bench/chart/canvas.h"

#include "bench/base/template.h"

#include <math.h>
#include <string.h>

#define TITLE_FONT_SIZE 11.0
enum { TITLE_LINE_HEIGHT = 14, TITLE_PADDING = 6, TITLE_INDENT = 4 };

/* Text comes out at 8 pt on a page, 7.2 pt in a column and 18 pt on a slide. gnuplot makes a PDF a whole
 * number of points wide, so a column is 240. The report's PDF has no title, because it goes into papers. */
const MediumInfo MEDIA[MEDIUM_COUNT] = {
    [MEDIUM_REPORT] = {.inches = 7,
                       .pixels = 1512,
                       .width = 504,
                       .columns = 2,
                       .most_panels = INT32_MAX,
                       .titled_formats = "svg png"},
    [MEDIUM_PHONE] = {.inches = 10.0 / 3,
                      .pixels = 1000,
                      .width = 266,
                      .columns = 1,
                      .most_panels = INT32_MAX,
                      .titled_formats = ""},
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
                      .fixed_height = 234,
                      .columns = 2,
                      .most_panels = 2,
                      .titled_formats = "svg png pdf"},
};

void figure_clear(Figure *figure) {
    if (figure->script) {
        g_string_free(figure->script, TRUE);
        g_string_free(figure->data, TRUE);
    }
    if (figure->for_phone) {
        figure_clear(figure->for_phone);
        g_free(figure->for_phone);
    }
}

GArray *figures_new(void) {
    GArray *figures = ARRAY_OF(Figure);
    g_array_set_clear_func(figures, (GDestroyNotify)figure_clear);
    return figures;
}

typedef struct {
    Text name;
    GArray *items; /* Of Text, in gnuplot's syntax. */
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

void canvas_add_string(Canvas *canvas, const char *array, const char *text) {
    g_autoptr(GString) quoted = g_string_new("");
    quote_for_gnuplot(quoted, text ? text : "");
    add_item(canvas, array, text_of(quoted->str));
}

void canvas_add_integer(Canvas *canvas, const char *array, int32_t number) {
    add_item(canvas, array, text_format("%d", number));
}

/* The number always has a point or an exponent, or gnuplot would divide it as an integer. */
void canvas_add_real(Canvas *canvas, const char *array, double number) {
    add_item(canvas, array, text_format("%#.6g", number));
}

static void add_text(Canvas *canvas, Text text, Position at, Align align, int32_t colour, bool bold) {
    canvas_add_string(canvas, "TEXT", text);
    canvas_add_real(canvas, "TEXT_X", at.x);
    canvas_add_real(canvas, "TEXT_Y", at.y);
    canvas_add_integer(canvas, "TEXT_ALIGN", (int32_t)align);
    canvas_add_integer(canvas, "TEXT_COLOUR", colour);
    canvas_add_integer(canvas, "TEXT_BOLD", bold);
}

void canvas_text(Canvas *canvas, Text text, Position at, Align align, int32_t colour) {
    add_text(canvas, text, at, align, colour, false);
}

void canvas_paragraph(Canvas *canvas, const Paragraph *paragraph, Position at, int32_t colour) {
    for (int32_t i = 0; i < paragraph->count; i++) {
        const Position line_at = {at.x, at.y - i * LINE_HEIGHT};
        add_text(canvas, paragraph->lines[i], line_at, ALIGN_LEFT, colour, i < paragraph->bold_count);
    }
}

void canvas_line(Canvas *canvas, Position from, Position to, int32_t colour) {
    canvas_add_real(canvas, "LINE_X0", from.x);
    canvas_add_real(canvas, "LINE_Y0", from.y);
    canvas_add_real(canvas, "LINE_X1", to.x);
    canvas_add_real(canvas, "LINE_Y1", to.y);
    canvas_add_integer(canvas, "LINE_COLOUR", colour);
}

static const char *titled_formats(const PageSetup *page) {
    if (!page->title || !*page->title) {
        return "";
    }
    return page->always_titled ? "svg png pdf" : MEDIA[page->medium].titled_formats;
}

/* It has no lines if no format shows it. */
static Paragraph title_lines(const PageSetup *page) {
    const double room = MEDIA[page->medium].width - 2 * TITLE_INDENT;
    Paragraph title = {0};
    if (*titled_formats(page)) {
        paragraph_add(&title, page->title, room * FONT_SIZE / TITLE_FONT_SIZE);
    }
    return title;
}

static int32_t title_height(const PageSetup *page) {
    const int32_t lines = title_lines(page).count;
    return lines > 0 ? TITLE_PADDING + lines * TITLE_LINE_HEIGHT : 0;
}

static double banner_height(const PageSetup *page) {
    return page->partial ? LINE_HEIGHT + 3 : 0;
}

double height_for_contents(const PageSetup *page) {
    const double fixed_height = MEDIA[page->medium].fixed_height;
    return fixed_height > 0 ? fixed_height - title_height(page) - banner_height(page) : INFINITY;
}

Canvas canvas_new(const PageSetup *page, double contents_height) {
    const double room = height_for_contents(page);
    Canvas canvas = {.page = *page,
                     .width = MEDIA[page->medium].width,
                     .height = ceil((isfinite(room) ? room : contents_height) + banner_height(page)),
                     .arrays = ARRAY_OF(ScriptArray),
                     .data = g_string_new("")};
    const Paragraph title = title_lines(page);
    for (int32_t i = 0; i < title.count; i++) {
        canvas_add_string(&canvas, "TITLE", title.lines[i]);
    }
    if (page->partial) {
        canvas_text(&canvas, SAY("mark_partial"), (Position){4, canvas.height - 7}, ALIGN_LEFT,
                    COLOUR_WARNING);
    }
    return canvas;
}

static void write_page(GString *script, const Canvas *canvas) {
    const MediumInfo *medium = &MEDIA[canvas->page.medium];
    g_string_append_printf(script, "TITLED = '%s'\n", titled_formats(&canvas->page));
    g_string_append_printf(script, "TITLE_HEIGHT = %d\n", title_height(&canvas->page));
    g_string_append_printf(script, "TITLE_LINE_HEIGHT = %d\n", TITLE_LINE_HEIGHT);
    g_string_append_printf(script, "TITLE_FONT_SIZE = %.1f\n", TITLE_FONT_SIZE);
    g_string_append_printf(script, "FONT_SIZE = %.1f\n", FONT_SIZE);
    g_string_append_printf(script, "WIDTH = %.1f\n", canvas->width);
    g_string_append_printf(script, "BODY_HEIGHT = %.1f\n", canvas->height);
    g_string_append_printf(script, "INCHES = %.6f\n", medium->inches);
    g_string_append_printf(script, "PIXELS = %.1f\n", medium->pixels);
}

/* gnuplot 6 misreads a list of over about 2,048 bytes, so a long array is filled one item at a time. */
static void write_array(GString *script, const ScriptArray *array) {
    enum { LONGEST_LIST_BYTES = 2000 };
    const Text list = text_join(array->items, ", ");
    if (strlen(list) <= LONGEST_LIST_BYTES) {
        g_string_append_printf(script, "array %s[%u] = [%s]\n", array->name, array->items->len, list);
        return;
    }
    g_string_append_printf(script, "array %s[%u]\n", array->name, array->items->len);
    for (guint i = 0; i < array->items->len; i++) {
        g_string_append_printf(script, "%s[%u] = %s\n", array->name, i + 1, AT(Text, array->items, i));
    }
}

Figure canvas_finish(Canvas *canvas, Text name, const char *script) {
    const Figure figure = {.name = name, .script = g_string_new(""), .data = canvas->data};
    g_string_append_printf(figure.script, "# Redraw with: gnuplot %s.gp\n", name);
    g_string_append(figure.script, "# What this run shows, with lengths in points.\n");
    g_string_append_printf(figure.script, "NAME = '%s'\n", name);
    write_page(figure.script, canvas);
    FOR_EACH (const ScriptArray, array, canvas->arrays) {
        write_array(figure.script, array);
        g_array_unref(array->items);
    }
    g_string_append_printf(figure.script, "load '%s'\n", script);
    g_array_unref(canvas->arrays);
    return figure;
}
