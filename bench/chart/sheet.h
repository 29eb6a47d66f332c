/* The surface of a figure: its size, and the texts, lines and values that become its gnuplot script. Lengths
 * are in points from the lower left corner, before the medium scales the whole. */
#pragma once

#include "bench/chart/fonts.h"

typedef enum { MEDIUM_REPORT, MEDIUM_COLUMN, MEDIUM_PAGE, MEDIUM_SLIDE, MEDIUM_COUNT } Medium;

typedef struct {
    const char *name;
    double inches, pixels; /* of its width */
    double width, height;  /* below the title; the height is 0 if the contents decide */
    int32_t columns, most_panels;
    const char *titled; /* the formats that carry the title */
} MediumInfo;

extern const MediumInfo MEDIA[MEDIUM_COUNT];

typedef struct {
    Text name;
    Text alt, caption;
    GString *script; /* NAME.gp: this run's values, then the loading of a script of plots/ */
    GString *data;   /* NAME.dat */
} Figure;

void figure_clear(Figure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Figure, figure_clear)

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT, ALIGN_UPRIGHT } Align;

/* In the order of COLOURS in plots/style.gp, after those of solutions. */
enum { SOLUTION_COLOURS = 8, INK_TEXT = SOLUTION_COLOURS, INK_QUIET, INK_GRID, INK_WARNING, INK_LEADER };

typedef struct {
    const MediumInfo *medium;
    double height;
    GArray *names;    /* of Text: the script's arrays, in the order of their first use */
    GPtrArray *items; /* of each, a GArray of Text */
    GString *data;
} Sheet;

/* The height that a partial run's mark takes, above the contents. */
static inline double banner_height(bool partial) {
    return partial ? LINE_HEIGHT + 3 : 0;
}

/* `height` is that of the contents. */
Sheet sheet_new(Medium medium, double height, bool partial);
/* Frees the sheet. `script` is the file of plots/ that draws it. */
Figure sheet_finish(Sheet *sheet, Figure words, Text title, const char *script);

void sheet_integer(Sheet *sheet, const char *array, int64_t number);
void sheet_real(Sheet *sheet, const char *array, double number);
/* `y` is at half the text's height. */
void sheet_text(Sheet *sheet, Text text, double x, double y, Align align, int32_t ink);
/* Downwards from the first line's place. */
void sheet_lines(Sheet *sheet, const Lines *lines, double x, double y, int32_t ink);
void sheet_stroke(Sheet *sheet, double x0, double y0, double x1, double y1, int32_t ink);
