/* The surface of a figure. It collects the texts, lines and numbers that become the figure's gnuplot script.
 * Lengths are in points from the lower left corner. The medium then scales the whole to its own width. */
#pragma once

#include "bench/chart/fonts.h"

/* Where a figure will be seen. The first two are a run's own, and the others are the choices of `--style`. */
typedef enum { MEDIUM_REPORT, MEDIUM_PHONE, MEDIUM_COLUMN, MEDIUM_PAGE, MEDIUM_SLIDE, MEDIUM_COUNT } Medium;

typedef struct {
    const char *name;
    double inches, pixels;      /* The width of its PDF and of its PNG. */
    double width;               /* The width of its canvas. */
    double fixed_height;        /* The height with the title, or 0 if the contents decide. */
    int32_t columns;            /* So many panels stand side by side. */
    int32_t most_panels;        /* It has no room for more. */
    const char *titled_formats; /* The picture formats that carry the title. */
} MediumInfo;

extern const MediumInfo MEDIA[MEDIUM_COUNT];

/* What every figure has around its contents. */
typedef struct {
    Medium medium;
    Text title;
    bool always_titled; /* The title is shown in every format, whatever the medium says. */
    bool partial;       /* Some data is missing, and a banner says so. */
} PageSetup;

/* A figure that is ready for gnuplot. */
typedef struct Figure {
    Text name;
    Text alt;
    Text caption;             /* For a report, which names the machine elsewhere. */
    Text standalone_caption;  /* For a figure on its own. It may be null if `caption` serves for both. */
    GString *script;          /* NAME.gp sets this figure's values, and then loads a script of plots/. */
    GString *data;            /* This is written to NAME.dat. */
    struct Figure *for_phone; /* The same in one narrow column, or null. It is freed with this one. */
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
    COLOUR_LEADER,
    COLOUR_WHITE,
    COLOUR_HIGHLIGHT
};

typedef struct {
    PageSetup page;
    double width, height;
    GArray *arrays; /* The gnuplot arrays of the script, in the order of their first use. */
    GString *data;  /* The caller writes NAME.dat here. */
} Canvas;

/* The height that is left for the contents below the title and the banner. It is infinite unless the medium
 * has a fixed height. */
double height_for_contents(const PageSetup *page);

/* The contents start at the bottom of the canvas. */
Canvas canvas_new(const PageSetup *page, double contents_height);
/* Frees the canvas. `script` is the file of plots/ that draws it. */
Figure canvas_finish(Canvas *canvas, Text name, const char *script);

/* Each appends a value to the script's array of that name. */
void canvas_add_integer(Canvas *canvas, const char *array, int32_t number);
void canvas_add_real(Canvas *canvas, const char *array, double number);
void canvas_add_string(Canvas *canvas, const char *array, const char *text);

/* `at` is at half the text's height. */
void canvas_text(Canvas *canvas, Text text, Position at, Align align, int32_t colour);
/* `at` is the left end of the first line, and the others follow below it. */
void canvas_paragraph(Canvas *canvas, const Paragraph *paragraph, Position at, int32_t colour);
/* A hairline, behind everything else. */
void canvas_line(Canvas *canvas, Position from, Position to, int32_t colour);
