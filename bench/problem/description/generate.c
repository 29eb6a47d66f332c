/* Makes an input of a description: first its single numbers, then its columns, and then its lists. */
#include "bench/problem/description/pairs.h"
#include "bench/problem/description/ranges.h"
#include "bench/problem/description/solver.h"

#include <string.h>

/* The ends of a wide range lie within this part of their bounds, so that the ranges still differ. */
enum { WIDE_END_PARTS = 16 };

const char *const SHAPE_NAMES[SHAPE_COUNT] = {"random", "ascending", "descending", "equal", "path",
                                              "star",   "wide",      "many",       "low",   "high"};

static bool gives_shape(const Description *description, int32_t index, Shape shape) {
    const Variable *variable = &description->variables[index];
    const Pair *pair = pair_of(description, index);
    if (pair) {
        return (pair->rules & RULE_GRAPH) && (shape == SHAPE_PATH || shape == SHAPE_STAR);
    }
    return lesser_columns(description, index) ? shape == SHAPE_WIDE : takes_shape(variable, shape);
}

static bool is_size(const Description *description, int32_t index) {
    FOR_EACH_OF (const int32_t, size, description->sizes, description->size_count) {
        if (*size == index) {
            return true;
        }
    }
    return false;
}

static bool has_other_number(const Description *description) {
    FOR_EACH_VARIABLE (index, description) {
        if (description->variables[index].role == ROLE_SINGLE && index != description->cases &&
            !is_size(description, index) &&
            description->ranges[index].low < description->ranges[index].high) {
            return true;
        }
    }
    return false;
}

bool description_has_shape(const Description *description, Shape shape) {
    if (shape == SHAPE_MANY) {
        return description->summed &&
               description->ranges[description->cases].low < description->ranges[description->cases].high;
    }
    /* Beside a graph they are vertices, which a path already has at its ends. */
    if (shape == SHAPE_LOW || shape == SHAPE_HIGH) {
        return has_other_number(description) && !description_has_shape(description, SHAPE_PATH);
    }
    bool has_shape = shape == SHAPE_RANDOM;
    FOR_EACH_VARIABLE (index, description) {
        has_shape = has_shape || gives_shape(description, index, shape);
    }
    return has_shape;
}

/* A single number that is no size, such as a start vertex, keeps its place in its range at every size, or the
 * work would scatter. Several lie evenly apart. On a path or a star, the first is at the low end. */
static void aim_other_numbers(const Description *description, Shape shape, Search *search) {
    g_autoptr(GArray) open = ARRAY_OF(int32_t);
    FOR_EACH_VARIABLE (index, description) {
        if (search->ranges[index].low < search->ranges[index].high && index != description->cases &&
            !is_size(description, index)) {
            PUSH(int32_t, open, index);
        }
    }
    for (guint i = 0; i < open->len; i++) {
        const Interval range = search->ranges[AT(int32_t, open, i)];
        const bool at_ends =
            shape == SHAPE_PATH || shape == SHAPE_STAR || shape == SHAPE_LOW || shape == SHAPE_HIGH;
        const Wide end = shape == SHAPE_LOW || (i == 0 && shape != SHAPE_HIGH) ? range.low : range.high;
        const Wide inside = range.low + (range.high - range.low + 1) * (i + 1) / (open->len + 1);
        search->targets[AT(int32_t, open, i)] = at_ends ? end : inside;
    }
}

/* A test case is as large as it is when there are the most of them, and their number grows with the size. */
static void share_among_cases(const Description *description, const Recipe *recipe, Search *search,
                              int64_t *singles) {
    const Wide most_cases = description->ranges[description->cases].high;
    Wide cases = most_cases;
    Search shared = search_new(description);
    for (size_t which = 0; which < description->size_count; which++) {
        const int32_t index = description->sizes[which];
        const Interval range = description->ranges[index];
        Wide each = recipe->sizes[which];
        if (has_variable(description->summed, index) && each > 0) {
            each = MIN(each, MAX(MAX(range.high / most_cases, range.low), 1));
            cases = MIN(cases, recipe->sizes[which] / each);
        }
        shared.targets[index] = each;
    }
    shared.targets[description->cases] = cases;
    aim_other_numbers(description, recipe->shape, &shared);
    int64_t found[MAX_VARIABLES] = {0};
    if (search_solve(description, &shared, found)) {
        memcpy(singles, found, sizeof found);
        FOR_EACH_VARIABLE (index, description) {
            const bool is_fixed = is_size(description, index) || index == description->cases;
            search->ranges[index] = is_fixed ? (Interval){found[index], found[index]} : search->ranges[index];
        }
    }
}

/* Gives the single numbers of the first test case. `search` is left with the ranges that these sizes allow.
 */
static bool find_singles(const Description *description, const Recipe *recipe, Search *search,
                         int64_t *singles, GError **error) {
    *search = search_new(description);
    for (size_t which = 0; which < description->size_count; which++) {
        search->ranges[description->sizes[which]] = (Interval){recipe->sizes[which], recipe->sizes[which]};
    }
    if (search_narrow(description, search)) {
        aim_other_numbers(description, recipe->shape, search);
        if (search_solve(description, search, singles)) {
            if (recipe->shape == SHAPE_MANY) {
                share_among_cases(description, recipe, search, singles);
            }
            return check_input_bytes(description, singles, error);
        }
    }
    return FAIL_INPUT(error, "the description allows no input with %s",
                      sizes_in_words(description, recipe->sizes));
}

/* Draws each number anew, and keeps what is legal. Later test cases of a varied input may be smaller, too. */
static void vary_singles(Drawing *drawing, const Description *description, const Search *search,
                         int64_t number, int64_t *singles) {
    const VariableSet counting = counting_numbers(description);
    FOR_EACH_VARIABLE (index, description) {
        const int64_t before = singles[index];
        Interval range = search->ranges[index];
        if (is_size(description, index) && drawing->varied && number > 0) {
            range.low = description->ranges[index].low;
        }
        if ((index == description->cases && number > 0) || range.low == range.high ||
            (has_variable(counting, index) && !drawing->varied)) {
            continue;
        }
        singles[index] = draw_value(drawing, range);
        const bool has_grown = has_variable(counting, index) && singles[index] > before;
        if (!keeps_conditions(description, singles) ||
            (has_grown && !check_input_bytes(description, singles, NULL))) {
            singles[index] = before;
        }
    }
}

static Interval part_for_wide_shape(const Description *description, int32_t index, Interval range) {
    const Wide part = (range.high - range.low) / WIDE_END_PARTS;
    if (!lesser_columns(description, index)) {
        return (Interval){range.low, range.low + part};
    }
    return greater_columns(description, index) ? range : (Interval){range.high - part, range.high};
}

/* Draws a column that has an order with others. Those below it are drawn already. */
static void draw_ordered_column(Drawing *drawing, const Description *description, int32_t index,
                                TestCase *test) {
    const Variable *column = &description->variables[index];
    Interval bounds = bounds_in(test, column);
    if (drawing->shape == SHAPE_WIDE) {
        bounds = part_for_wide_shape(description, index, bounds);
    }
    GArray *values = test->values[index];
    for (guint line = 0; line < values->len; line++) {
        Interval range = bounds;
        FOR_EACH_VARIABLE (lesser, description) {
            if (column->exceeds[lesser] != UNORDERED) {
                range.low =
                    MAX(range.low, (Wide)AT(int64_t, test->values[lesser], line) + column->exceeds[lesser]);
            }
        }
        AT(int64_t, values, line) = draw_value(drawing, range);
    }
}

static void draw_column(Drawing *drawing, const Description *description, int32_t index, TestCase *test) {
    const Variable *column = &description->variables[index];
    const Pair *pair = pair_of(description, index);
    const bool starts_wide_range = drawing->shape == SHAPE_WIDE && greater_columns(description, index) &&
                                   !column->rules && !column->excluded;
    drawing_turn_to(drawing, index);
    if (pair) {
        if (index == pair->first) {
            draw_pairs(drawing, description, pair, test);
        }
    } else if (starts_wide_range || lesser_columns(description, index)) {
        draw_ordered_column(drawing, description, index, test);
    } else {
        draw_sequence(drawing, column, test->singles, ITEMS(int64_t, test->values[index]),
                      test->values[index]->len);
    }
}

static void draw_columns(Drawing *drawing, const Description *description, TestCase *test) {
    VariableSet left = 0;
    FOR_EACH_VARIABLE (index, description) {
        const Variable *variable = &description->variables[index];
        if (variable->role == ROLE_COLUMN) {
            g_array_set_size(test->values[index], line_count(block_of(description, variable), test));
            left |= test->values[index]->len > 0 ? only_variable(index) : 0;
        }
    }
    while (left) {
        FOR_EACH_VARIABLE (index, description) {
            if (has_variable(left, index) && !(lesser_columns(description, index) & left)) {
                draw_column(drawing, description, index, test);
                left &= ~only_variable(index);
            }
        }
    }
}

/* Sets the first and the last cell, or a whole way between them that goes right and down. */
static void open_grid(Drawing *drawing, const Variable *grid, guint rows, GArray *cells) {
    const int64_t letter = strchr(grid->letters, grid->ends) - grid->letters;
    const guint columns = cells->len / rows;
    AT(int64_t, cells, 0) = LAST(int64_t, cells) = letter;
    guint down = rows - 1;
    guint right = columns - 1;
    for (guint cell = 0; grid->has_route && down + right > 0;) {
        const bool goes_down = random_below(&drawing->random, down + right) < down;
        *(goes_down ? &down : &right) -= 1;
        cell += goes_down ? columns : 1;
        AT(int64_t, cells, cell) = letter;
    }
    for (guint cell = 0; drawing->shape == SHAPE_EQUAL && cell < cells->len; cell++) {
        AT(int64_t, cells, cell) = letter;
    }
}

static void draw_list(Drawing *drawing, const Description *description, int32_t index, TestCase *test) {
    const Variable *list = &description->variables[index];
    GArray *values = g_array_set_size(test->values[index], 0);
    const guint lines = line_count(block_of(description, list), test);
    drawing_turn_to(drawing, index);
    for (guint line = 0; line < lines; line++) {
        const guint start = values->len;
        const guint length = list_length(description, index, test, line);
        if (length > 0) {
            g_array_set_size(values, start + length);
            draw_sequence(drawing, list, test->singles, &AT(int64_t, values, start), length);
        }
    }
    if (list->ends && lines > 0 && values->len > 0) {
        open_grid(drawing, list, lines, values);
    }
}

static int64_t case_count(const Description *description, const TestCase *test) {
    return description->cases == NO_VARIABLE ? 1 : test->singles[description->cases];
}

GBytes *description_generate(const Description *description, const Recipe *recipe, GError **error) {
    Search search;
    int64_t singles[MAX_VARIABLES];
    if (!find_singles(description, recipe, &search, singles, error)) {
        return NULL;
    }
    Drawing drawing = drawing_new(recipe);
    g_autoptr(TestCase) test = test_case_new(description, singles);
    GString *text = g_string_new("");
    for (int64_t number = 0; number < case_count(description, test); number++) {
        if (recipe->varied || number > 0) {
            vary_singles(&drawing, description, &search, number, test->singles);
        }
        draw_columns(&drawing, description, test);
        FOR_EACH_VARIABLE (index, description) {
            if (description->variables[index].role == ROLE_LIST) {
                draw_list(&drawing, description, index, test);
            }
        }
        print_test_case(description, test, number, text);
        drawing_next_case(&drawing);
    }
    return g_string_free_to_bytes(text);
}
