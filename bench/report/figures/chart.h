/* What a line chart shows, in the units of its data. A chart has panels, and a panel has two axes, curves and
 * limits. chart_files.h writes it down for its script in plots/, which draws it. */
#pragma once

#include "bench/model/measures.h"
#include "bench/model/stats/estimate.h"
#include "bench/report/figures/script.h"

typedef enum {
    SCALE_LINEAR,
    SCALE_FROM_ZERO,
    SCALE_LOG,
    /* This is for N. It is linear over a short range, where an exponential is then a straight line. Over a
     * long one it is logarithmic, and a power of N is a straight line. */
    SCALE_SIZE
} Scale;

typedef struct {
    Text title;
    Scale scale;
    Form form;
    double min, max; /* chart_finish sets these, and decides what SCALE_SIZE is. */
} Axis;

typedef enum {
    POINT_MEASURED,  /* These make a line with markers, and their intervals make a band. */
    POINT_PROJECTED, /* These make a dashed line, and their ranges make a band. */
    POINT_STOPPED,   /* A cross: the next size exceeded a limit of the run. */
    POINT_START_UP,  /* These make a dotted line in the curve's colour. */
    POINT_GUIDE,     /* These make a dotted line that belongs to no solution. */
    POINT_DOT,       /* A marker without a line. */
    POINT_UPPER,     /* The value is written above this point, and below the next kind. */
    POINT_LOWER,
    POINT_GAP /* The line is broken here. chart_finish makes a curve of each piece. */
} PointKind;

typedef struct {
    PointKind kind;
    double x;
    Estimate y;
} ChartPoint;

/* A curve's style picks its colour and marker. These two are grey, and a guide has no marker. */
enum { STYLE_QUIET = -1, STYLE_GUIDE = -2 };

typedef struct {
    Text name; /* Its rows in the data have this name, in any language. */
    int32_t style;
    /* These make its entry in the key, and each may be null. A crowded slide leaves out the
     * detail. */
    Text label, warning, detail;
    GArray *points; /* Of ChartPoint. */
} Curve;

typedef enum { LINE_HORIZONTAL, LINE_VERTICAL } Orientation;

/* A thin labelled line across a panel, such as a time limit. */
typedef struct {
    Orientation orientation;
    double at;
    Text label;
    /* chart_finish sets these for a horizontal line: the end at which the curves leave its label more room,
     * and that room as a share of the line. */
    bool is_labelled_right;
    double room;
} Limit;

typedef struct {
    Text title;
    Text family; /* It goes into the data, and may be null. */
    Axis x, y;
    GArray *curves; /* Of Curve. */
    GArray *limits; /* Of Limit. */
    /* Panels with the same y title share their y range, if they are also of the same group. */
    int32_t group;
} Panel;

enum { TRIPLE = 3 };

typedef struct {
    Text name;
    PageSetup page;
    const char *x_column; /* The data's name for x. */
    bool linear;          /* An axis is made linear as its panel is added. */
    bool in_triples;      /* Three panels form a row, and not two. */
    bool shares_axes;     /* Its script sets the axes once, for all panels. */
    GArray *panels;       /* Of Panel. */
    GArray *categories;   /* Of Text: the names of x = 1, 2 and so on, if x is no quantity. */
} Chart;

static inline int32_t panels_across(const Chart *chart) {
    return chart->in_triples ? TRIPLE : 2;
}

Chart chart_new(Text name);
void chart_clear(Chart *chart);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chart, chart_clear)

/* The result is valid until the next panel is added. */
Panel *chart_add_panel(Chart *chart, Text title, Axis x, Axis y);
/* The result is valid until the next curve is added. */
Curve *panel_add_curve(Panel *panel, Text name, int32_t style, Text label);
void panel_add_limit(Panel *panel, Orientation orientation, double at, Text label);
/* Adds a level line under the whole of the panel's curves so far, which is named in the key. */
void panel_add_level(Panel *panel, const char *name, double at, Text label);
/* A value that is unknown, or that the panel's scale cannot show, leaves a gap. The result is then false. */
bool curve_add(const Panel *panel, Curve *curve, PointKind kind, double x, Estimate y);
bool curve_has(const Curve *curve, PointKind kind);

/* `first` exceeds `last` if there is nothing in it. */
typedef struct {
    double first, last;
} Span;

Span x_span_of(const Curve *curve);

/* Removes what has nothing to show, and gives the axes their ranges. The result says whether a panel is left.
 */
bool chart_finish(Chart *chart);
