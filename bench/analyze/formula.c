#include "bench/analyze/formula.h"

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

/* Givens rotations fold one point after another into a triangle. What is left of a point is its residual. */
double formula_fit(Formula *formula, const Point *points, const double *scales, size_t count) {
    const size_t terms = formula->count;
    double triangle[MOST_TERMS][MOST_TERMS + 1] = {{0}};
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        double row[MOST_TERMS + 1];
        for (size_t t = 0; t <= terms; t++) {
            row[t] =
                (t < terms ? term_at(&formula->terms[t], &points[i]) : points[i].value.value) / scales[i];
        }
        for (size_t t = 0; t < terms; t++) {
            const double length = hypot(triangle[t][t], row[t]);
            const double cosine = length > 0 ? triangle[t][t] / length : 1;
            const double sine = length > 0 ? row[t] / length : 0;
            for (size_t k = t; k <= terms; k++) {
                const double kept = cosine * triangle[t][k] + sine * row[k];
                row[k] = cosine * row[k] - sine * triangle[t][k];
                triangle[t][k] = kept;
            }
        }
        squares += row[terms] * row[terms];
    }
    for (size_t t = terms; t-- > 0;) {
        double rest = triangle[t][terms];
        for (size_t k = t + 1; k < terms; k++) {
            rest -= triangle[t][k] * formula->terms[k].coefficient;
        }
        formula->terms[t].coefficient = rest / triangle[t][t];
    }
    return count > terms ? sqrt(squares / (double)(count - terms)) : NAN;
}
