#include "bench/analyze/complexity.h"

enum {
    SETTLED_N = 32, /* from here on, a library's paths for small sizes no longer show */
    FEWEST_SETTLED = 6,
    LARGE_N = 64,
    LEAST_NODES = 5000,
    WINS = 8,   /* a formula with more terms must fit this many times better, */
    DOUBTS = 3, /* and if it fits this much better, the degree is not told */
};
#define LEAST_COEFFICIENT 0.1 /* of a further loop, however lean */
#define EXACT_MISS 0.0002     /* nothing can improve on this */
#define CLOSE_MISS 0.01
#define ROUGH_MISS 0.15
#define SCATTER 1.5 /* between random boards */
#define LEAST_FACTOR 1.4

/* The measured points, and what each is above the smallest. */
typedef struct {
    GArray *points;
    double base;
} Counted;

static double net_of(const Counted *counted, const Point *point) {
    return point->value.value - counted->base;
}

/* Fits all but the largest sizes, and tests the formula on those. A quarter of the largest N is the most that
 * is fitted, if that leaves enough. */
static Complexity tested(const Counted *counted, Formula formula, const double *scales) {
    const Point *points = ITEMS(const Point, counted->points);
    const size_t count = counted->points->len;
    size_t fitted = 0;
    while (4 * points[fitted].n <= points[count - 1].n && fitted < count - 1) {
        fitted++;
    }
    fitted = fitted > formula.count && points[fitted - 1].n >= LARGE_N ? fitted : count - 1;
    formula_fit(&formula, points, scales, fitted);
    const Term *leading = formula.terms;
    Complexity found = {.kind = CLASS_POWER,
                        .basis = BASIS_INSTRUCTIONS,
                        .degree = leading->degree,
                        .logarithm = leading->factor != TIMES_ONE,
                        .formula = formula,
                        .fitted_n = points[fitted - 1].n,
                        .tested_n = points[count - 1].n,
                        .miss = leading->coefficient > 0 && fitted >= formula.count ? 0 : INFINITY};
    for (size_t i = fitted; i < count; i++) {
        found.miss = fmax(found.miss, fabs((formula_at(&formula, &points[i]) - points[i].value.value) /
                                           net_of(counted, &points[i])));
    }
    return found;
}

typedef struct {
    Complexity complexity;
    double residual; /* of the fit to all sizes */
    int32_t rank;    /* the number of terms that its class allows */

} Candidate;

static void add_candidate(GArray *candidates, const Counted *counted, int32_t degree, TermFactor factor) {
    Formula formula = {{{degree, factor, 0}}, 1};
    /* A high degree keeps its three leading terms, and those of reading the board. */
    for (int32_t lower = factor == TIMES_ONE ? degree - 1 : degree; lower >= 0; lower--) {
        if (degree <= 4 || lower >= degree - 2 || lower == 2 || lower == 0) {
            formula.terms[formula.count++] = (Term){lower, TIMES_ONE, 0};
        }
    }
    g_autoptr(GArray) scales = ARRAY_OF(double);
    FOR_EACH (const Point, point, counted->points) {
        PUSH(double, scales, MAX(point->n, SETTLED_N / 2));
    }
    if (counted->points->len >= formula.count + 2) {
        const double residual =
            formula_fit(&formula, ITEMS(const Point, counted->points), ITEMS(double, scales), scales->len);
        const Complexity found = tested(counted, formula, ITEMS(double, scales));
        PUSH_IF(formula.terms[0].coefficient > 0 && isfinite(residual), Candidate, candidates,
                {found, residual, degree + 1 + (factor != TIMES_ONE)});
    }
}

static bool is_further_loop(const Complexity *complexity) {
    return !complexity->logarithm && complexity->formula.terms[0].coefficient >= LEAST_COEFFICIENT;
}

/* The candidates come with the fewest terms first. The result is coarse if the best has a rival. */
static Complexity best_polynomial(const Counted *counted) {
    g_autoptr(GArray) candidates = ARRAY_OF(Candidate);
    for (int32_t degree = 2; degree <= MAX_DEGREE; degree++) {
        for (TermFactor factor = TIMES_ONE; factor <= (degree == 2 ? TIMES_CEIL_LOG : TIMES_ONE); factor++) {
            add_candidate(candidates, counted, degree, factor);
        }
    }
    const Candidate *best = ITEMS(const Candidate, candidates);
    FOR_EACH (const Candidate, next, candidates) {
        const bool longer = next->rank > best->rank;
        best = next->residual * (longer ? WINS : 1) < best->residual &&
                       !(longer && best->complexity.miss < EXACT_MISS)
                   ? next
                   : best;
    }
    if (candidates->len == 0 || !(best->complexity.miss <= ROUGH_MISS)) {
        return (Complexity){0};
    }
    /* With few sizes to spare, a residual can be small by luck. */
    const double lead = counted->points->len >= best->complexity.formula.count + 4 ? DOUBTS + 1 : 2 * WINS;
    bool doubted = best->complexity.miss > CLOSE_MISS;
    FOR_EACH (const Candidate, rival, candidates) {
        const bool longer = rival->rank > best->rank;
        doubted = doubted ||
                  (!classes_agree(&rival->complexity, &best->complexity) &&
                   (longer ? rival->residual * DOUBTS < best->residual &&
                                 best->complexity.miss >= EXACT_MISS && is_further_loop(&rival->complexity)
                           : rival->residual < lead * best->residual));
    }
    return doubted ? (Complexity){.kind = CLASS_POLYNOMIAL, .basis = BASIS_INSTRUCTIONS} : best->complexity;
}

static int compare_work(const void *a, const void *b) {
    return COMPARE(((const Point *)a)->work, ((const Point *)b)->work);
}

/* The count is mostly so much a node, and that predicts the largest search. */
static Complexity by_nodes(const Counted *by_size, bool scattered) {
    g_autoptr(GArray) points = g_array_copy(by_size->points);
    g_autoptr(GArray) scales = ARRAY_OF(double);
    g_array_sort(points, compare_work);
    FOR_EACH (const Point, point, points) {
        PUSH(double, scales, sqrt(point->work));
    }
    const Point *largest = &LAST(Point, points);
    const Formula formula = {{{0, TIMES_NODES, 0}, {2, TIMES_ONE, 0}, {0, TIMES_ONE, 0}}, 3};
    Complexity found = tested(&(const Counted){points, by_size->base}, formula, ITEMS(double, scales));
    if (!(largest->work >= fmax(LEAST_NODES, 30.0 * largest->n * largest->n) &&
          found.miss <= (scattered ? SCATTER - 1 : ROUGH_MISS) &&
          found.formula.terms[0].coefficient * largest->work > net_of(by_size, largest) / 2)) {
        return (Complexity){0};
    }
    found.formula.count = !scattered && found.miss <= CLOSE_MISS ? formula.count : 0;
    return (Complexity){.kind = CLASS_EXPONENTIAL,
                        .basis = BASIS_INSTRUCTIONS,
                        .follows_nodes = true,
                        .formula = found.formula,
                        .fitted_n = found.fitted_n,
                        .tested_n = found.tested_n,
                        .miss = found.miss};
}

/* The logarithm of the factor per step of N, up to a point. A polynomial's falls like 1/N. */
static double rate_at(const Counted *counted, const Point *point) {
    return log(net_of(counted, point) / net_of(counted, point - 1)) / (point->n - point[-1].n);
}

static bool multiplies_steadily(const Counted *counted) {
    const Point *last = &LAST(Point, counted->points);
    return counted->points->len >= 6 && last->n - last[-3].n >= 5 &&
           fmin(rate_at(counted, last), rate_at(counted, last - 1)) >=
               fmax(log(LEAST_FACTOR), 0.9 * rate_at(counted, last - 2));
}

/* Over the large sizes, the greatest over the least of count / N^degree. NaN if they span too little. */
static double spread_of(const Counted *counted, int32_t degree) {
    double least = INFINITY;
    double most = 0;
    FOR_EACH (const Point, point, counted->points) {
        const double cost = point->n >= LARGE_N ? net_of(counted, point) / pow(point->n, degree) : NAN;
        least = fmin(least, cost);
        most = fmax(most, cost);
    }
    return LAST(Point, counted->points).n >= 4 * LARGE_N ? most / least : NAN;
}

Complexity class_by_counts(const Series *instructions, const Complexity *on_fixed) {
    g_autoptr(GArray) points = ARRAY_OF(Point);
    guint small = 0;
    FOR_EACH (const Point, point, instructions->points) {
        PUSH_IF(is_measured(point), Point, points, *point);
        small += is_measured(point) && point->n < SETTLED_N;
    }
    if (points->len < 4) {
        return (Complexity){0};
    }
    const Counted counted = {points, AT(Point, points, 0).value.value};
    const bool scattered = instructions->random_inputs;
    g_array_remove_range(points, 0, points->len - small >= FEWEST_SETTLED ? small : 0);
    const Complexity polynomial = scattered ? (Complexity){0} : best_polynomial(&counted);
    const Complexity search = by_nodes(&counted, scattered);
    if (polynomial.kind == CLASS_POWER || search.kind == CLASS_EXPONENTIAL) {
        return polynomial.kind == CLASS_POWER ? polynomial : search;
    }
    if (!scattered && multiplies_steadily(&counted)) {
        return (Complexity){.kind = CLASS_EXPONENTIAL, .basis = BASIS_INSTRUCTIONS};
    }
    if (scattered && on_fixed && on_fixed->kind == CLASS_POWER &&
        spread_of(&counted, on_fixed->degree) <= SCATTER) {
        return (Complexity){CLASS_POWER, BASIS_INSTRUCTIONS, on_fixed->degree,
                            .logarithm = on_fixed->logarithm};
    }
    return spread_of(&counted, 2) <= pow(4, MAX_DEGREE - 2)
               ? (Complexity){.kind = CLASS_POLYNOMIAL, .basis = BASIS_INSTRUCTIONS}
               : polynomial;
}
