#include "bench/problem/description/ranges.h"

#include "bench/base/units.h"
#include "bench/problem/command.h"
#include "bench/problem/description/solver.h"

#include <math.h>
#include <string.h>

/* A range starts out wider than 64 bits, so that one that nothing narrows can be told. */
#define UNBOUNDED ((Wide)1 << 110)

VariableSet counting_numbers(const Description *description) {
    VariableSet used = description->cases == NO_VARIABLE ? 0 : only_variable(description->cases);
    FOR_EACH (const Block, block, description->blocks) {
        used |= block->count->uses;
    }
    FOR_EACH_OF (const Variable, variable, description->variables, description->variable_count) {
        used |= variable->length ? variable->length->uses : 0;
    }
    return used & description->singles;
}

VariableSet bounding_numbers(const Description *description) {
    VariableSet used = 0;
    FOR_EACH_OF (const Variable, variable, description->variables, description->variable_count) {
        used |= variable->role == ROLE_SINGLE ? 0 : variable->low->uses | variable->high->uses;
    }
    return used;
}

/* The message is that of the first condition that cannot be kept along with those before it. */
static bool blame_condition(const Description *description, GError **error) {
    Search search = search_new(description);
    guint kept = 0;
    guint broken = description->conditions->len;
    while (broken - kept > 1) {
        int64_t values[MAX_VARIABLES];
        search.condition_count = (kept + broken) / 2;
        *(search_solve(description, &search, values) ? &kept : &broken) = search.condition_count;
    }
    const Condition *condition = &AT(const Condition, description->conditions, kept);
    return FAIL_HERE(condition->place, error, "%s", condition->otherwise);
}

static bool fits_64_bits(Interval range) {
    return range.low >= INT64_MIN && range.high <= INT64_MAX;
}

static bool check_range(const Description *description, int32_t index, GError **error) {
    const Variable *variable = &description->variables[index];
    Interval range = description->ranges[index];
    if (variable->role != ROLE_SINGLE) {
        range = (Interval){expression_range(variable->low, description->ranges).low,
                           expression_range(variable->high, description->ranges).high};
    }
    if (variable->role == ROLE_SINGLE && range.high > UNBOUNDED / 2) {
        const Text name =
            variable->rules & RULE_LENGTH ? text_format("|%s|", variable->name) : variable->name;
        return FAIL_HERE(variable->place, error, "%s has no upper bound; add one such as %s <= 1000", name,
                         name);
    }
    return fits_64_bits(range) ||
           FAIL_HERE(variable->place, error, "the bounds of %s go beyond the limit, which is -2^63 to 2^63-1",
                     variable->name);
}

static bool find_ranges(Description *description, GError **error) {
    FOR_EACH_VARIABLE (index, description) {
        const Wide most = has_variable(description->singles, index) ? UNBOUNDED : 0;
        description->ranges[index] = (Interval){-most, most};
    }
    Search search = search_new(description);
    if (!search_solve(description, &search, description->example) || !search_narrow(description, &search)) {
        return blame_condition(description, error);
    }
    memcpy(description->ranges, search.ranges, sizeof search.ranges);
    FOR_EACH_VARIABLE (index, description) {
        if (!check_range(description, index, error)) {
            return false;
        }
    }
    return true;
}

/* The least and the greatest value that the single number has in any solution. */
static bool legal_range(const Description *description, Search search, int32_t index, Interval *range) {
    int64_t least[MAX_VARIABLES];
    int64_t greatest[MAX_VARIABLES];
    search.first = index;
    search.targets[index] = INT64_MIN;
    if (!search_solve(description, &search, least)) {
        return false;
    }
    search.targets[index] = INT64_MAX;
    if (!search_solve(description, &search, greatest)) {
        return false;
    }
    *range = (Interval){least[index], greatest[index]};
    return true;
}

/* Of int32_t. The length of a word stands where the word does, and the number of test cases comes last. */
static GArray *singles_in_order(const Description *description) {
    GArray *order = ARRAY_OF(int32_t);
    FOR_EACH (const Block, block, description->blocks) {
        FOR_EACH (const Item, item, ITEMS(const Alternative, block->alternatives)->items) {
            if (item->word) {
                continue;
            }
            const Expression *length = description->variables[item->variable].length;
            const int32_t index = length ? length->variable : item->variable;
            if (index != NO_VARIABLE && has_variable(description->singles, index) &&
                !has_int32(order, index) && index != description->cases) {
                PUSH(int32_t, order, index);
            }
        }
    }
    /* Under a bound on a sum, the largest size leaves room for one case only, so their number cannot grow
     * with it. */
    return description->cases == NO_VARIABLE || description->summed
               ? order
               : PUSH(int32_t, order, description->cases);
}

static bool add_size(Description *description, int32_t index, GError **error) {
    const Variable *variable = &description->variables[index];
    const bool counts = has_variable(counting_numbers(description) | description->summed, index);
    if ((variable->rules & RULE_VALUE) || variable->is_determined ||
        !(variable->has_constant_bound || counts)) {
        return true;
    }
    Interval *range = &description->ranges[index];
    if (!legal_range(description, search_new(description), index, range)) {
        return FAIL_HERE(variable->place, error, "the bounds of %s are too intricate to find its range",
                         variable->name);
    }
    /* A number that can be negative, or only 0 or 1, does not say how large an input is. */
    if (range->low < 0 || range->high <= MAX(range->low, 1)) {
        return true;
    }
    if (description->size_count == MAX_NAMED_SIZES || range->high > LARGEST_N) {
        return FAIL_HERE(variable->place, error,
                         "%s; if the work does not depend on %s, add '%s: value', or fix it as in %s = 10",
                         range->high > LARGEST_N ? "a size is at most 10^18"
                                                 : "this is a fourth size, and the limit is three",
                         variable->name, variable->name, variable->name);
    }
    description->sizes[description->size_count++] = index;
    return true;
}

/* In a knapsack, the weights have the same bound as the capacity. Were they left so large while the capacity
 * is small, nothing would fit, and the work would seem to grow as its square. */
static void find_scales(Description *description) {
    VariableSet tied = counting_numbers(description) | bounding_numbers(description);
    FOR_EACH (const Condition, condition, description->conditions) {
        const VariableSet uses = condition->left->uses | condition->right->uses;
        tied |= __builtin_popcountll(uses) > 1 ? uses : 0;
    }
    FOR_EACH_OF (Variable, variable, description->variables, description->variable_count) {
        const bool is_plain = variable->role != ROLE_SINGLE && !variable->letters &&
                              !(variable->rules & (RULE_CHOICE | RULE_LENGTH | RULE_LINE_NUMBER)) &&
                              variable->high->operation == NUMBER && variable->low->operation == NUMBER &&
                              variable->low->number >= 0;
        FOR_EACH_OF (const int32_t, size, description->sizes, description->size_count) {
            if (is_plain && !has_variable(tied, *size) &&
                variable->high->number == description->ranges[*size].high) {
                variable->scale = *size;
            }
        }
    }
}

static double digits_of(Wide value) {
    double digits = value < 0 ? 2 : 1;
    for (; value >= 10 || value <= -10; value /= 10) {
        digits++;
    }
    return digits;
}

static double most_bytes_of(const Description *description, const Item *item, const int64_t *values) {
    if (item->word) {
        return (double)strlen(item->word) + 1;
    }
    const Variable *variable = &description->variables[item->variable];
    if (variable->role == ROLE_SINGLE) {
        return digits_of(values[item->variable]) + 1;
    }
    const double digits = fmax(digits_of(expression_value(variable->low, values)),
                               digits_of(expression_value(variable->high, values)));
    if (variable->role == ROLE_COLUMN) {
        return digits + 1;
    }
    const double count = (double)expression_value(most_values(description, variable), values);
    return fmax(count, 0) * (variable->letters ? 1 : digits + 1) + 1;
}

bool check_input_bytes(const Description *description, const int64_t *values, GError **error) {
    double bytes = 1;
    FOR_EACH (const Block, block, description->blocks) {
        double longest = 0;
        FOR_EACH (const Alternative, alternative, block->alternatives) {
            double line = 0;
            FOR_EACH (const Item, item, alternative->items) {
                line += most_bytes_of(description, item, values);
            }
            longest = fmax(longest, line);
        }
        bytes += longest * (double)expression_value(block->count, values);
    }
    bytes *= description->cases == NO_VARIABLE ? 1 : (double)values[description->cases];
    if (bytes <= (double)PROBLEM_TEXT_MAX_BYTES) {
        return true;
    }
    int64_t sizes[MAX_NAMED_SIZES] = {0};
    for (size_t which = 0; which < description->size_count; which++) {
        sizes[which] = values[description->sizes[which]];
    }
    return FAIL_INPUT(error, "at %s an input can be larger than the limit of %s; %s",
                      sizes_in_words(description, sizes), format_bytes((double)PROBLEM_TEXT_MAX_BYTES, 2),
                      description->cases == NO_VARIABLE
                          ? "lower a bound, or add one such as N*M <= 10^6"
                          : "lower a bound, or add one such as sum of N <= 200000");
}

static bool check_largest_inputs(const Description *description, GError **error) {
    Search search = search_new(description);
    FOR_EACH_VARIABLE (index, description) {
        search.targets[index] = INT64_MAX;
    }
    FOR_EACH_OF (const int32_t, size, description->sizes, description->size_count) {
        int64_t values[MAX_VARIABLES];
        search.first = *size;
        if (search_solve(description, &search, values) && !check_input_bytes(description, values, error)) {
            return false;
        }
    }
    return true;
}

bool find_sizes(Description *description, GError **error) {
    if (!find_ranges(description, error)) {
        return false;
    }
    g_autoptr(GArray) singles = singles_in_order(description);
    FOR_EACH (const int32_t, index, singles) {
        if (!add_size(description, *index, error)) {
            return false;
        }
    }
    if (description->size_count == 0) {
        return FAIL_INPUT(error,
                          "the description has no size: a single number that is never negative, and has "
                          "an upper bound such as N <= 1000");
    }
    find_scales(description);
    return check_largest_inputs(description, error);
}

NamedSizes description_sizes(const Description *description) {
    NamedSizes names = {.count = description->size_count};
    for (size_t which = 0; which < names.count; which++) {
        const int32_t index = description->sizes[which];
        names.of[which] = (NamedSize){.name = description->variables[index].name,
                                      .min = (int64_t)description->ranges[index].low,
                                      .max = (int64_t)description->ranges[index].high};
    }
    return names;
}

Text sizes_in_words(const Description *description, const int64_t *values) {
    const NamedSizes names = description_sizes(description);
    Sizes sizes = {.count = names.count};
    memcpy(sizes.of, values, sizeof sizes.of);
    return sizes_text(&names, &sizes);
}

bool description_size_range(const Description *description, const int64_t *sizes, size_t which, int64_t *min,
                            int64_t *max) {
    Search search = search_new(description);
    for (size_t other = 0; other < description->size_count; other++) {
        if (other != which && sizes[other] != ANY_SIZE) {
            search.ranges[description->sizes[other]] = (Interval){sizes[other], sizes[other]};
        }
    }
    Interval range;
    if (!legal_range(description, search, description->sizes[which], &range)) {
        return false;
    }
    *min = (int64_t)range.low;
    *max = (int64_t)range.high;
    return true;
}

void description_fit_sizes(const Description *description, size_t first, int64_t *sizes) {
    Search search = search_new(description);
    search.first = description->sizes[first];
    for (size_t which = 0; which < description->size_count; which++) {
        search.targets[description->sizes[which]] = sizes[which];
    }
    int64_t found[MAX_VARIABLES];
    const int64_t *values = search_solve(description, &search, found) ? found : description->example;
    for (size_t which = 0; which < description->size_count; which++) {
        sizes[which] = values[description->sizes[which]];
    }
}
