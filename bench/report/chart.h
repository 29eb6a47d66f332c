/* What a figure shows, in data coordinates. layout.h places it, and plots/ draws it. */
#pragma once

#include "bench/analyze/estimate.h"
#include "bench/base/text.h"

typedef enum {
    SCALE_LINEAR,
    SCALE_WHOLE,
    SCALE_PERCENT,
    SCALE_LOG_SIZE,
    SCALE_LOG_NUMBER,
    SCALE_LOG_TIME,
    SCALE_LOG_BYTES
} Scale;

typedef struct {
    Scale scale;
    double min, max; /* set by the layout */
} Axis;

/* In the order that plots/panels.gp knows them. */
typedef enum { STROKE_MEASURED, STROKE_FITTED, STROKE_PROJECTED, STROKE_GUIDE } Stroke;

typedef struct {
    double x;
    Estimate y; /* an unknown value leaves a gap */
} Mark;

typedef struct {
    Stroke stroke;
    int32_t style; /* a contestant's */
    Text label;    /* at the line's end, or null */
    Text detail;   /* below the label, or null; in gnuplot's enhanced markup, so never a user's text */
    GArray *marks;
} Curve;

/* A thin labelled line. */
typedef struct {
    bool vertical;
    double at;
    double until; /* a level line ends at this x; NaN for none */
    Text label;
} Rule;

typedef struct {
    Text title; /* starts with the board's name, if it is about one board */

    Text kind; /* tells the script which axis labels to use; panels of one kind share their ranges */
    Axis x, y;
    GArray *curves, *rules;
} Panel;

typedef struct {
    Text name;
    Text note; /* what the marks mean, the sample count and the machine */
    GArray *panels;
} Chart;

Chart chart_new(Text name);
void chart_clear(Chart *chart);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chart, chart_clear)

/* Each result is valid until the next of its kind is added. */
Panel *chart_add_panel(Chart *chart, Text title, Text kind, Scale x, Scale y);
Curve *panel_add_curve(Panel *panel, Stroke stroke, int32_t style, Text label);
/* A value that the panel's scale cannot show counts as unknown. */
void curve_add(const Panel *panel, Curve *curve, double x, Estimate y);

/* Drops curves with nothing to show, and panels with nothing measured. */
void chart_prune(Chart *chart);

static inline bool scale_is_log(Scale scale) {
    return scale >= SCALE_LOG_SIZE;
}
