/* Whole-number arithmetic on the variables of a description, such as N*(N-1)/2. */
#pragma once

#include "bench/base/text.h"

enum { MAX_VARIABLES = 40, NO_VARIABLE = -1 };

/* It holds any bound of 64 bits, and the product of two. Arithmetic on it stops at about 10^36. */
typedef __int128 Wide;

/* One bit for each variable. */
typedef uint64_t VariableSet;

static inline VariableSet only_variable(int32_t variable) {
    return UINT64_C(1) << variable;
}

static inline bool has_variable(VariableSet set, int32_t variable) {
    return (set & only_variable(variable)) != 0;
}

/* Both ends belong to it. */
typedef struct {
    Wide low, high;
} Interval;

typedef enum { NUMBER, VARIABLE, PLUS, MINUS, TIMES, DIVIDED_BY, POWER, LEAST, GREATEST } Operation;

typedef struct Expression Expression;
struct Expression {
    Operation operation;
    Wide number;
    int32_t variable; /* It is NO_VARIABLE unless the expression is just that variable. */
    const Expression *left, *right;
    VariableSet uses;
    int64_t cost; /* How many operations it takes to evaluate. */
};

/* `pool` owns the new expressions, and frees them with g_free. */
const Expression *expression_number(GPtrArray *pool, Wide number);
const Expression *expression_variable(GPtrArray *pool, int32_t variable);
/* Two numbers give a number. A divisor must be a positive number, and a quotient is rounded down. */
const Expression *expression_of(GPtrArray *pool, const Expression *left, Operation operation,
                                const Expression *right);
const Expression *expression_plus(GPtrArray *pool, const Expression *expression, Wide number);

/* `values` and `ranges` have an element for each variable. */
Wide expression_value(const Expression *expression, const int64_t *values);
/* It holds every value that the expression can take, and may hold more. */
Interval expression_range(const Expression *expression, const Interval *ranges);
