#include "bench/analyze/formula.h"
#include "bench/stats/least_squares.h"

static double term_at(const Term *term, const Point *point) {
    const double bits = log2(point->n);
    const double factors[] = {1, bits, floor(bits), ceil(bits), point->work};
    return pow(point->n, term->degree) * factors[term->factor];
}

double formula_at(const Formula *formula, const Point *point) {
    double sum = 0;
    FOR_EACH_OF (const Term, term, formula->terms, formula->count) {
        sum += term->coefficient * term_at(term, point);
    }
    return sum;
}

/* The last term of every formula is its constant. */
double formula_fit(Formula *formula, const Point *points, const double *scales, size_t count) {
    const size_t constant = formula->count - 1;
    LeastSquares sums = {.predictors = constant};
    for (size_t i = 0; i < count; i++) {
        double terms[MAX_PREDICTORS];
        for (size_t term = 0; term < constant; term++) {
            terms[term] = term_at(&formula->terms[term], &points[i]);
        }
        least_squares_add(&sums, terms, points[i].value.value, 1 / (scales[i] * scales[i]));
    }
    const LinearFit fit = least_squares_solve(&sums);
    for (size_t term = 0; term < constant; term++) {
        formula->terms[term].coefficient = fit.coefficients[term];
    }
    formula->terms[constant].coefficient = fit.constant;
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        squares += pow((formula_at(formula, &points[i]) - points[i].value.value) / scales[i], 2);
    }
    return count > formula->count ? sqrt(squares / (double)(count - formula->count)) : NAN;
}
