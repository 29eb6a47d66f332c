#include "bench/model/classify/explosion.h"

/* The largest sizes are cut into an earlier and a later stretch, of this many steps each. */
enum { FEWEST_STEPS = 2, MOST_STEPS = 3 };
/* Over a short stretch any curve looks like some power of N. Up to this power, it may well be one. */
enum { PLAUSIBLE_DEGREE = 6 };
/* No power that has a class looks like this one, even with its lower terms. */
#define IMPLAUSIBLE_DEGREE (1.5 * MAX_DEGREE)
/* The rate of a steady explosion rises by at most this factor from one stretch to the next. */
#define LARGEST_SPEED_UP 1.5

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

/* Whether no two steps since `from` fall far behind the rate. One jump can give two stretches the same rate.
 */
static bool keeps_up_with(const Curve *curve, size_t from, double rate) {
    for (size_t size = from; size + 2 < curve->count; size++) {
        if (!(stretch_of(curve, size, size + 2).rate >= rate / 2)) {
            return false;
        }
    }
    return true;
}

Complexity explosive_class(const Curve *curve) {
    const Complexity unknown = {.kind = CLASS_UNKNOWN};
    if (curve->count < 2 * FEWEST_STEPS + 2) {
        return unknown;
    }
    const size_t top = curve_top(curve);
    /* The rises just above the smallest size are too small, so longer stretches must stay clear of them. */
    const size_t steps = curve->count >= 2 * MOST_STEPS + 4 ? MOST_STEPS : FEWEST_STEPS;
    const Stretch early = stretch_of(curve, top - 2 * steps, top - steps);
    const Stretch late = stretch_of(curve, top - steps, top);
    /* A rate that halves like a polynomial's is not steady, and neither is one that jumps. */
    const bool slows_down = !(late.rate >= early.rate * sqrt(early.n / late.n));
    const bool jumps = late.rate > LARGEST_SPEED_UP * early.rate;
    const bool steady = !slows_down && !jumps && keeps_up_with(curve, top - 2 * steps, late.rate);
    const bool beyond_any_polynomial =
        fmin(early.degree, late.degree) > IMPLAUSIBLE_DEGREE && early.degree > 0;
    if (!(late.degree > PLAUSIBLE_DEGREE && (steady || beyond_any_polynomial))) {
        return unknown;
    }
    /* The factor grows as this power of N: 0 for an exponential, and 1 for a factorial. */
    const double factor_exponent = (late.rate - early.rate) / log(late.n / early.n);
    const double factor = exp(late.rate);
    const bool factor_is_steady = factor_exponent < 0.5;
    const bool factor_is_far_below_n = factor < late.n / 3;
    if (factor_is_steady || factor_is_far_below_n) {
        return (Complexity){.kind = CLASS_EXPONENTIAL, .factor = factor};
    }
    return factor_exponent < 2 ? (Complexity){.kind = CLASS_FACTORIAL} : unknown;
}

bool rises_like_a_polynomial(const Curve *curve) {
    enum { FEWEST_SIZES = 4, SMALLEST_TELLING_N = 16 };
    const size_t top = curve_top(curve);
    if (curve->count < FEWEST_SIZES || curve->sizes[top].n < SMALLEST_TELLING_N) {
        return false;
    }
    return !(stretch_of(curve, top - 2, top).degree >= PLAUSIBLE_DEGREE - 1);
}
