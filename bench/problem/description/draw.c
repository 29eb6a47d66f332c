#include "bench/problem/description/draw.h"

#include <stdlib.h>

enum { TINY_REACH = 2, SMALL_REACH = 19, END_REACH = 1 };
/* A range of so few values is small as it is. */
enum { FEW_VALUES = 3 };

Drawing drawing_new(const Recipe *recipe) {
    /* Consecutive seeds take these in turn, so that a few inputs cover them. */
    static const Spread VARIED[] = {SPREAD_TINY,  SPREAD_SMALL, SPREAD_MIXED, SPREAD_HIGH,
                                    SPREAD_SMALL, SPREAD_ENDS,  SPREAD_LOW};
    const uint64_t turn = recipe->seed + (uint64_t)recipe->sizes[0];
    Random random = random_branch((Random){recipe->seed}, recipe->shape);
    return (Drawing){.origin = random,
                     .random = random_branch(random, (uint64_t)recipe->sizes[0]),
                     .spread = recipe->varied ? VARIED[turn % G_N_ELEMENTS(VARIED)] : SPREAD_EVEN,
                     .shape = recipe->shape,
                     .varied = recipe->varied};
}

void drawing_turn_to(Drawing *drawing, int32_t variable) {
    /* Inputs for finding faults should have as little in common as they can. */
    if (!drawing->varied) {
        drawing->random = random_branch(drawing->origin, (uint64_t)variable);
    }
}

void drawing_next_case(Drawing *drawing) {
    random_next(&drawing->origin);
}

int64_t draw_evenly(Drawing *drawing, Interval range) {
    const unsigned __int128 width = (unsigned __int128)(range.high - range.low + 1);
    return (int64_t)(range.low + (Wide)((width * random_next(&drawing->random)) >> 64));
}

static Interval near(Interval range, Wide value, Wide reach) {
    const Wide middle = CLAMP(value, range.low, range.high);
    return (Interval){MAX(middle - reach, range.low), MIN(middle + reach, range.high)};
}

int64_t draw_value(Drawing *drawing, Interval range) {
    Spread spread = range.high - range.low < FEW_VALUES ? SPREAD_EVEN : drawing->spread;
    if (spread == SPREAD_MIXED) {
        spread = (Spread)random_below(&drawing->random, SPREAD_MIXED);
    }
    if (spread == SPREAD_ENDS) {
        spread = random_below(&drawing->random, 2) ? SPREAD_LOW : SPREAD_HIGH;
    }
    switch (spread) {
    case SPREAD_TINY:
        return draw_evenly(drawing, near(range, 0, TINY_REACH));
    case SPREAD_SMALL:
        return draw_evenly(drawing, near(range, 0, SMALL_REACH));
    case SPREAD_LOW:
        return draw_evenly(drawing, near(range, range.low, END_REACH));
    case SPREAD_HIGH:
        return draw_evenly(drawing, near(range, range.high, END_REACH));
    default:
        return draw_evenly(drawing, range);
    }
}

static void swap(int64_t *values, guint a, guint b) {
    const int64_t value = values[a];
    values[a] = values[b];
    values[b] = value;
}

void shuffle_values(Drawing *drawing, int64_t *values, int64_t *others, guint count) {
    for (guint left = count; left > 1; left--) {
        const guint picked = random_below(&drawing->random, left);
        swap(values, picked, left - 1);
        if (others) {
            swap(others, picked, left - 1);
        }
    }
}

bool takes_shape(const Variable *variable, Shape shape) {
    if (variable->role == ROLE_SINGLE || (variable->rules & RULE_LINE_NUMBER)) {
        return false;
    }
    if (variable->rules & RULE_PARENTS) {
        return shape == SHAPE_PATH || shape == SHAPE_STAR;
    }
    if (shape == SHAPE_ASCENDING || shape == SHAPE_DESCENDING) {
        return !(variable->rules & RULE_SORTED);
    }
    return shape == SHAPE_EQUAL && !(variable->rules & RULE_DISTINCT);
}

/* Random gaps that are scaled to the range give sorted values with no sorting. */
static void draw_ascending(Drawing *drawing, Interval range, int64_t *values, guint count) {
    if (drawing->varied) {
        FOR_EACH_OF (int64_t, value, values, count) {
            *value = draw_value(drawing, range);
        }
        qsort(values, count, sizeof *values, compare_int64);
        return;
    }
    int64_t total = 0;
    FOR_EACH_OF (int64_t, value, values, count) {
        total += random_below(&drawing->random, G_MAXINT);
        *value = total;
    }
    total += random_below(&drawing->random, G_MAXINT) + 1;
    FOR_EACH_OF (int64_t, value, values, count) {
        *value = (int64_t)(range.low + (range.high - range.low + 1) * *value / total);
    }
}

static void draw_in_order(Drawing *drawing, const Variable *variable, Interval range, int64_t *values,
                          guint count) {
    const bool distinct = variable->rules & RULE_DISTINCT;
    draw_ascending(drawing, (Interval){range.low, range.high - (distinct ? count - 1 : 0)}, values, count);
    for (guint i = 0; distinct && i < count; i++) {
        values[i] += i;
    }
    if ((variable->rules & RULE_SORTED) || drawing->shape == SHAPE_ASCENDING) {
        return;
    }
    if (drawing->shape != SHAPE_DESCENDING) {
        shuffle_values(drawing, values, NULL, count);
        return;
    }
    for (guint i = 0; i < count / 2; i++) {
        swap(values, i, count - 1 - i);
    }
}

/* The first value is the parent of the second vertex. A parent comes before its child. */
static void draw_parents(Drawing *drawing, Wide root, int64_t *values, guint count) {
    for (guint i = 0; i < count; i++) {
        const Interval earlier = {drawing->shape == SHAPE_PATH ? root + i : root,
                                  drawing->shape == SHAPE_STAR ? root : root + i};
        values[i] = draw_evenly(drawing, earlier);
    }
}

static int64_t equal_value(Drawing *drawing, const Variable *variable, Interval range) {
    if (drawing->varied) {
        return draw_value(drawing, range);
    }
    /* The first letter is the open cell of a grid, and the first alternative adds to a collection. Of
     * numbers, the largest make sums overflow. */
    return (int64_t)(variable->letters || (variable->rules & RULE_CHOICE) ? range.low : range.high);
}

static void draw_within(Drawing *drawing, const Variable *variable, Interval range, int64_t *values,
                        guint count) {
    const bool is_shaped = takes_shape(variable, drawing->shape);
    if (variable->rules & RULE_LINE_NUMBER) {
        for (guint i = 0; i < count; i++) {
            values[i] = i + 1;
        }
    } else if (variable->rules & RULE_PARENTS) {
        draw_parents(drawing, range.low, values, count);
    } else if (is_shaped && drawing->shape == SHAPE_EQUAL) {
        const int64_t equal = equal_value(drawing, variable, range);
        FOR_EACH_OF (int64_t, value, values, count) {
            *value = equal;
        }
    } else if (is_shaped || (variable->rules & (RULE_SORTED | RULE_DISTINCT))) {
        draw_in_order(drawing, variable, range, values, count);
    } else {
        FOR_EACH_OF (int64_t, value, values, count) {
            *value = variable->rules & RULE_CHOICE ? draw_evenly(drawing, range) : draw_value(drawing, range);
        }
    }
}

void draw_sequence(Drawing *drawing, const Variable *variable, const int64_t *singles, int64_t *values,
                   guint count) {
    Interval range = {expression_value(variable->low, singles), expression_value(variable->high, singles)};
    if (variable->scale != NO_VARIABLE && !drawing->varied) {
        const Wide needed = range.low + (variable->rules & RULE_DISTINCT ? count : 1);
        range.high = MIN(range.high, MAX(singles[variable->scale], needed));
    }
    /* The values are drawn from a range that is one shorter, and then step over the excluded one. */
    const Wide excluded = variable->excluded ? expression_value(variable->excluded, singles) : range.high + 1;
    const bool has_hole = range.low <= excluded && excluded <= range.high;
    range.high -= has_hole ? 1 : 0;
    draw_within(drawing, variable, range, values, count);
    for (guint i = 0; has_hole && i < count; i++) {
        values[i] += values[i] >= excluded ? 1 : 0;
    }
}
