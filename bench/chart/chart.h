/* What a line chart shows, in the units of its data. A chart has panels, and a panel has two axes, curves and
 * reference lines. layout.h turns it into a figure. */
#pragma once

#include "bench/chart/canvas.h"
#include "bench/model/stats/estimate.h"

typedef enum {
    SCALE_LINEAR,
    SCALE_INTEGER,
    SCALE_CATEGORIES,
    /* These are linear, and start at 0. */
    SCALE_PERCENT,
    SCALE_AMOUNT,
    SCALE_TIME,
    SCALE_BYTES,
    /* These are logarithmic. */
    SCALE_LOG_SIZE,
    SCALE_LOG_NUMBER,
    SCALE_LOG_TIME,
    SCALE_LOG_BYTES
} Scale;

static inline bool scale_is_log(Scale scale) {
    return scale >= SCALE_LOG_SIZE;
}

enum { MOST_CATEGORIES = 6 };

typedef struct {
    Scale scale;
    Text title;
    Text categories[MOST_CATEGORIES]; /* On SCALE_CATEGORIES, these name the values 0, 1 and so on. */
    double min, max;                  /* The layout sets these. */
} Axis;

/* plots/panels.gp knows these by their numbers. */
typedef enum {
    CURVE_MEASURED,  /* It is a solid line with markers, and its intervals form a band. */
    CURVE_DOTS,      /* It has markers but no line, and its intervals are bars. */
    CURVE_PROJECTED, /* It is a dashed line with hollow markers. */
    CURVE_GUIDE      /* It is a dotted line. */
} CurveKind;

/* A curve's style picks its colour and marker. This one is grey, for a curve that belongs to nobody. */
enum { STYLE_QUIET = -1 };

typedef struct {
    double x;
    Estimate y; /* An unknown value leaves a gap. */
} ChartPoint;

typedef struct {
    CurveKind kind;
    int32_t style;
    Text name; /* It heads the curve's data, and replaces the label where room is short. */
    /* These stand at the curve's end, one below the other, and each may be null. Where room is short, the
     * detail is left out. */
    Text label, warning, detail;
    bool stopped;   /* A limit ended it, so its last point is crossed. */
    GArray *points; /* Of ChartPoint. */
} Curve;

typedef enum { LINE_HORIZONTAL, LINE_VERTICAL } Orientation;

/* A thin labelled line across a panel, such as a time limit. */
typedef struct {
    Orientation orientation;
    double at;
    Text label; /* A vertical line may have none. */
} ReferenceLine;

typedef struct {
    Text title;
    Axis x, y;
    GArray *curves; /* Of Curve. */
    GArray *lines;  /* Of ReferenceLine. */
    int32_t group;  /* Panels of different groups never share their ranges. */
} Panel;

enum { TRIPLE = 3 };

typedef struct {
    Text name;
    PageSetup page;
    bool linear;     /* A logarithmic axis is made linear as its panel is added. */
    bool in_triples; /* Each three panels form a row, and show the same curves over the same x. */
    GArray *panels;  /* Of Panel. */
} Chart;

Chart chart_new(Text name);
void chart_clear(Chart *chart);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chart, chart_clear)

/* The result is valid until the next panel is added. */
Panel *chart_add_panel(Chart *chart, Text title, Axis x, Axis y);
/* The result is valid until the next curve is added. */
Curve *panel_add_curve(Panel *panel, CurveKind kind, int32_t style, Text label);
void panel_remove_last_curve(Panel *panel);
void panel_add_line(Panel *panel, Orientation orientation, double at, Text label);
/* A value that the panel's scale cannot show counts as unknown, and the result is false for an unknown value.
 */
bool curve_add(const Panel *panel, Curve *curve, double x, Estimate y);

/* Removes the curves that have nothing to show, and the panels in which nothing was measured. */
void chart_prune(Chart *chart);

/* Such panels show the same quantity, so they share their ranges. */
static inline bool panels_are_alike(const Panel *one, const Panel *other) {
    return one->y.title == other->y.title && one->x.scale == other->x.scale && one->group == other->group;
}
