/* Draws the values of a list or a column. */
#pragma once

#include "bench/base/random.h"
#include "bench/problem/description/structure.h"

/* Where in their range values lie. One input has one spread, so that its lists have values in common. */
typedef enum {
    SPREAD_EVEN,
    SPREAD_TINY,  /* A few values next to 0, which therefore repeat. */
    SPREAD_SMALL, /* Some twenty of them. */
    SPREAD_ENDS,  /* At both ends of the range. */
    SPREAD_MIXED, /* Each value has one of the spreads above. */
    SPREAD_LOW,
    SPREAD_HIGH,
} Spread;

typedef struct {
    Random origin, random;
    Spread spread;
    Shape shape;
    bool varied;
} Drawing;

Drawing drawing_new(const Recipe *recipe);
/* Each list and column has random numbers of its own, which do not depend on the sizes. So the same queries
 * meet a list as it grows, and two inputs that differ in one size differ in nothing else. */
void drawing_turn_to(Drawing *drawing, int32_t variable);
/* Gives the next test case other values. */
void drawing_next_case(Drawing *drawing);

/* The range is not empty, and fits 64 bits. */
int64_t draw_evenly(Drawing *drawing, Interval range);
int64_t draw_value(Drawing *drawing, Interval range);
/* Puts the values in random order, and `others`, unless it is null, in the same one. */
void shuffle_values(Drawing *drawing, int64_t *values, int64_t *others, guint count);

/* Whether the shape changes the values of the list or column. */
bool takes_shape(const Variable *variable, Shape shape);
/* Fills `values` so that they keep the variable's own rules. `singles` keep the description's conditions. */
void draw_sequence(Drawing *drawing, const Variable *variable, const int64_t *singles, int64_t *values,
                   guint count);
