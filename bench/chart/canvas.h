/* The surface of a figure. It collects the texts, lines and numbers that become the figure's gnuplot script.
 * Lengths are in points from the lower left corner. The medium then scales the whole to its own width. */
#pragma once

#include "bench/chart/fonts.h"

/* Where a figure will be seen. All but the first are the choices of `pipebench figure --style`. */
typedef enum { MEDIUM_REPORT, MEDIUM_COLUMN, MEDIUM_PAGE, MEDIUM_SLIDE, MEDIUM_COUNT } Medium;

typedef struct {
    const char *name;
    double inches, pixels;      /* The width of its PDF and of its PNG. */
    double width;               /* The width of its canvas. */
    double fixed_height;        /* The height below the title, or 0 if the contents decide. */
    int32_t columns;            /* So many panels stand side by side. */
    int32_t most_panels;        /* It has no room for more. */
    const char *titled_formats; /* The picture formats that carry the title. */
} MediumInfo;

extern const MediumInfo MEDIA[MEDIUM_COUNT];

/* What every figure has around its contents. */
typedef struct {
    Medium medium;
    Text title;
    bool partial; /* Some data is missing, and a banner says so. */
} PageSetup;

/* A figure that is ready for gnuplot. */
typedef struct {
    Text name;
    Text alt, caption;
    GString *script; /* NAME.gp sets this figure's values, and then loads a script of plots/. */
    GString *data;   /* NAME.dat */
} Figure;

void figure_clear(Figure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Figure, figure_clear)
/* An empty array of Figure. Freeing the array frees its figures. */
GArray *figures_new(void);

typedef struct {
    double x, y;
} Position;

typedef struct {
    double width, height;
} Extent;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT, ALIGN_ROTATED } Align;

/* Places in COLOURS of plots/style.gp. The colours of curves come first. */
enum {
    CURVE_COLOURS = 8,
    COLOUR_TEXT = CURVE_COLOURS,
    COLOUR_QUIET,
    COLOUR_GRID,
    COLOUR_WARNING,
    COLOUR_LEADER
};

typedef struct {
    PageSetup page;
    double width, height;
    GArray *arrays; /* The gnuplot arrays of the script, in the order of their first use. */
    GString *data;  /* The caller writes NAME.dat here. */
} Canvas;

/* The height that the banner of a partial run takes, above the contents. */
double banner_height(const PageSetup *page);

Canvas canvas_new(const PageSetup *page, double contents_height);
/* Frees the canvas. `script` is the file of plots/ that draws it. */
Figure canvas_finish(Canvas *canvas, Text name, const char *script);

/* Each appends a number to the script's array of that name. */
void canvas_add_integer(Canvas *canvas, const char *array, int32_t number);
void canvas_add_real(Canvas *canvas, const char *array, double number);

/* `at` is at half the text's height. */
void canvas_text(Canvas *canvas, Text text, Position at, Align align, int32_t colour);
/* `at` is the left end of the first line, and the others follow below it. */
void canvas_paragraph(Canvas *canvas, const Paragraph *paragraph, Position at, int32_t colour);
/* A hairline, behind everything else. */
void canvas_line(Canvas *canvas, Position from, Position to, int32_t colour);
