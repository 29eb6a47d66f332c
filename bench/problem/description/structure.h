/* What a description consists of. Only the files of this folder see it.
 *
 * In "N M; A[N]; M lines: L R" there are three blocks of lines. N and M are single numbers, A is a list, and
 * L and R are columns. A word such as S is a list of letters, whose length is a variable that is not printed.
 */
#pragma once

#include "bench/problem/description/description.h"
#include "bench/problem/description/tokens.h"

typedef enum { ROLE_SINGLE, ROLE_COLUMN, ROLE_LIST } Role;

typedef enum {
    RULE_DISTINCT = 1 << 0,
    RULE_SORTED = 1 << 1,
    RULE_PERMUTATION = 1 << 2,
    RULE_PARENTS = 1 << 3,
    RULE_VALUE = 1 << 4,       /* This single number is no size. */
    RULE_LINE_NUMBER = 1 << 5, /* This column is the i of A[i]. */
    RULE_CHOICE = 1 << 6,      /* This column says which alternative each line is, from 0. */
    RULE_LENGTH = 1 << 7,      /* It is the length of a word. */
    /* The rest are about a pair of columns. */
    RULE_DIFFERENT = 1 << 8,
    RULE_GRAPH = 1 << 9,
    RULE_CONNECTED = 1 << 10,
    RULE_TREE = 1 << 11,
    RULE_SIMPLE = 1 << 12,
    RULE_ACYCLIC = 1 << 13,
} Rule;

enum { UNORDERED = -1 };

typedef struct {
    Text name;
    Place place, rule_place;
    Role role;
    guint block;
    uint32_t rules;
    const Expression *length; /* Of a list. It is a column of its line, or uses only single numbers. */
    /* The bounds of a column or a list use only single numbers. Those of a single number are conditions. */
    const Expression *low, *high, *excluded;
    /* This column exceeds each other column of its line by at least so much, or it is UNORDERED. */
    int32_t exceeds[MAX_VARIABLES];
    Text letters;   /* The values are places in this text. It is null for numbers. */
    char ends;      /* The first and the last cell are this letter, unless it is 0. */
    bool has_route; /* A way of that letter joins them. */
    int32_t scale;  /* The size that has the same upper bound and counts nothing, as a knapsack's capacity. */
    bool is_bounded_below, has_constant_bound, is_determined; /* These are about a single number. */
} Variable;

/* Two columns with a rule about both. If they are ordered, the first is the lesser. */
typedef struct {
    int32_t first, second;
    uint32_t rules;
    Place place;
} Pair;

/* A fixed word, or else a variable. */
typedef struct {
    Text word;
    int32_t variable;
} Item;

typedef struct {
    GArray *items; /* Of Item. */
    VariableSet variables;
} Alternative;

typedef struct {
    const Expression *count;
    GArray *alternatives; /* Of Alternative. */
    int32_t choice;       /* It is NO_VARIABLE if there is only one alternative. */
    Place place;
} Block;

/* The single numbers must keep left <= right, or else left != right. */
typedef struct {
    const Expression *left, *right;
    bool unequal;
    Place place;
    Text otherwise; /* The message if no input can keep it. */
} Condition;

struct Description {
    Text text;
    GPtrArray *pool; /* It owns the expressions. */
    Variable variables[MAX_VARIABLES];
    int32_t variable_count;
    GArray *blocks;     /* Of Block: the lines of one test case. */
    GArray *pairs;      /* Of Pair. */
    GArray *conditions; /* Of Condition. */
    int32_t cases;      /* The number of test cases, which is the first line. It may be NO_VARIABLE. */
    VariableSet singles;
    VariableSet summed;             /* The single numbers whose sum over the test cases is bounded. */
    Interval ranges[MAX_VARIABLES]; /* No single number is ever outside its range. */
    int64_t example[MAX_VARIABLES]; /* These values of the single numbers are legal. */
    int32_t sizes[MAX_NAMED_SIZES];
    size_t size_count;
};

#define FOR_EACH_VARIABLE(index, description)                                                                \
    for (int32_t index = 0; index < (description)->variable_count; index++)

static inline const Block *block_of(const Description *description, const Variable *variable) {
    return &AT(const Block, description->blocks, variable->block);
}

/* It is null if the variable is in no pair. */
static inline Pair *pair_of(const Description *description, int32_t variable) {
    FOR_EACH (Pair, pair, description->pairs) {
        if (pair->first == variable || pair->second == variable) {
            return pair;
        }
    }
    return NULL;
}

/* By how much the second of the pair exceeds the first, or UNORDERED. */
static inline int32_t pair_gap(const Description *description, const Pair *pair) {
    return description->variables[pair->second].exceeds[pair->first];
}

/* The columns that this one is at least as large as. */
static inline VariableSet lesser_columns(const Description *description, int32_t column) {
    VariableSet lesser = 0;
    FOR_EACH_VARIABLE (other, description) {
        lesser |= description->variables[column].exceeds[other] == UNORDERED ? 0 : only_variable(other);
    }
    return lesser;
}

static inline VariableSet greater_columns(const Description *description, int32_t column) {
    VariableSet greater = 0;
    FOR_EACH_VARIABLE (other, description) {
        greater |= description->variables[other].exceeds[column] == UNORDERED ? 0 : only_variable(other);
    }
    return greater;
}

/* The most values that a column has, or a list on one line. It uses only single numbers. */
static inline const Expression *most_values(const Description *description, const Variable *variable) {
    if (variable->role != ROLE_LIST) {
        return block_of(description, variable)->count;
    }
    const bool is_column = (variable->length->uses & ~description->singles) != 0;
    return is_column ? description->variables[variable->length->variable].high : variable->length;
}

static inline void add_condition(Description *description, const Expression *lesser,
                                 const Expression *greater, Place place, Text otherwise) {
    PUSH(Condition, description->conditions,
         {.left = lesser, .right = greater, .place = place, .otherwise = otherwise});
}
