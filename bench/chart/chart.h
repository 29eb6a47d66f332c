/* What a figure shows, in data coordinates. layout.h places it, and plots/ draws it. */
#pragma once

#include "bench/chart/sheet.h"
#include "bench/stats/estimate.h"

typedef enum {
    SCALE_LINEAR,
    SCALE_WHOLE,
    SCALE_NAMES,
    SCALE_PERCENT, /* this and the next three start at 0 */
    SCALE_AMOUNT,
    SCALE_TIME,
    SCALE_BYTES,
    SCALE_LOG_SIZE,
    SCALE_LOG_NUMBER,
    SCALE_LOG_TIME,
    SCALE_LOG_BYTES
} Scale;

enum { MOST_NAMES = 6 };

typedef struct {
    Scale scale;
    double min, max;        /* set by the layout */
    Text title;             /* the name of its block in the templates */
    Text names[MOST_NAMES]; /* on SCALE_NAMES, of the values 0, 1, ... */
} Axis;

/* In the order that plots/panels.gp knows them. A single mark has its interval as a bar. */
typedef enum { STROKE_MEASURED, STROKE_SINGLE, STROKE_PROJECTED, STROKE_GUIDE } Stroke;

enum { STYLE_QUIET = -1 }; /* for what belongs to no solution */

typedef struct {
    double x;
    Estimate y; /* an unknown value leaves a gap */
} Mark;

typedef struct {
    Stroke stroke;
    int32_t style; /* a solution's */
    Text name;     /* for the data file, and for the label if room is short */
    /* At the line's end, one below the other; each may be null. The last two go first if room is short. */
    Text label, flaw, detail, limit;
    bool stopped; /* by a limit, so its last mark is crossed */
    GArray *marks;
} Curve;

/* A thin labelled line. */
typedef struct {
    bool vertical;
    double at;
    Text label;
} Rule;

typedef struct {
    Text title;
    Axis x, y;
    GArray *curves, *rules;
    int32_t group; /* keeps apart the ranges of panels that would share them */
} Panel;

typedef struct {
    Text name;
    Text title, alt, caption;
    Medium medium;
    bool partial;
    bool linear;  /* panels added from now on have no log axis */
    bool abreast; /* its panels come in threes, which show the same solutions over the same sizes */
    GArray *panels;
} Chart;

Chart chart_new(Text name);
void chart_clear(Chart *chart);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chart, chart_clear)

/* Each result is valid until the next of its kind is added. `y_title` names a block; x is the board's size.
 */
Panel *chart_add_panel(Chart *chart, Text title, const char *y_title, Scale x, Scale y);
Curve *panel_add_curve(Panel *panel, Stroke stroke, int32_t style, Text label);
/* A value that the panel's scale cannot show counts as unknown. */
void curve_add(const Panel *panel, Curve *curve, double x, Estimate y);

/* Drops curves with nothing to show, and panels with nothing measured. */
void chart_prune(Chart *chart);

static inline bool scale_is_log(Scale scale) {
    return scale >= SCALE_LOG_SIZE;
}

/* Such panels share their ranges. */
static inline bool panels_are_alike(const Panel *one, const Panel *other) {
    return one->y.title == other->y.title && one->x.scale == other->x.scale && one->group == other->group;
}
