/* A solution's total of instructions as a sum of terms in N, for citing. */
#pragma once

#include "bench/store/profile.h"

#include <math.h>

/* A loop that halves or doubles takes a whole number of steps, so its logarithm is rounded. The last factor
 * is the known work of the input. */
typedef enum { TIMES_ONE, TIMES_LOG, TIMES_FLOOR_LOG, TIMES_CEIL_LOG, TIMES_WORK } TermFactor;

/* coefficient * N^degree * factor */
typedef struct {
    int32_t degree;
    TermFactor factor;
    double coefficient;
} Term;

enum { MOST_TERMS = 6, MAX_DEGREE = 8 };

typedef struct {
    Term terms[MOST_TERMS]; /* The leading term is the first, and the constant is the last. */
    size_t count;           /* It is 0 if there is no formula. */
} Formula;

/* A formula that was fitted to the smaller sizes, and tested on the larger ones. */
typedef struct {
    Formula formula;
    int64_t fitted_n, tested_n; /* The largest size of each kind. */
    double miss; /* The largest error of the test, as a share. It is infinite if no fit exists. */
} TestedFormula;

double formula_at(const Formula *formula, const ProfileSize *size);

/* The best formula that starts with N^degree, or with N^degree log N. */
TestedFormula power_formula(const ProfileSize *sizes, size_t count, int32_t degree, bool logarithm);
/* a * work + b * N^input_degree + c, whose middle term pays for reading the input. There is no fit unless the
 * work of every size is known. */
TestedFormula work_formula(const ProfileSize *sizes, size_t count, int32_t input_degree);
