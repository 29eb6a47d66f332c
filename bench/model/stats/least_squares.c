#include "bench/model/stats/least_squares.h"

#include <math.h>

/* This is Welford's update. Sums of deviations from the running means keep their digits where sums of raw
 * squares would cancel. */
void least_squares_add(LeastSquares *sums, const double *x, double y, double weight) {
    const size_t last = sums->predictors;
    sums->total_weight += weight;
    const double share = weight / sums->total_weight;
    double deviations[MAX_PREDICTORS + 1];
    for (size_t i = 0; i <= last; i++) {
        const double value = i < last ? x[i] : y;
        deviations[i] = value - sums->means[i];
        sums->means[i] += deviations[i] * share;
    }
    for (size_t i = 0; i <= last; i++) {
        for (size_t j = i; j <= last; j++) {
            sums->products[i][j] += deviations[i] * deviations[j] * weight * (1 - share);
        }
    }
}

/* The products are the normal equations. They are symmetric and positive definite, so Gaussian elimination
 * needs only their upper half, and no pivoting. */
static void eliminate(LeastSquares *equations) {
    const size_t last = equations->predictors;
    for (size_t pivot = 0; pivot < last; pivot++) {
        for (size_t row = pivot + 1; row <= last; row++) {
            const double multiple = equations->products[pivot][row] / equations->products[pivot][pivot];
            for (size_t column = row; column <= last; column++) {
                equations->products[row][column] -= multiple * equations->products[pivot][column];
            }
        }
    }
}

LinearFit least_squares_solve(const LeastSquares *sums) {
    const size_t last = sums->predictors;
    LeastSquares equations = *sums;
    eliminate(&equations);
    LinearFit fit = {.constant = sums->means[last], .squared_error = fmax(equations.products[last][last], 0)};
    double explained = 0;
    for (size_t done = 0; done < last; done++) {
        const size_t row = last - 1 - done;
        double rest = equations.products[row][last];
        for (size_t column = row + 1; column < last; column++) {
            rest -= equations.products[row][column] * fit.coefficients[column];
        }
        fit.coefficients[row] = rest / equations.products[row][row];
        fit.constant -= fit.coefficients[row] * sums->means[row];
        explained += fit.coefficients[row] * sums->products[row][last];
    }
    fit.explained_share = explained / sums->products[last][last];
    return fit;
}
