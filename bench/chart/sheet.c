#include "bench/chart/sheet.h"

#include "bench/base/template.h"

#include <math.h>

enum { TITLE_HEIGHT = 20 };

/* gnuplot makes a PDF a whole number of points wide, so a column is 240.
 * Text comes out at 8 pt on a page, 7.2 pt in a column and 18 pt on a slide. A run's own PDF is fit for a
 * paper, whose caption takes the place of the title. */
const MediumInfo MEDIA[MEDIUM_COUNT] = {
    [MEDIUM_REPORT] = {NULL, 7, 1512, 504, 0, 2, INT32_MAX, "svg png"},
    [MEDIUM_COLUMN] = {"column", 10.0 / 3, 1000, 266, 0, 1, 4, ""},
    [MEDIUM_PAGE] = {"page", 7, 2100, 504, 0, 2, INT32_MAX, ""},
    [MEDIUM_SLIDE] = {"slide", 40.0 / 3, 1920, 416, 234 - TITLE_HEIGHT, 2, 2, "svg png pdf"},
};

static void free_texts(void *texts) {
    g_array_unref(texts);
}

static void add_item(Sheet *sheet, const char *array, Text item) {
    if (text_index(sheet->names, text_of(array)) < 0) {
        PUSH(Text, sheet->names, text_of(array));
        g_ptr_array_add(sheet->items, ARRAY_OF(Text));
    }
    PUSH(Text, sheet->items->pdata[text_index(sheet->names, text_of(array))], item);
}

static Text quoted(const char *text) {
    g_autoptr(GString) out = g_string_new("");
    quote_for_gnuplot(out, text ? text : "");
    return text_of(out->str);
}

void sheet_integer(Sheet *sheet, const char *array, int64_t number) {
    add_item(sheet, array, text_format("%d", (int)number));
}

/* Always with a point or an exponent, or gnuplot would divide it as an integer. */
void sheet_real(Sheet *sheet, const char *array, double number) {
    add_item(sheet, array, text_format("%#.6g", number));
}

void sheet_text(Sheet *sheet, Text text, double x, double y, Align align, int32_t ink) {
    add_item(sheet, "TEXT", quoted(text));
    sheet_real(sheet, "TEXT_X", x);
    sheet_real(sheet, "TEXT_Y", y);
    sheet_integer(sheet, "TEXT_ALIGN", align);
    sheet_integer(sheet, "TEXT_COLOUR", ink);
}

void sheet_lines(Sheet *sheet, const Lines *lines, double x, double y, int32_t ink) {
    for (int32_t i = 0; i < lines->count; i++) {
        sheet_text(sheet, lines->line[i], x, y - i * LINE_HEIGHT, ALIGN_LEFT, ink);
    }
}

void sheet_stroke(Sheet *sheet, double x0, double y0, double x1, double y1, int32_t ink) {
    sheet_real(sheet, "LINE_X0", x0);
    sheet_real(sheet, "LINE_Y0", y0);
    sheet_real(sheet, "LINE_X1", x1);
    sheet_real(sheet, "LINE_Y1", y1);
    sheet_integer(sheet, "LINE_COLOUR", ink);
}

Sheet sheet_new(Medium medium, double height, bool partial) {
    Sheet sheet = {&MEDIA[medium],
                   MEDIA[medium].height > 0 ? MEDIA[medium].height : ceil(height + banner_height(partial)),
                   ARRAY_OF(Text), g_ptr_array_new_with_free_func(free_texts), g_string_new("")};
    if (partial) {
        sheet_text(&sheet, SAY("mark_partial"), 4, sheet.height - 7, ALIGN_LEFT, INK_WARNING);
    }
    return sheet;
}

Figure sheet_finish(Sheet *sheet, Figure words, Text title, const char *script) {
    const MediumInfo *medium = sheet->medium;
    words.data = sheet->data;
    words.script = g_string_new("");
    g_string_printf(words.script,
                    "# Redraw with: gnuplot %s.gp\n# What this run shows, with lengths in points.\n"
                    "NAME = '%s'\nTITLE = %s\nTITLED = '%s'\nTITLE_HEIGHT = %d\nFONT_SIZE = %.1f\n"
                    "WIDTH = %.1f\nBODY_HEIGHT = %.1f\nINCHES = %.6f\nPIXELS = %.1f\n",
                    words.name, words.name, quoted(title), medium->titled, TITLE_HEIGHT, FONT_SIZE,
                    medium->width, sheet->height, medium->inches, medium->pixels);
    for (guint i = 0; i < sheet->names->len; i++) {
        const GArray *items = sheet->items->pdata[i];
        g_string_append_printf(words.script, "array %s[%u] = [%s]\n", AT(Text, sheet->names, i), items->len,
                               text_join(items, ", "));
    }
    g_string_append_printf(words.script, "load '%s'\n", script);
    g_array_unref(sheet->names);
    g_ptr_array_unref(sheet->items);
    return words;
}

void figure_clear(Figure *figure) {
    if (figure->script) {
        g_string_free(figure->script, TRUE);
        g_string_free(figure->data, TRUE);
    }
}
