#include "bench/problem/description/bounds.h"

#include "bench/problem/description/formula.h"
#include "bench/problem/description/rules.h"

enum { MOST_COMPARISONS = 200, MOST_IN_GROUP = 16 };

#define CONTRADICTION "no input can keep this bound along with the others"

/* One side of a comparison. */
typedef struct {
    const Expression *value;
    bool absolute; /* It is the |A| of a number. */
    bool is_total; /* It has a sum over the test cases. */
    Place place;
} Side;

bool is_comparison(const Token *token) {
    static const char *const COMPARISONS[] = {"<", "<=", ">", ">=", "=", "!=", NULL};
    return token->kind == TOKEN_SIGN && g_strv_contains(COMPARISONS, token->text);
}

static bool is_of_singles(const Description *description, const Expression *expression) {
    return (expression->uses & ~description->singles) == 0;
}

/* It is null unless the expression is just a variable. */
static Variable *variable_in(Description *description, const Expression *expression) {
    return expression->variable == NO_VARIABLE ? NULL : &description->variables[expression->variable];
}

static const Expression *tighter(Description *description, const Expression *earlier, Operation operation,
                                 const Expression *bound) {
    return earlier ? expression_of(description->pool, earlier, operation, bound) : bound;
}

/* Requires lesser + gap <= greater. */
static bool add_order(Description *description, const Expression *lesser, int32_t gap,
                      const Expression *greater, Place place, GError **error) {
    GPtrArray *pool = description->pool;
    Variable *below = variable_in(description, lesser);
    Variable *above = variable_in(description, greater);
    if (is_of_singles(description, lesser) && is_of_singles(description, greater)) {
        add_condition(description, expression_plus(pool, lesser, gap), greater, place, CONTRADICTION);
        if (below && greater->operation == NUMBER) {
            below->has_constant_bound = true;
        }
        if (above) {
            above->is_bounded_below = true;
        }
    } else if (above && is_of_singles(description, lesser)) {
        above->low = tighter(description, above->low, GREATEST, expression_plus(pool, lesser, gap));
    } else if (below && is_of_singles(description, greater)) {
        below->high = tighter(description, below->high, LEAST, expression_plus(pool, greater, -gap));
    } else if (below && above && below->role == ROLE_COLUMN && above->role == ROLE_COLUMN &&
               below->block == above->block) {
        above->exceeds[lesser->variable] = MAX(above->exceeds[lesser->variable], gap);
    } else {
        return FAIL_HERE(
            place, error,
            "a list or a column stands alone on its side, and is compared with single numbers or "
            "with a number of its own line");
    }
    return true;
}

static bool add_inequality(Description *description, const Expression *left, const Expression *right,
                           Place place, GError **error) {
    if (is_of_singles(description, left) && is_of_singles(description, right)) {
        PUSH(Condition, description->conditions, {left, right, .unequal = true, place, CONTRADICTION});
        return true;
    }
    if (is_of_singles(description, left)) {
        return add_inequality(description, right, left, place, error);
    }
    Variable *variable = variable_in(description, left);
    if (variable && variable_in(description, right) && !is_of_singles(description, right)) {
        return add_pair(description, (Pair){left->variable, right->variable, RULE_DIFFERENT, place}, error);
    }
    if (!variable || !is_of_singles(description, right) || variable->excluded) {
        return FAIL_HERE(place, error, "a list or a column can leave out one value, as in A != 0");
    }
    variable->excluded = right;
    variable->rule_place = place;
    return true;
}

static bool add_equality(Description *description, const Expression *left, const Expression *right,
                         Place place, GError **error) {
    if (!is_of_singles(description, left) && !is_of_singles(description, right)) {
        return FAIL_HERE(place, error, "a list or a column can equal only single numbers");
    }
    if (is_of_singles(description, left) && is_of_singles(description, right)) {
        /* Of two numbers, the later one follows from the earlier. A lower bound that is left out stays 1. */
        Variable *later = variable_in(description, left->variable > right->variable ? left : right);
        if (later) {
            later->is_determined = later->is_bounded_below = true;
        }
        add_condition(description, left, right, place, CONTRADICTION);
        add_condition(description, right, left, place, CONTRADICTION);
        return true;
    }
    return add_order(description, left, 0, right, place, error) &&
           add_order(description, right, 0, left, place, error);
}

static bool add_sides_in_order(Description *description, const Side *lesser, int32_t gap, const Side *greater,
                               Place place, GError **error) {
    const Expression *zero = expression_number(description->pool, 0);
    if (greater->absolute) {
        const Wide least = lesser->value->number + gap;
        if (lesser->value->operation != NUMBER || least > 1) {
            return FAIL_HERE(place, error, "an absolute value can be at least 0 or 1, but no more");
        }
        return least < 1 || add_inequality(description, greater->value, zero, place, error);
    }
    if (lesser->absolute) {
        const Expression *negative = expression_of(description->pool, zero, MINUS, greater->value);
        if (!add_order(description, negative, gap, lesser->value, place, error)) {
            return false;
        }
    }
    return add_order(description, lesser->value, gap, greater->value, place, error);
}

static bool add_comparison(Description *description, const Side *left, const Token *sign, const Side *right,
                           GError **error) {
    const bool less = sign->text[0] == '<';
    const bool greater = sign->text[0] == '>';
    if ((left->is_total && !less) || (right->is_total && !greater)) {
        return FAIL_HERE(sign->place, error, "a sum over the test cases can have only an upper bound");
    }
    if (less || greater) {
        const int32_t gap = sign->text[1] == '=' ? 0 : 1;
        return add_sides_in_order(description, less ? left : right, gap, less ? right : left, sign->place,
                                  error);
    }
    if (left->absolute || right->absolute) {
        return FAIL_HERE(sign->place, error,
                         "an absolute value takes < or <=; a length needs S: letters a-z");
    }
    return is_sign(sign, "=") ? add_equality(description, left->value, right->value, sign->place, error)
                              : add_inequality(description, left->value, right->value, sign->place, error);
}

static bool read_side(Description *description, const Token **next, Side *side, GError **error) {
    const Token *first = *next;
    const int32_t barred = is_sign(first, "|") ? variable_named(description, first[1].text) : NO_VARIABLE;
    *side = (Side){.place = first->place,
                   .absolute = barred != NO_VARIABLE && !description->variables[barred].letters};
    if (side->absolute) {
        int32_t index = NO_VARIABLE;
        (*next)++;
        side->value = expression_variable(description->pool, barred);
        return read_variable(description, next, &index, error) &&
               (take_sign(next, "|") || FAIL_EXPECTING(*next, "'|'", error));
    }
    side->value = read_formula(description, next, error);
    for (const Token *token = first; token < *next; token++) {
        side->is_total |= text_equal(token->text, "sum") && variable_named(description, "sum") == NO_VARIABLE;
    }
    return side->value != NULL;
}

/* Reads sides with commas between them. */
static bool read_group(Description *description, const Token **next, GArray *group, GError **error) {
    g_array_set_size(group, 0);
    do {
        Side side;
        if (!read_side(description, next, &side, error)) {
            return false;
        }
        PUSH(Side, group, side);
        if (group->len > MOST_IN_GROUP) {
            return FAIL_HERE(side.place, error, "more than the limit of %d names share one bound",
                             MOST_IN_GROUP);
        }
    } while (take_sign(next, ","));
    return true;
}

static bool is_name(const Side *side) {
    return side->value->variable != NO_VARIABLE;
}

/* Between two signs, a comma joins names in "1 <= N, M <= 9", but ends a bound in "N <= 9, M <= 5". This
 * finds how many of the group belong to the sign before it. If that is all, they belong to the next sign too.
 */
static bool count_belonging(const GArray *before, const GArray *group, guint *count, GError **error) {
    bool all_names = true;
    FOR_EACH (const Side, side, group) {
        all_names = all_names && is_name(side);
    }
    *count = all_names ? group->len : 1;
    if (all_names && group->len > 1 && ITEMS(const Side, before)->value->operation != NUMBER) {
        return FAIL_HERE(AT(Side, group, 1).place, error,
                         "this can be read in two ways; give each bound a part of its own, with semicolons");
    }
    return true;
}

static bool read_chain(Description *description, const Token **next, GError **error) {
    g_autoptr(GArray) before = ARRAY_OF(Side);
    g_autoptr(GArray) group = ARRAY_OF(Side);
    if (!read_group(description, next, before, error)) {
        return false;
    }
    if (!is_comparison(*next)) {
        return FAIL_EXPECTING(*next, "a sign such as <=", error);
    }
    while (is_comparison(*next)) {
        const Token *sign = (*next)++;
        if (!read_group(description, next, group, error)) {
            return false;
        }
        guint count = group->len;
        if (is_comparison(*next) && !count_belonging(before, group, &count, error)) {
            return false;
        }
        FOR_EACH_OF (const Side, right, ITEMS(const Side, group), count) {
            if (right != ITEMS(const Side, group) && right->value->operation == NUMBER) {
                return FAIL_HERE(right->place, error,
                                 "a comma in a number needs three digits after it, and no space");
            }
            FOR_EACH (const Side, left, before) {
                if (!add_comparison(description, left, sign, right, error)) {
                    return false;
                }
            }
        }
        const guint ended = count < group->len ? count : 0;
        g_array_set_size(before, 0);
        g_array_append_vals(before, &AT(Side, group, ended), group->len - ended);
    }
    return true;
}

/* Whether the part is in brackets, as a statement has it: (1 ≤ N ≤ 100). */
static bool is_in_brackets(const Token *tokens) {
    int32_t depth = 0;
    for (const Token *token = tokens; !is_comparison(token); token++) {
        depth += (is_sign(token, "(") ? 1 : 0) - (is_sign(token, ")") ? 1 : 0);
    }
    return depth > 0 && is_sign(tokens, "(");
}

bool read_bounds(Description *description, const Token *tokens, GError **error) {
    const Place start = tokens->place;
    const bool in_brackets = is_in_brackets(tokens) && take_sign(&tokens, "(");
    if (!read_chain(description, &tokens, error)) {
        return false;
    }
    if (description->conditions->len > MOST_COMPARISONS) {
        return FAIL_HERE(start, error, "the description has more than the limit of %d bounds",
                         MOST_COMPARISONS);
    }
    if (in_brackets && !take_sign(&tokens, ")")) {
        return FAIL_EXPECTING(tokens, "')'", error);
    }
    return tokens->kind == TOKEN_END || FAIL_EXPECTING(tokens, "a semicolon", error);
}
