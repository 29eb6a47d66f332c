#include "bench/problem/description/expression.h"

#include <math.h>

#define WIDE_LIMIT ((Wide)1 << 120)

static Wide product(Wide a, Wide b) {
    if (fabs((double)a * (double)b) >= (double)WIDE_LIMIT) {
        return (a < 0) == (b < 0) ? WIDE_LIMIT : -WIDE_LIMIT;
    }
    return a * b;
}

static Wide power(Wide base, Wide exponent) {
    Wide result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) {
            result = product(result, base);
        }
        base = product(base, base);
    }
    return result;
}

static Wide apply(Wide a, Operation operation, Wide b) {
    switch (operation) {
    case PLUS:
        return CLAMP(a + b, -WIDE_LIMIT, WIDE_LIMIT);
    case MINUS:
        return CLAMP(a - b, -WIDE_LIMIT, WIDE_LIMIT);
    case TIMES:
        return product(a, b);
    case DIVIDED_BY:
        return a / b - (a % b < 0 ? 1 : 0);
    case POWER:
        return power(a, b);
    case LEAST:
        return MIN(a, b);
    default:
        return MAX(a, b);
    }
}

static const Expression *keep(GPtrArray *pool, Expression expression) {
    Expression *kept = g_memdup2(&expression, sizeof expression);
    g_ptr_array_add(pool, kept);
    return kept;
}

const Expression *expression_number(GPtrArray *pool, Wide number) {
    return keep(pool,
                (Expression){.operation = NUMBER, .number = number, .variable = NO_VARIABLE, .cost = 1});
}

const Expression *expression_variable(GPtrArray *pool, int32_t variable) {
    return keep(pool,
                (Expression){
                    .operation = VARIABLE, .variable = variable, .uses = only_variable(variable), .cost = 1});
}

const Expression *expression_of(GPtrArray *pool, const Expression *left, Operation operation,
                                const Expression *right) {
    if (left->operation == NUMBER && right->operation == NUMBER) {
        return expression_number(pool, apply(left->number, operation, right->number));
    }
    return keep(pool, (Expression){.operation = operation,
                                   .variable = NO_VARIABLE,
                                   .left = left,
                                   .right = right,
                                   .uses = left->uses | right->uses,
                                   .cost = left->cost + right->cost + 1});
}

const Expression *expression_plus(GPtrArray *pool, const Expression *expression, Wide number) {
    return number == 0 ? expression : expression_of(pool, expression, PLUS, expression_number(pool, number));
}

Wide expression_value(const Expression *expression, const int64_t *values) {
    if (expression->operation == NUMBER) {
        return expression->number;
    }
    if (expression->operation == VARIABLE) {
        return values[expression->variable];
    }
    return apply(expression_value(expression->left, values), expression->operation,
                 expression_value(expression->right, values));
}

Interval expression_range(const Expression *expression, const Interval *ranges) {
    if (expression->operation == NUMBER) {
        return (Interval){expression->number, expression->number};
    }
    if (expression->operation == VARIABLE) {
        return ranges[expression->variable];
    }
    const Operation operation = expression->operation;
    const Interval a = expression_range(expression->left, ranges);
    const Interval b = expression_range(expression->right, ranges);
    if (operation == POWER && a.low < 0 && (a.low < a.high || b.low < b.high)) {
        return (Interval){-WIDE_LIMIT, WIDE_LIMIT};
    }
    /* Every other operation is least and greatest at the ends of its operands' ranges. */
    const Wide corners[] = {apply(a.low, operation, b.low), apply(a.low, operation, b.high),
                            apply(a.high, operation, b.low), apply(a.high, operation, b.high)};
    Interval range = {corners[0], corners[0]};
    FOR_EACH_OF (const Wide, corner, corners, G_N_ELEMENTS(corners)) {
        range = (Interval){MIN(range.low, *corner), MAX(range.high, *corner)};
    }
    return range;
}
