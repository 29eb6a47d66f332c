#include "bench/problem/description/conditions.h"

#define RULES_OF_VALUES (RULE_DISTINCT | RULE_SORTED | RULE_PERMUTATION | RULE_PARENTS)

/* These keep the formulas below readable. */
#define OF(left, operation, right) expression_of(description->pool, left, operation, right)
#define CONSTANT(number) expression_number(description->pool, number)
#define OFFSET(expression, number) expression_plus(description->pool, expression, number)

/* How many whole numbers lie from `low` to `high`. */
static const Expression *span(Description *description, const Expression *low, const Expression *high) {
    return OF(OFFSET(OF(high, MINUS, low), 1), GREATEST, CONSTANT(0));
}

static const Expression *overlap(Description *description, const Variable *variable, const Expression *low,
                                 const Expression *high) {
    return span(description, OF(variable->low, GREATEST, low), OF(variable->high, LEAST, high));
}

/* From A < B and B < C follows that C exceeds A by 2. */
static bool close_orders(Description *description, GError **error) {
    Variable *variables = description->variables;
    FOR_EACH (const Pair, pair, description->pairs) {
        int32_t *forward = &variables[pair->second].exceeds[pair->first];
        int32_t *gap = *forward == UNORDERED ? &variables[pair->first].exceeds[pair->second] : forward;
        *gap = *gap == 0 && (pair->rules & RULE_DIFFERENT) ? 1 : *gap;
    }
    FOR_EACH_VARIABLE (middle, description) {
        if (variables[middle].exceeds[middle] != UNORDERED) {
            return FAIL_HERE(variables[middle].place, error, "the bounds of %s go round in a circle",
                             variables[middle].name);
        }
        FOR_EACH_VARIABLE (greater, description) {
            FOR_EACH_VARIABLE (lesser, description) {
                const int32_t upper = variables[greater].exceeds[middle];
                const int32_t lower = variables[middle].exceeds[lesser];
                if (upper != UNORDERED && lower != UNORDERED) {
                    variables[greater].exceeds[lesser] =
                        MAX(variables[greater].exceeds[lesser], upper + lower);
                }
            }
        }
    }
    return true;
}

/* An order says all that L != R does. */
static void arrange_pairs(Description *description) {
    for (guint i = description->pairs->len; i-- > 0;) {
        Pair *pair = &AT(Pair, description->pairs, i);
        if (description->variables[pair->first].exceeds[pair->second] != UNORDERED) {
            *pair = (Pair){pair->second, pair->first, pair->rules, pair->place};
        }
        if (pair_gap(description, pair) > 0 && pair->rules == RULE_DIFFERENT) {
            g_array_remove_index(description->pairs, i);
        } else if (pair_gap(description, pair) > 0) {
            pair->rules |= RULE_DIFFERENT;
        }
    }
}

static bool is_in_every_line(const Description *description, int32_t index) {
    FOR_EACH (const Alternative, alternative,
              block_of(description, &description->variables[index])->alternatives) {
        if (!has_variable(alternative->variables, index)) {
            return false;
        }
    }
    return true;
}

/* Rules that could hold together, but that the generator cannot keep at once, are refused here. */
static bool check_combination(const Description *description, int32_t index, GError **error) {
    const Variable *variable = &description->variables[index];
    const Pair *pair = pair_of(description, index);
    const uint32_t rules = variable->rules & RULES_OF_VALUES;
    const bool has_own_rule = rules || variable->excluded;
    const VariableSet ordered = lesser_columns(description, index) | greater_columns(description, index);
    const bool is_exact = rules & (RULE_PERMUTATION | RULE_PARENTS);
    Text conflict = NULL;
    if (has_own_rule && variable->letters) {
        conflict = "its letters";
    } else if (has_own_rule && (pair || lesser_columns(description, index) || (is_exact && ordered))) {
        conflict = "its relation to another number of its line";
    } else if ((rules & RULE_PARENTS && rules != RULE_PARENTS) || (is_exact && variable->excluded)) {
        conflict = "its other rules";
    } else if ((is_exact || variable->ends) && !is_in_every_line(description, index)) {
        conflict = "an alternative that lacks it";
    } else if (variable->length && (variable->length->uses & ~description->singles) &&
               (is_exact || variable->ends)) {
        conflict = "a length that changes from line to line";
    }
    if (conflict) {
        return FAIL_HERE(variable->rule_place, error, "this rule of %s cannot be combined with %s",
                         variable->name, conflict);
    }
    if (pair && (ordered & ~(only_variable(pair->first) | only_variable(pair->second)))) {
        return FAIL_HERE(pair->place, error,
                         "%s of this pair cannot be compared with a third number of its line",
                         variable->name);
    }
    if (pair && pair->rules != RULE_DIFFERENT && !is_in_every_line(description, index)) {
        return FAIL_HERE(pair->place, error, "this rule needs %s in every alternative", variable->name);
    }
    return true;
}

/* It is null if the input has no single number. */
static const Expression *first_single(Description *description) {
    FOR_EACH_VARIABLE (index, description) {
        if (has_variable(description->singles, index) && index != description->cases) {
            return expression_variable(description->pool, index);
        }
    }
    return NULL;
}

/* What is said of one end of an edge holds for the other. With nothing said, there are N vertices. */
static void default_vertices(Description *description, const Pair *pair) {
    Variable *first = &description->variables[pair->first];
    Variable *second = &description->variables[pair->second];
    first->low = first->low ? first->low : second->low;
    first->low = first->low ? first->low : CONSTANT(1);
    second->low = second->low ? second->low : first->low;
    second->high = second->high ? second->high : first->high;
    const Expression *vertices = first_single(description);
    if (!second->high && vertices) {
        second->high = OF(vertices, PLUS, OFFSET(first->low, -1));
    }
    first->high = first->high ? first->high : second->high;
}

static void default_bounds(Description *description, int32_t index) {
    Variable *variable = &description->variables[index];
    if (variable->role == ROLE_SINGLE) {
        const bool counts = (variable->rules & RULE_LENGTH) || index == description->cases;
        if (!variable->is_bounded_below || counts) {
            const Wide least = variable->is_bounded_below && index != description->cases ? 0 : 1;
            const Condition condition = {CONSTANT(least), expression_variable(description->pool, index),
                                         .place = variable->place, .otherwise = ""};
            g_array_prepend_val(description->conditions, condition);
        }
        return;
    }
    if (!variable->low && !lesser_columns(description, index)) {
        variable->low = CONSTANT(1);
    }
    if (!variable->high && (variable->rules & RULE_LENGTH) && !greater_columns(description, index)) {
        variable->high = CONSTANT(1);
    }
    if (variable->rules & (RULE_PERMUTATION | RULE_PARENTS)) {
        const Expression *last = OF(most_values(description, variable), PLUS, OFFSET(variable->low, -1));
        if (variable->high) {
            add_condition(description, last, variable->high, variable->rule_place,
                          text_format("the upper bound of %s is too low for this rule", variable->name));
        }
        variable->high = last;
    }
}

/* With L <= R <= N, the bound N holds for L too. */
static void pass_bounds_along_orders(Description *description) {
    const Expression *lows[MAX_VARIABLES];
    const Expression *highs[MAX_VARIABLES];
    FOR_EACH_VARIABLE (index, description) {
        lows[index] = description->variables[index].low;
        highs[index] = description->variables[index].high;
    }
    FOR_EACH_VARIABLE (greater, description) {
        FOR_EACH_VARIABLE (lesser, description) {
            Variable *above = &description->variables[greater];
            Variable *below = &description->variables[lesser];
            const int32_t gap = above->exceeds[lesser];
            if (gap != UNORDERED && lows[lesser]) {
                const Expression *low = OFFSET(lows[lesser], gap);
                above->low = above->low ? OF(above->low, GREATEST, low) : low;
            }
            if (gap != UNORDERED && highs[greater]) {
                const Expression *high = OFFSET(highs[greater], -gap);
                below->high = below->high ? OF(below->high, LEAST, high) : high;
            }
        }
    }
}

static void require_room(Description *description, const Variable *variable) {
    const Expression *count = most_values(description, variable);
    if (variable->role == ROLE_LIST) {
        const bool is_column = count != variable->length;
        const Expression *shortest =
            is_column ? description->variables[variable->length->variable].low : variable->length;
        add_condition(description, CONSTANT(0), shortest, variable->place,
                      text_format("the length of %s is negative", variable->name));
    }
    const Expression *room = span(description, variable->low, variable->high);
    if (variable->excluded) {
        room = OF(room, MINUS, overlap(description, variable, variable->excluded, variable->excluded));
    }
    add_condition(description, OF(count, LEAST, CONSTANT(1)), room, variable->place,
                  text_format("the bounds of %s leave it no value; a lower bound is 1 unless it is given",
                              variable->name));
    if (variable->rules & RULE_DISTINCT) {
        add_condition(description, count, room, variable->rule_place,
                      text_format("the bounds of %s leave too few distinct values", variable->name));
    }
}

static void require_equal(Description *description, const Expression *a, const Expression *b, Place place,
                          Text otherwise) {
    add_condition(description, a, b, place, otherwise);
    add_condition(description, b, a, place, otherwise);
}

/* How many different pairs there are, if `vertices` is the size of the range that both columns share. */
static const Expression *pair_count(Description *description, const Pair *pair, const Expression *vertices) {
    const Variable *first = &description->variables[pair->first];
    const Variable *second = &description->variables[pair->second];
    const bool different = pair->rules & RULE_DIFFERENT;
    if (pair_gap(description, pair) != UNORDERED || (pair->rules & (RULE_SIMPLE | RULE_ACYCLIC))) {
        return OF(OF(vertices, TIMES, OFFSET(vertices, different ? -1 : 1)), DIVIDED_BY, CONSTANT(2));
    }
    const Expression *all =
        OF(span(description, first->low, first->high), TIMES, span(description, second->low, second->high));
    return different ? OF(all, MINUS, overlap(description, first, second->low, second->high)) : all;
}

static void require_pairs(Description *description, const Pair *pair) {
    const Variable *first = &description->variables[pair->first];
    const Variable *second = &description->variables[pair->second];
    const Expression *count = block_of(description, first)->count;
    const Expression *vertices = span(description, first->low, second->high);
    const int32_t gap = pair_gap(description, pair);
    if (gap != UNORDERED || (pair->rules & RULE_GRAPH)) {
        const Text unlike =
            text_format("this rule needs %s and %s to have one range", first->name, second->name);
        require_equal(description, OFFSET(first->low, MAX(gap, 0)), second->low, pair->place, unlike);
        require_equal(description, OFFSET(first->high, MAX(gap, 0)), second->high, pair->place, unlike);
    }
    if (pair->rules & RULE_TREE) {
        require_equal(description, OFFSET(vertices, -1), count, pair->place,
                      "a tree of N vertices has N-1 edges, which this number of lines never is");
        if (count->variable != NO_VARIABLE && !has_variable(vertices->uses, count->variable)) {
            description->variables[count->variable].is_determined = true;
        }
    } else if (pair->rules & RULE_CONNECTED) {
        add_condition(description, OFFSET(vertices, -1), count, pair->place,
                      "a connected graph of N vertices needs N-1 edges, and there are always fewer");
    }
    add_condition(description, pair->rules & RULE_DISTINCT ? count : OF(count, LEAST, CONSTANT(1)),
                  pair_count(description, pair, vertices), pair->place,
                  "there are always more lines than such pairs");
}

bool derive_conditions(Description *description, GError **error) {
    if (!close_orders(description, error)) {
        return false;
    }
    arrange_pairs(description);
    FOR_EACH_VARIABLE (index, description) {
        if (!check_combination(description, index, error)) {
            return false;
        }
    }
    FOR_EACH (const Pair, pair, description->pairs) {
        if (pair->rules & RULE_GRAPH) {
            default_vertices(description, pair);
        }
    }
    FOR_EACH_VARIABLE (index, description) {
        default_bounds(description, index);
    }
    pass_bounds_along_orders(description);
    FOR_EACH_VARIABLE (index, description) {
        const Variable *variable = &description->variables[index];
        if (variable->role != ROLE_SINGLE && !variable->high) {
            return FAIL_HERE(variable->place, error,
                             "%s has no upper bound; add one such as %s <= 1000, or %s: letters a-z",
                             variable->name, variable->name, variable->name);
        }
    }
    FOR_EACH (const Block, block, description->blocks) {
        add_condition(description, CONSTANT(0), block->count, block->place,
                      "this number of lines is negative");
    }
    FOR_EACH_VARIABLE (index, description) {
        if (description->variables[index].role != ROLE_SINGLE) {
            require_room(description, &description->variables[index]);
        }
    }
    FOR_EACH (const Pair, pair, description->pairs) {
        require_pairs(description, pair);
    }
    return true;
}
