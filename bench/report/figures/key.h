/* What tells the curves of a chart apart: their colours and markers, and their entries in the key. */
#pragma once

#include "bench/report/figures/chart.h"

/* The colour is a place in PALETTE of plots/style.gp, and the marker is gnuplot's point type. */
typedef struct {
    int32_t colour, marker;
} Look;

/* A curve keeps the look of its style, unless an earlier one of the panel has taken its colour or marker. */
Look look_in(const Panel *panel, const Curve *curve);

/* How much a key says of each curve. A verdict is never left out. */
typedef enum { KEY_IN_FULL, KEY_WITHOUT_DETAILS, KEY_WITH_SHORT_NAMES } KeyLength;

typedef struct {
    KeyLength length;
    bool is_shared; /* The panels of each row have the same key, so it is shown once. */
    bool is_below;  /* Otherwise it stands on the right of its panel. */
    bool is_on_slide;
    int32_t width; /* That of its widest line, in letters of the usual width. */
    int32_t rows;  /* Below a panel, short entries stand in two columns. */
} Key;

/* The longest form that the chart's medium has room for. */
Key key_of(const Chart *chart);
/* The lines of a curve's entry. It is empty if the curve has none. */
Text key_entry(const Key *key, const Curve *curve);
/* Of int32_t: the places of the curves that have an entry, from the highest end to the lowest. */
GArray *key_order(const Panel *panel);
