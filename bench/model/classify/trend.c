#include "bench/model/classify/trend.h"

#include "bench/model/classify/power.h"
#include "bench/model/stats/least_squares.h"

/* A real logarithm comes with a lower term that thins it out, but to no less than this. */
#define LEAST_LOGARITHM 0.35
/* A negative lower term steepens it. A square root would be over three logarithms. */
#define MOST_LOGARITHM 2.3
/* A logarithm adds 5% or more to the cost of a unit in each doubling. */
#define SETTLED_MARGIN 0.03
/* Less than a doubling of N can double a container, and a little more. */
#define MOST_STEP 2.1
/* The larger sizes span this factor, and at least this power of the largest. */
enum { LATE_SPAN = 16 };
#define LATE_EXPONENT (2.0 / 3)
/* Library sorts work in another way on fewer values. A wide range has three sizes in each half. */
enum { FIRST_WIDE_N = 64, FEWEST_WIDE_SIZES = 5, LEAST_WIDE_SPAN = 15 };

/* What a unit of the power has cost since the smallest size. A constant has only one unit. */
static double unit_cost(const Curve *curve, const Complexity *power, size_t size) {
    const double units = class_at(power, curve_n(curve, size)) - class_at(power, curve_n(curve, 0));
    return units > 0 ? curve_rise(curve, size) / units : curve->counts[size];
}

/* The power of log N as which the cost of a unit grows from one place to the other. */
static double logarithms_between(const Curve *curve, const Complexity *power, size_t first, size_t last) {
    if (unit_cost(curve, power, last) <= 0) {
        return -INFINITY;
    }
    LeastSquares sums = {.predictors = 1};
    for (size_t i = first; i <= last; i++) {
        const double cost = unit_cost(curve, power, i);
        if (cost <= 0) {
            return INFINITY;
        }
        const double x = log(log2(curve_n(curve, i)));
        least_squares_add(&sums, &x, log(cost), 1);
    }
    return last > first ? least_squares_solve(&sums).coefficients[0] : INFINITY;
}

static double logarithms_beyond(const Curve *curve, const Complexity *power) {
    const size_t top = curve_top(curve);
    const double top_n = curve_n(curve, top);
    return logarithms_between(curve, power,
                              place_from(curve, fmin(top_n / LATE_SPAN, pow(top_n, LATE_EXPONENT))), top);
}

static bool has_settled_at(const Curve *curve, const Complexity *power, size_t size) {
    if (size < 3) {
        return false;
    }
    if (class_is_constant(power)) {
        return fabs(curve->counts[size] - curve->counts[size - 2]) <= SETTLED_MARGIN * curve->counts[size];
    }
    const double last = price_between(curve, power, size - 1, size);
    return fabs(last - price_between(curve, power, size - 2, size - 1)) <= SETTLED_MARGIN * fabs(last);
}

/* Each further unit of `power` costs the same once a buffer is full, or once all numbers are too large for
 * Python's table of small ones. A container that doubles shows that only where the sizes double too. */
static bool has_settled(const Curve *curve, const Complexity *power) {
    const size_t top = curve_top(curve);
    return has_settled_at(curve, power, top) ||
           (top > 0 && curve_n(curve, top) < 2 * curve_n(curve, top - 1) &&
            curve->counts[top] < MOST_STEP * curve->counts[top - 1] && has_settled_at(curve, power, top - 1));
}

static double exponent_of_step(const Curve *curve, size_t size) {
    return log(curve->counts[size] / curve->counts[size - 1]) /
           log(curve_n(curve, size) / curve_n(curve, size - 1));
}

bool is_cut_by_bound(const Curve *curve, int32_t *degree) {
    Curve negated = *curve;
    FOR_EACH_OF (double, count, negated.counts, negated.count) {
        *count = -*count;
    }
    int32_t highest = 0;
    if (!is_exact_polynomial(curve, &highest) && !is_exact_polynomial(&negated, &highest)) {
        return false;
    }
    const size_t top = curve_top(curve);
    const double early = exponent_of_step(curve, top / 2);
    const double late = exponent_of_step(curve, top);
    *degree = (int32_t)fmin(fmax(round(early), ceil(fmax(late, 0))), highest);
    return late < early && *degree < highest;
}

bool falls_behind(const Curve *curve, const Complexity *power) {
    return logarithms_beyond(curve, power) < -LEAST_LOGARITHM;
}

bool keeps_within(const Curve *curve, const Complexity *power) {
    return has_settled(curve, power) || logarithms_beyond(curve, power) < LEAST_LOGARITHM;
}

/* The logarithms that a curve gains in each half of a range. Both are 0 if the range is too short. */
typedef struct {
    double early, late;
} Halves;

static Halves halves_from(const Curve *curve, const Complexity *power, size_t first) {
    if (first + FEWEST_WIDE_SIZES > curve->count) {
        return (Halves){0};
    }
    const size_t top = curve_top(curve);
    const size_t middle = (first + top) / 2;
    return (Halves){.early = logarithms_between(curve, power, first, middle),
                    .late = logarithms_between(curve, power, middle, top)};
}

static size_t first_wide_size(const Curve *curve) {
    return place_from(curve, fmax(FIRST_WIDE_N, 2 * curve_n(curve, 0)));
}

bool outgrows_steadily(const Curve *curve, const Complexity *power, double most) {
    const size_t first =
        MIN(first_wide_size(curve), MAX(curve->count, FEWEST_WIDE_SIZES + 1) - FEWEST_WIDE_SIZES);
    const Halves halves = halves_from(curve, power, first);
    return isfinite(halves.early) && fmin(halves.early, halves.late) >= LEAST_LOGARITHM &&
           fmax(halves.early, halves.late) <= most;
}

bool outgrows_like_a_sort(const Curve *curve, const Complexity *power) {
    const Halves halves = halves_from(curve, power, first_wide_size(curve));
    return isfinite(halves.early) && fmin(halves.early, halves.late) >= 1 && halves.late <= STEEPEST_SORT;
}

bool gains_a_logarithm(const Curve *curve, const Complexity *power) {
    const size_t first = first_wide_size(curve);
    const Halves halves = halves_from(curve, power, first);
    return fmin(halves.early, halves.late) >= LEAST_LOGARITHM &&
           fmax(halves.early, halves.late) <= MOST_LOGARITHM &&
           curve_n(curve, curve_top(curve)) >= LEAST_WIDE_SPAN * curve_n(curve, first);
}
