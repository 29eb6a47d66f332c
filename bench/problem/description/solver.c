#include "bench/problem/description/solver.h"

#include <string.h>

/* A search gives up after so many operations on intervals, which take about a tenth of a second. */
enum { MOST_OPERATIONS = 4000000, MOST_PASSES = 8 };

typedef struct {
    const Description *description;
    const Search *search;
    int64_t operations;
    int64_t *values;
} Solving;

Search search_new(const Description *description) {
    Search search = {.first = NO_VARIABLE, .condition_count = description->conditions->len};
    memcpy(search.ranges, description->ranges, sizeof search.ranges);
    return search;
}

static bool is_point(Interval range) {
    return range.low == range.high;
}

static bool may_hold(Solving *solving, const Condition *condition, const Interval *ranges) {
    solving->operations += condition->left->cost + condition->right->cost;
    const Interval left = expression_range(condition->left, ranges);
    const Interval right = expression_range(condition->right, ranges);
    if (condition->unequal) {
        return !is_point(left) || !is_point(right) || left.low != right.low;
    }
    return left.low <= right.high;
}

/* The value nearest to the end `from` of the variable's range at which the condition may hold. */
static Wide first_possible(Solving *solving, const Condition *condition, Interval *ranges, int32_t variable,
                           Wide from, Wide to) {
    const Interval whole = ranges[variable];
    const Wide direction = to > from ? 1 : -1;
    Wide least = 0;
    Wide most = (to - from) * direction;
    /* Most ends are possible as they are, so the end itself is tried first. */
    for (Wide distance = 0; least < most; distance = least + (most - least) / 2) {
        const Wide end = from + distance * direction;
        ranges[variable] = (Interval){MIN(from, end), MAX(from, end)};
        if (may_hold(solving, condition, ranges)) {
            most = distance;
        } else {
            least = distance + 1;
        }
    }
    ranges[variable] = whole;
    return from + least * direction;
}

static bool narrow(Solving *solving, Interval *ranges) {
    const Description *description = solving->description;
    bool changed = true;
    for (int32_t pass = 0; changed && pass < MOST_PASSES; pass++) {
        changed = false;
        FOR_EACH_OF (const Condition, condition, ITEMS(const Condition, description->conditions),
                     solving->search->condition_count) {
            if (solving->operations > MOST_OPERATIONS || !may_hold(solving, condition, ranges)) {
                return false;
            }
            FOR_EACH_VARIABLE (index, description) {
                Interval *range = &ranges[index];
                const Interval before = *range;
                if (has_variable(condition->left->uses | condition->right->uses, index)) {
                    range->low = first_possible(solving, condition, ranges, index, range->low, range->high);
                    range->high = first_possible(solving, condition, ranges, index, range->high, range->low);
                    changed = changed || range->low != before.low || range->high != before.high;
                }
            }
        }
    }
    return true;
}

/* The first single number that has more than one value left, or NO_VARIABLE. */
static int32_t next_open(const Solving *solving, const Interval *ranges) {
    const Description *description = solving->description;
    if (solving->search->first != NO_VARIABLE && !is_point(ranges[solving->search->first])) {
        return solving->search->first;
    }
    FOR_EACH_OF (const int32_t, size, description->sizes, description->size_count) {
        if (!is_point(ranges[*size])) {
            return *size;
        }
    }
    FOR_EACH_VARIABLE (index, description) {
        if (has_variable(description->singles, index) && !is_point(ranges[index])) {
            return index;
        }
    }
    return NO_VARIABLE;
}

static bool condition_holds(const Condition *condition, const int64_t *values) {
    const Wide left = expression_value(condition->left, values);
    const Wide right = expression_value(condition->right, values);
    return condition->unequal ? left != right : left <= right;
}

static bool keeps_first_conditions(const Description *description, guint count, const int64_t *values) {
    FOR_EACH_OF (const Condition, condition, ITEMS(const Condition, description->conditions), count) {
        if (!condition_holds(condition, values)) {
            return false;
        }
    }
    return true;
}

static bool solve(Solving *solving, Interval *ranges) {
    const Description *description = solving->description;
    if (!narrow(solving, ranges)) {
        return false;
    }
    const int32_t open = next_open(solving, ranges);
    if (open == NO_VARIABLE) {
        FOR_EACH_VARIABLE (index, description) {
            solving->values[index] = (int64_t)ranges[index].low;
        }
        return keeps_first_conditions(description, solving->search->condition_count, solving->values);
    }
    /* The target is tried first, and then what lies below and above it, each in a near and a far half. */
    const Interval range = ranges[open];
    const Wide target = CLAMP(solving->search->targets[open], range.low, range.high);
    const Wide lower_middle = target - (target - range.low + 1) / 2;
    const Wide upper_middle = target + (range.high - target + 1) / 2;
    const Interval pieces[] = {{target, target},
                               {lower_middle, target - 1},
                               {range.low, lower_middle - 1},
                               {target + 1, upper_middle},
                               {upper_middle + 1, range.high}};
    FOR_EACH_OF (const Interval, piece, pieces, G_N_ELEMENTS(pieces)) {
        g_autofree Interval *part = g_memdup2(ranges, sizeof(Interval) * MAX_VARIABLES);
        part[open] = *piece;
        if (piece->low <= piece->high && solve(solving, part)) {
            return true;
        }
    }
    return false;
}

bool search_solve(const Description *description, const Search *search, int64_t *values) {
    Search narrowed = *search;
    FOR_EACH_OF (Interval, range, narrowed.ranges, MAX_VARIABLES) {
        *range = (Interval){MAX(range->low, INT64_MIN), MIN(range->high, INT64_MAX)};
        if (range->low > range->high) {
            return false;
        }
    }
    Solving solving = {.description = description, .search = search};
    solving.values = values;
    return solve(&solving, narrowed.ranges);
}

bool search_narrow(const Description *description, Search *search) {
    return narrow(&(Solving){.description = description, .search = search}, search->ranges);
}

bool keeps_conditions(const Description *description, const int64_t *values) {
    return keeps_first_conditions(description, description->conditions->len, values);
}
