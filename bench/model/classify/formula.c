#include "bench/model/classify/formula.h"

#include "bench/model/stats/least_squares.h"

/* From this size on, a library's special paths for small sizes no longer show. */
enum { SETTLED_N = 32 };
/* The smaller sizes are left out only if that leaves one for each term that a formula can have. */
enum { FEWEST_SETTLED_SIZES = MOST_TERMS };
/* A test means more the further it reaches, and over this factor in N a missing term has room to show. */
enum { TESTED_SPAN = 4 };

double formula_at(const Formula *formula, const ProfileSize *size) {
    const double bits = log2((double)size->n);
    const double factors[] = {[TIMES_ONE] = 1,
                              [TIMES_LOG] = bits,
                              [TIMES_FLOOR_LOG] = floor(bits),
                              [TIMES_CEIL_LOG] = ceil(bits),
                              [TIMES_WORK] = (double)size->nodes};
    double sum = 0;
    FOR_EACH_OF (const Term, term, formula->terms, formula->count) {
        sum += term->coefficient * pow((double)size->n, term->degree) * factors[term->factor];
    }
    return sum;
}

/* Larger sizes may miss by more instructions, but they must still decide the leading coefficient. All sizes
 * far below the settled ones count alike, so that the very smallest does not decide the fit. */
static double weight_of(const Formula *formula, const ProfileSize *size) {
    if (formula->terms[0].factor == TIMES_WORK) {
        return 1 / (double)size->nodes;
    }
    return pow(fmax((double)size->n, SETTLED_N / 2.0), -2);
}

static void fit_coefficients(Formula *formula, const ProfileSize *sizes, size_t count) {
    const size_t constant = formula->count - 1;
    LeastSquares sums = {.predictors = constant};
    FOR_EACH_OF (const ProfileSize, size, sizes, count) {
        double values[MAX_PREDICTORS];
        for (size_t i = 0; i < constant; i++) {
            Formula alone = {.terms = {formula->terms[i]}, .count = 1};
            alone.terms[0].coefficient = 1;
            values[i] = formula_at(&alone, size);
        }
        least_squares_add(&sums, values, size->total, weight_of(formula, size));
    }
    const LinearFit fit = least_squares_solve(&sums);
    for (size_t i = 0; i < constant; i++) {
        formula->terms[i].coefficient = fit.coefficients[i];
    }
    formula->terms[constant].coefficient = fit.constant;
}

/* The sizes within TESTED_SPAN of the largest are left for the test, if the fit then still has settled sizes
 * up to twice the first. Otherwise the largest size alone is left out. */
static size_t sizes_to_fit(const ProfileSize *sizes, size_t count, size_t terms) {
    size_t small = 0;
    while (small < count - 1 && sizes[small].n <= sizes[count - 1].n / TESTED_SPAN) {
        small++;
    }
    const bool enough = small > terms && sizes[small - 1].n >= (int64_t)2 * SETTLED_N;
    return enough ? small : count - 1;
}

/* An error is a share of what the total has gained over `start_up`, which any formula gets right. */
static TestedFormula fit_and_test(Formula formula, const ProfileSize *sizes, size_t count, double start_up) {
    if (count <= formula.count) {
        return (TestedFormula){.miss = INFINITY};
    }
    const size_t fitted = sizes_to_fit(sizes, count, formula.count);
    fit_coefficients(&formula, sizes, fitted);
    if (!(formula.terms[0].coefficient > 0)) {
        return (TestedFormula){.miss = INFINITY};
    }
    TestedFormula tested = {
        .formula = formula, .fitted_n = sizes[fitted - 1].n, .tested_n = sizes[count - 1].n};
    for (size_t i = fitted; i < count; i++) {
        const double error = formula_at(&formula, &sizes[i]) - sizes[i].total;
        tested.miss = fmax(tested.miss, fabs(error / (sizes[i].total - start_up)));
    }
    return tested;
}

static Formula terms_from(int32_t degree, TermFactor factor) {
    Formula formula = {.terms = {{.degree = degree, .factor = factor}}, .count = 1};
    /* Where there is no room for all lower terms, those next to the constant are left out. */
    for (int32_t lower = factor == TIMES_ONE ? degree - 1 : degree;
         lower > 0 && formula.count < MOST_TERMS - 1; lower--) {
        formula.terms[formula.count++] = (Term){.degree = lower, .factor = TIMES_ONE};
    }
    formula.terms[formula.count++] = (Term){.degree = 0, .factor = TIMES_ONE};
    return formula;
}

TestedFormula power_formula(const ProfileSize *sizes, size_t count, int32_t degree, bool logarithm) {
    size_t first = 0;
    while (first < count && sizes[first].n < SETTLED_N) {
        first++;
    }
    if (count - first < FEWEST_SETTLED_SIZES) {
        first = 0;
    }
    TestedFormula best = {.miss = INFINITY};
    for (TermFactor factor = TIMES_ONE; factor <= TIMES_CEIL_LOG; factor++) {
        if (logarithm == (factor == TIMES_ONE)) {
            continue;
        }
        const TestedFormula tested =
            fit_and_test(terms_from(degree, factor), sizes + first, count - first, sizes[0].total);
        if (tested.miss < best.miss) {
            best = tested;
        }
    }
    return best;
}

static int compare_work(const void *one, const void *other) {
    return COMPARE(((const ProfileSize *)one)->nodes, ((const ProfileSize *)other)->nodes);
}

TestedFormula work_formula(const ProfileSize *sizes, size_t count, int32_t input_degree) {
    g_autoptr(GArray) by_work = g_array_append_vals(ARRAY_OF(ProfileSize), sizes, (guint)count);
    g_array_sort(by_work, compare_work);
    if (AT(ProfileSize, by_work, 0).nodes <= 0) {
        return (TestedFormula){.miss = INFINITY};
    }
    const Formula formula = {.terms = {{.factor = TIMES_WORK}, {.degree = input_degree}, {.degree = 0}},
                             .count = 3};
    return fit_and_test(formula, ITEMS(const ProfileSize, by_work), count, sizes[0].total);
}
