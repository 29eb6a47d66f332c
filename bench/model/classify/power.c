#include "bench/model/classify/power.h"

#include "bench/model/stats/least_squares.h"

#include <string.h>

/* A curve with k coefficients goes through any k points, and meets one more by chance too often. */
enum { SPARE_POINTS = 2 };
/* Three or four small counts are often equal or in a line by chance. */
enum { FEWEST_EXACT_POINTS = 5 };
/* A fit has two coefficients. With fewer than six sizes, random inputs often favour a neighbouring class, so
 * it takes that many where they exist. */
enum { FEWEST_FITTED_SIZES = 2 + SPARE_POINTS, FITTED_SIZES = 6 };
/* A fit goes down to this power of the largest N, so that a logarithm grows by half over it. */
#define FITTED_EXPONENT (2.0 / 3)
/* Neighbouring classes fit almost alike, so the best must miss by at most half as much as the next. */
#define CLEAR_LEAD 2.0
/* With a small leading term any class fits the class below it, so that term must be most of the count. */
#define LEADING_SHARE (2.0 / 3)
/* A prediction is exact if it is this close to the count, which allows only for rounding in the arithmetic.
 */
#define ROUNDING_ERROR 0.01
/* Longer numbers raise the exponent of an input's bytes by less than this, and a square root by more. */
#define MOST_EXPONENT_OF_DIGITS 0.35

/* Whether the polynomial through the first `degree` + 1 of the `points` largest sizes predicts the others.
 * `leading` becomes its leading coefficient. This is Newton's form, built from divided differences. It
 * predicts upwards, because a polynomial of high degree can bend to one odd count at the top and still pass
 * close to the counts below. */
static bool polynomial_passes(const Curve *curve, size_t degree, size_t points, double *leading) {
    const size_t first = curve->count - points;
    long double differences[MAX_DEGREE + 1];
    for (size_t i = 0; i <= degree; i++) {
        differences[i] = curve->counts[first + i];
    }
    for (size_t order = 1; order <= degree; order++) {
        for (size_t i = degree; i >= order; i--) {
            const double step = curve_n(curve, first + i) - curve_n(curve, first + i - order);
            differences[i] = (differences[i] - differences[i - 1]) / step;
        }
    }
    *leading = (double)differences[degree];
    for (size_t size = first + degree + 1; size < curve->count; size++) {
        long double value = 0;
        for (size_t i = degree + 1; i-- > 0;) {
            value = value * (curve_n(curve, size) - curve_n(curve, first + i)) + differences[i];
        }
        if (fabsl(value - curve->counts[size]) > ROUNDING_ERROR) {
            return false;
        }
    }
    return true;
}

bool is_exact_polynomial(const Curve *curve, int32_t *degree) {
    for (size_t tried = 0; tried <= MAX_DEGREE; tried++) {
        const size_t points = MAX(tried + 1 + SPARE_POINTS, FEWEST_EXACT_POINTS);
        double leading = 0;
        if (points <= curve->count && polynomial_passes(curve, tried, points, &leading)) {
            *degree = (int32_t)tried;
            return tried == 0 || leading > 0;
        }
    }
    return false;
}

static size_t first_fitted_size(const Curve *curve) {
    size_t first = curve->count > FITTED_SIZES ? curve->count - FITTED_SIZES : 1;
    const double smallest_n = pow(curve_n(curve, curve_top(curve)), FITTED_EXPONENT);
    while (first > 1 && curve_n(curve, first - 1) >= smallest_n) {
        first--;
    }
    return first;
}

/* What multiplies the power of N. A loop that halves or doubles takes a whole number of steps, so its
 * logarithm is rounded. No class has the square of a logarithm: it is tried so that no other class takes it.
 * A loop over the bits of N can do more for a one than for a zero, so with BITS the ones are a second term.
 */
typedef enum { PLAIN, LOG, FLOOR_LOG, CEIL_LOG, LOG_SQUARED, BITS, INPUT_BYTES, OUTPUT_BYTES } Shape;

typedef struct {
    double exponent;
    Shape shape;
    double miss; /* The standard deviation of its relative errors, or infinity if it does not apply. */
} Candidate;

static bool has_logarithm(Shape shape) {
    return shape == LOG || shape == FLOOR_LOG || shape == CEIL_LOG || shape == BITS;
}

static bool follows_bytes(Shape shape) {
    return shape == INPUT_BYTES || shape == OUTPUT_BYTES;
}

static double leading_term(const Candidate *candidate, const ProfileSize *size) {
    if (candidate->shape == INPUT_BYTES) {
        return size->input_bytes;
    }
    if (candidate->shape == OUTPUT_BYTES) {
        return size->output_bytes;
    }
    const double bits = log2((double)size->n);
    const double factors[] = {[PLAIN] = 1,
                              [LOG] = bits,
                              [FLOOR_LOG] = floor(bits),
                              [CEIL_LOG] = ceil(bits),
                              [LOG_SQUARED] = bits * bits,
                              [BITS] = g_bit_storage((gulong)size->n)};
    return pow((double)size->n, candidate->exponent) * factors[candidate->shape];
}

/* The exponent of the next lower term: N log N and N^1.5 have N below them, and so has N². It is 0 if there
 * is only a constant. */
static double lower_exponent(const Candidate *candidate) {
    if (candidate->shape == LOG_SQUARED) {
        return 0;
    }
    return candidate->shape == PLAIN ? ceil(candidate->exponent) - 1 : candidate->exponent;
}

static double lower_term(const Candidate *candidate, const ProfileSize *size) {
    return candidate->shape == BITS ? __builtin_popcountll((uint64_t)size->n)
                                    : pow((double)size->n, lower_exponent(candidate));
}

/* Fits rise = a·leading + b·lower, where each of the three is taken as its gain since the smallest size.
 * Divided by the leading term, that is a straight line with the constant a. */
static double miss_of(const Candidate *candidate, const Curve *curve) {
    LeastSquares sums = {.predictors = lower_exponent(candidate) > 0 || candidate->shape == BITS ? 1 : 0};
    const size_t first = first_fitted_size(curve);
    double per_leading = 0;
    for (size_t i = first; i < curve->count; i++) {
        const double whole_term = leading_term(candidate, &curve->sizes[i]);
        const double leading = whole_term - leading_term(candidate, &curve->sizes[0]);
        if (!(leading > 0 && curve_rise(curve, i) > 0)) {
            return INFINITY;
        }
        const double lower_per_leading =
            (lower_term(candidate, &curve->sizes[i]) - lower_term(candidate, &curve->sizes[0])) / leading;
        per_leading = curve_rise(curve, i) / leading;
        least_squares_add(&sums, &lower_per_leading, per_leading, pow(leading / whole_term / per_leading, 2));
    }
    const LinearFit fit = least_squares_solve(&sums);
    if (!(fit.constant > 0 && isfinite(fit.constant))) {
        return INFINITY;
    }
    /* There can be as many ones as bits. */
    const double least_share = candidate->shape == BITS ? LEADING_SHARE / 2 : LEADING_SHARE;
    const bool leads = fit.constant >= least_share * per_leading;
    if (!follows_bytes(candidate->shape) && !leads) {
        return INFINITY;
    }
    return sqrt(fit.squared_error / (double)(curve->count - first - sums.predictors - 1));
}

static Complexity class_of(const Candidate *candidate) {
    if (candidate->shape == LOG_SQUARED) {
        return (Complexity){.kind = CLASS_UNKNOWN};
    }
    return (Complexity){.kind = CLASS_POWER,
                        .degree = (int32_t)candidate->exponent,
                        .square_root = candidate->exponent > floor(candidate->exponent),
                        .logarithm = has_logarithm(candidate->shape)};
}

static void add_candidate(GArray *candidates, const Curve *curve, double exponent, Shape shape) {
    Candidate candidate = {.exponent = exponent, .shape = shape};
    candidate.miss = miss_of(&candidate, curve);
    if (isfinite(candidate.miss)) {
        PUSH(Candidate, candidates, candidate);
    }
}

static int compare_misses(const void *one, const void *other) {
    return COMPARE(((const Candidate *)one)->miss, ((const Candidate *)other)->miss);
}

/* Of Candidate, the best first. */
static GArray *candidates_for(const Curve *curve) {
    /* Higher powers are counted over so short a range of N that a factor would only blur their degree. */
    enum { MAX_DEGREE_WITH_FACTOR = 3 };
    GArray *candidates = ARRAY_OF(Candidate);
    for (int32_t degree = 1; degree <= MAX_DEGREE; degree++) {
        add_candidate(candidates, curve, degree, PLAIN);
    }
    for (int32_t degree = 0; degree <= MAX_DEGREE_WITH_FACTOR; degree++) {
        add_candidate(candidates, curve, degree + 0.5, PLAIN);
        for (Shape shape = LOG; shape <= LOG_SQUARED; shape++) {
            add_candidate(candidates, curve, degree, shape);
        }
    }
    add_candidate(candidates, curve, 0, BITS);
    g_array_sort(candidates, compare_misses);
    return candidates;
}

/* The fit to the bytes read or written. Its exponent is the one that the bytes have, without their logarithm.
 */
static Candidate reading_candidate(const Curve *curve, Shape shape) {
    Candidate reading = {.shape = shape, .miss = INFINITY};
    const ProfileSize *from = &curve->sizes[first_fitted_size(curve)];
    const ProfileSize *to = &curve->sizes[curve_top(curve)];
    const double slope =
        log(leading_term(&reading, to) / leading_term(&reading, from)) / log((double)to->n / (double)from->n);
    reading.exponent = round(slope);
    /* Bytes that are mostly the same at every size would fit any count. */
    const bool bytes_grow = leading_term(&reading, to) >= 2 * leading_term(&reading, curve->sizes);
    if (bytes_grow && slope > 0 && slope < MAX_DEGREE &&
        fabs(slope - reading.exponent) < MOST_EXPONENT_OF_DIGITS) {
        reading.miss = miss_of(&reading, curve);
        /* The bytes less their lower term are only the digits of numbers whose count grows more slowly. */
        const double rise = curve_rise(curve, curve_top(curve)) / curve_rise(curve, first_fitted_size(curve));
        if (reading.exponent > 0 &&
            log(rise) / log((double)to->n / (double)from->n) < reading.exponent - 0.5) {
            reading.exponent--;
        }
    }
    return reading;
}

static CurveClass best_fit(const Curve *curve, double tolerance, bool may_be_reading) {
    const CurveClass unknown = {.complexity = {.kind = CLASS_UNKNOWN}};
    if (curve->count <= FEWEST_FITTED_SIZES) {
        return unknown;
    }
    g_autoptr(GArray) candidates = candidates_for(curve);
    const Candidate *best = ITEMS(const Candidate, candidates);
    const double best_miss = candidates->len > 0 ? best->miss : INFINITY;
    for (Shape shape = INPUT_BYTES; shape <= OUTPUT_BYTES; shape++) {
        const Candidate reading = reading_candidate(curve, shape);
        if ((may_be_reading || reading.exponent > 0) && reading.miss <= fmin(best_miss, tolerance)) {
            return (CurveClass){.complexity = class_of(&reading), .miss = reading.miss};
        }
    }
    if (best_miss > tolerance) {
        return unknown;
    }
    const Complexity winner = class_of(best);
    FOR_EACH (const Candidate, rival, candidates) {
        const Complexity other = class_of(rival);
        if (compare_classes(&other, &winner) != 0 && rival->miss < CLEAR_LEAD * best_miss) {
            return unknown;
        }
    }
    return (CurveClass){.complexity = winner, .miss = best_miss};
}

static Curve curve_from(const Curve *curve, size_t start) {
    Curve later = {.sizes = curve->sizes + start, .count = curve->count - start};
    memcpy(later.counts, curve->counts + start, later.count * sizeof(double));
    return later;
}

/* Small sizes can take a cheaper path, as Python's integers up to 256 do. Seen from there, a count that has
 * long been linear still seems to bend upwards. So the rises are also taken from just below the fitted sizes,
 * and the lower of the two classes holds. */
CurveClass fitted_power(const Curve *curve, double tolerance, bool may_be_reading) {
    const CurveClass from_smallest = best_fit(curve, tolerance, may_be_reading);
    const size_t start = first_fitted_size(curve) - 1;
    if (start == 0) {
        return from_smallest;
    }
    const Curve later = curve_from(curve, start);
    const CurveClass from_later = best_fit(&later, tolerance, may_be_reading);
    if (from_smallest.complexity.kind == CLASS_UNKNOWN) {
        return from_later;
    }
    const bool later_is_lower = from_later.complexity.kind != CLASS_UNKNOWN &&
                                compare_classes(&from_later.complexity, &from_smallest.complexity) < 0;
    return later_is_lower ? from_later : from_smallest;
}

bool fits_only_beyond(const Curve *curve, double tolerance, const Complexity *power) {
    if (curve->count <= FEWEST_FITTED_SIZES) {
        return false;
    }
    const Complexity fitted = fitted_power(curve, tolerance, true).complexity;
    if (fitted.kind != CLASS_UNKNOWN) {
        return compare_classes(&fitted, power) > 0;
    }
    g_autoptr(GArray) candidates = candidates_for(curve);
    const double best_miss = candidates->len > 0 ? AT(Candidate, candidates, 0).miss : INFINITY;
    FOR_EACH (Candidate, candidate, candidates) {
        /* What has the square of a logarithm has at least the logarithm. */
        candidate->shape = candidate->shape == LOG_SQUARED ? LOG : candidate->shape;
        const Complexity at_least = class_of(candidate);
        if (candidate->miss <= CLEAR_LEAD * best_miss && compare_classes(&at_least, power) <= 0) {
            return false;
        }
    }
    return best_miss <= tolerance;
}
