#include "bench/model/classify/explosion.h"

#include "bench/model/stats/least_squares.h"

/* The largest sizes are cut into an earlier and a later stretch. Two steps each even out a count that differs
 * between odd and even N. Three are taken if they exist, since an erratic count can be steep over four steps.
 */
enum { FEWEST_STEPS = 2, MOST_STEPS = 3 };
/* Over a short stretch a polynomial has a steady factor too, so an explosion must be steeper than this power.
 */
enum { PLAUSIBLE_DEGREE = 6 };
/* No power that has a class is this steep, even with its lower terms, so such counts may be as unsteady as
 * they like. */
#define IMPLAUSIBLE_DEGREE (1.5 * MAX_DEGREE)
/* The factor of an exponential grows as N^0 and that of a factorial as N^1, so they are parted halfway. */
#define LEAST_FACTORIAL_EXPONENT 0.5
/* A factor that grows as N² or faster belongs to neither, as with the 2^(N²) subsets of a board. */
#define MOST_FACTORIAL_EXPONENT 2.0
/* A factorial's factor is about N. A much smaller one that still rises is on its way to a limit. */
#define LEAST_FACTORIAL_SHARE (1.0 / 3)
/* Over all sizes, it is about two thirds of the largest N. */
#define LEAST_MEAN_FACTORIAL_SHARE 0.55

/* How a curve grows between two sizes. */
typedef struct {
    double n;      /* The middle of the stretch. */
    double rate;   /* The logarithm of the factor for one step of N. A polynomial's falls like 1 / N. */
    double degree; /* The power of N that would grow as much. */
} Stretch;

static Stretch stretch_of(const Curve *curve, size_t from, size_t to) {
    const bool rises = curve_rise(curve, from) > 0 && curve_rise(curve, to) > 0;
    const double growth = rises ? log(curve_rise(curve, to) / curve_rise(curve, from)) : NAN;
    return (Stretch){.n = (curve_n(curve, from) + curve_n(curve, to)) / 2,
                     .rate = growth / (curve_n(curve, to) - curve_n(curve, from)),
                     .degree = growth / log(curve_n(curve, to) / curve_n(curve, from))};
}

/* Whether every two steps since `from` have at least half the rate. One jump can give a stretch any rate. */
static bool keeps_up_with(const Curve *curve, size_t from, double rate) {
    for (size_t size = from; size + FEWEST_STEPS < curve->count; size++) {
        if (!(stretch_of(curve, size, size + FEWEST_STEPS).rate >= rate / 2)) {
            return false;
        }
    }
    return true;
}

/* Lucky inputs can make the later stretch the steeper one, but hardly every step steeper than the one before.
 */
static bool speeds_up_at_every_step(const Curve *curve, size_t from) {
    for (size_t size = from; size + 2 < curve->count; size++) {
        if (!(stretch_of(curve, size + 1, size + 2).rate > stretch_of(curve, size, size + 1).rate)) {
            return false;
        }
    }
    return true;
}

/* Where the luck of an input decides its cost, two short stretches say little. So the logarithm of the rise
 * is fitted over all sizes. It must follow N better than log N, which a power does not. */
static Complexity class_despite_luck(const Curve *curve) {
    LeastSquares by_n = {.predictors = 1};
    LeastSquares by_logarithm = {.predictors = 1};
    for (size_t size = 1; size < curve->count; size++) {
        const double n = curve_n(curve, size);
        const double logarithm = log(n);
        /* The smallest sizes mostly show what does not depend on N. */
        const double weight = curve_rise(curve, size) / curve->counts[size];
        least_squares_add(&by_n, &n, log(curve_rise(curve, size)), weight);
        least_squares_add(&by_logarithm, &logarithm, log(curve_rise(curve, size)), weight);
    }
    const LinearFit exponential = least_squares_solve(&by_n);
    const LinearFit power = least_squares_solve(&by_logarithm);
    const double top_n = curve_n(curve, curve_top(curve));
    const double factor = exp(exponential.coefficients[0]);
    const bool is_steep =
        exponential.coefficients[0] * top_n > MAX_DEGREE && exponential.squared_error < power.squared_error;
    return is_steep && factor < LEAST_MEAN_FACTORIAL_SHARE * top_n
               ? (Complexity){.kind = CLASS_EXPONENTIAL, .factor = factor}
               : (Complexity){.kind = CLASS_UNKNOWN};
}

Complexity explosive_class(const Curve *curve) {
    const Complexity unknown = {.kind = CLASS_UNKNOWN};
    if (curve->count < 2 * FEWEST_STEPS + 2) {
        return unknown;
    }
    const size_t top = curve_top(curve);
    if (curve->sizes[top].inputs >= FEWEST_LUCKY_INPUTS) {
        return class_despite_luck(curve);
    }
    /* The rises just above the smallest size are too small, so longer stretches must stay clear of them. */
    const size_t steps = curve->count >= 2 * MOST_STEPS + 4 ? MOST_STEPS : FEWEST_STEPS;
    const Stretch early = stretch_of(curve, top - 2 * steps, top - steps);
    const Stretch late = stretch_of(curve, top - steps, top);
    /* A polynomial's rate falls like 1 / N and an exponential's stays, so they are parted halfway. */
    const bool slows_down = !(late.rate >= early.rate * sqrt(early.n / late.n));
    const bool steady = !slows_down && keeps_up_with(curve, top - 2 * steps, late.rate);
    const bool beyond_any_polynomial =
        fmin(early.degree, late.degree) > IMPLAUSIBLE_DEGREE && early.degree > 0;
    if (!(late.degree > PLAUSIBLE_DEGREE && (steady || beyond_any_polynomial))) {
        return unknown;
    }
    const double factor_exponent = (late.rate - early.rate) / log(late.n / early.n);
    const double factor = exp(late.rate);
    if (factor_exponent < LEAST_FACTORIAL_EXPONENT || factor < LEAST_FACTORIAL_SHARE * late.n) {
        return (Complexity){.kind = CLASS_EXPONENTIAL, .factor = factor};
    }
    const bool is_factorial =
        factor_exponent < MOST_FACTORIAL_EXPONENT && speeds_up_at_every_step(curve, top - 2 * steps);
    return is_factorial ? (Complexity){.kind = CLASS_FACTORIAL} : unknown;
}

bool rises_like_a_polynomial(const Curve *curve) {
    /* From this N on, even the 2^(N/2) of meeting in the middle is steeper than that power. */
    enum { SMALLEST_TELLING_N = 16, STEEPEST_DEGREE = 5 };
    const size_t top = curve_top(curve);
    /* The stretch must start above the smallest size, from which the rises are taken. */
    if (top <= FEWEST_STEPS || curve->sizes[top].n < SMALLEST_TELLING_N) {
        return false;
    }
    return !(stretch_of(curve, top - FEWEST_STEPS, top).degree >= STEEPEST_DEGREE);
}
