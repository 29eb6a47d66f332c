#include "bench/model/stats/line.h"

#include "bench/model/stats/least_squares.h"
#include "bench/model/stats/student.h"

#include <math.h>

static double abscissa(bool exponential, double n) {
    return exponential ? n : log(n);
}

Line line_through(const Dot *dots, size_t count, bool exponential) {
    LeastSquares sums = {.predictors = 1};
    for (size_t i = 0; i < count; i++) {
        const double x = abscissa(exponential, (double)dots[i].n);
        least_squares_add(&sums, &x, log(dots[i].value), 1);
    }
    const LinearFit fit = least_squares_solve(&sums);
    const int32_t degrees = (int32_t)count - 2;
    return (Line){.exponential = exponential,
                  .slope = fit.coefficients[0],
                  .intercept = fit.constant,
                  .margin = degrees > 0 ? student_975(degrees) *
                                              sqrt(fit.squared_error / degrees / sums.products[0][0])
                                        : NAN,
                  .explained_share = fit.explained_share};
}

double line_at(const Line *line, double n) {
    return exp(line->intercept + line->slope * abscissa(line->exponential, n));
}
