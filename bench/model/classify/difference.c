#include "bench/model/classify/difference.h"

#include "bench/model/stats/least_squares.h"

#include <math.h>

/* Random inputs scatter by a few percent, so a difference must gain this share of itself. */
#define LEAST_RISE 0.1
/* A fit is clear if its relative errors are about this small. */
#define CLEAR_MISS 0.1
/* Of two shapes that look alike, one wins if it misses by at most half as much. */
#define CLEAR_LEAD 2.0
/* Counts below this share of the largest get no more weight, since a sort or a vector loop may skip them. */
#define LEAST_WEIGHED_SHARE (1.0 / 8)
/* Lowering a size to an eighth takes over a third from its logarithm, and more from a power. So a difference
 * has the class of its group only if it is this share of it. */
#define PACE_SHARE 0.15
/* From 4 to 64, a logarithm gains twice as much as this share of its last value. */
#define LEAST_RISE_OF_SEARCH (1.0 / 3)
/* A difference levels off if its sizes within this factor of the last add only this share of its mean gain.
 */
enum { LATE_SPAN = 4 };
#define LEVEL_SHARE 0.4

Difference difference_of(const Profile *alone, const Group *group, const Profile *lowered,
                         const Group *lowered_group) {
    Difference difference = {0};
    for (size_t i = 0; i < alone->sizes->len; i++) {
        const ProfileSize *high = &AT(ProfileSize, alone->sizes, i);
        for (size_t j = 0; j < lowered->sizes->len; j++) {
            const ProfileSize *low = &AT(ProfileSize, lowered->sizes, j);
            if (high->n == low->n && high->n > 0) {
                const size_t place = difference.count++;
                difference.n[place] = (double)high->n;
                difference.executions[place] = group->executions[i] - lowered_group->executions[j];
                difference.input_bytes[place] = high->input_bytes - low->input_bytes;
                difference.output_bytes[place] = high->output_bytes - low->output_bytes;
                difference.first_executions = place == 0 ? group->executions[i] : difference.first_executions;
                difference.top_executions = group->executions[i];
            }
        }
    }
    return difference;
}

double difference_rise(const Difference *difference) {
    if (difference->count < FEWEST_DIFFERENCES) {
        return 0;
    }
    const double last = difference->executions[difference->count - 1];
    const double rise = last - fmax(difference->executions[0], 0);
    return last > 0 && rise >= LEAST_RISE * last ? rise : 0;
}

typedef struct {
    double miss; /* The standard deviation of the relative errors, or infinity if the fit falls. */
    double coefficient;
} ShapeFit;

/* Fits the difference as a constant plus a multiple of `shape`, which has a value for each size. */
static ShapeFit fit_to(const Difference *difference, const double *shape) {
    const double least = LEAST_WEIGHED_SHARE * difference->executions[difference->count - 1];
    LeastSquares sums = {.predictors = 1};
    for (size_t i = 0; i < difference->count; i++) {
        least_squares_add(&sums, &shape[i], difference->executions[i],
                          pow(fmax(difference->executions[i], least), -2));
    }
    const LinearFit fit = least_squares_solve(&sums);
    const double miss = sqrt(fmax(fit.squared_error, 0) / (double)(difference->count - 2));
    const bool rises = fit.coefficients[0] > 0 && isfinite(fit.coefficients[0]);
    return (ShapeFit){.miss = rises ? miss : INFINITY, .coefficient = fit.coefficients[0]};
}

static ShapeFit fit_to_power(const Difference *difference, double exponent, int32_t logarithms) {
    double shape[PROFILE_MAX_SIZES];
    for (size_t i = 0; i < difference->count; i++) {
        shape[i] =
            copysign(pow(difference->n[i], exponent), exponent) * pow(log2(difference->n[i]), logarithms);
    }
    return fit_to(difference, shape);
}

static ShapeFit fit_to_factor(const Difference *difference, Factor factor) {
    return fit_to_power(difference, factor.halves / 2.0, factor.logarithm);
}

/* The factor up to `most` that fits best. `most` must grow. */
static Factor nearest_factor(const Difference *difference, Factor most) {
    Factor nearest = {.logarithm = true};
    for (int32_t halves = 1; halves <= most.halves; halves++) {
        const Factor power = {.halves = halves};
        if (fit_to_factor(difference, power).miss < fit_to_factor(difference, nearest).miss) {
            nearest = power;
        }
    }
    return nearest;
}

static bool follows_digits(const Difference *difference, double miss_of_logarithm, bool is_library) {
    const double miss = fmin(fit_to(difference, difference->input_bytes).miss,
                             fit_to(difference, difference->output_bytes).miss);
    return miss * (is_library ? 1 : CLEAR_LEAD) < miss_of_logarithm;
}

/* Over so short a range a logarithm resembles what levels off, and what has two logarithms. */
static ShapeKind kind_of_logarithm(const Difference *difference, double miss) {
    const double bounded_miss =
        fmin(fit_to_power(difference, -1, 0).miss, fit_to_power(difference, -0.5, 0).miss);
    if (bounded_miss < miss) {
        return SHAPE_IS_BOUNDED;
    }
    const double rival_miss = fmin(bounded_miss, fit_to_power(difference, 0, 2).miss);
    return miss <= CLEAR_MISS && CLEAR_LEAD * miss <= rival_miss ? SHAPE_IS_CLEAR : SHAPE_IS_UNCLEAR;
}

/* A logarithm gains as much in the last doublings as in any others, and a power gains more. */
static bool levels_off(const Difference *difference) {
    const size_t top = difference->count - 1;
    size_t late = top - 1;
    while (late > 1 && LATE_SPAN * difference->n[late] > difference->n[top]) {
        late--;
    }
    const double late_gain = (difference->executions[top] - difference->executions[late]) /
                             log2(difference->n[top] / difference->n[late]);
    return late_gain <
           LEVEL_SHARE * difference_rise(difference) / log2(difference->n[top] / difference->n[0]);
}

bool starts_late(const Difference *difference, Factor factor) {
    const size_t top = difference->count - 1;
    const double first = factor_at(factor, difference->n[0]);
    for (size_t i = top / 2; i < top; i++) {
        const double share =
            (factor_at(factor, difference->n[i]) - first) / (factor_at(factor, difference->n[top]) - first);
        if (difference->executions[i] - difference->executions[0] < share * difference_rise(difference) / 2) {
            return true;
        }
    }
    return false;
}

double bytes_per_execution(const Difference *difference) {
    const size_t top = difference->count - 1;
    const double bytes = difference->input_bytes[top] + difference->output_bytes[top];
    const double rise = bytes - difference->input_bytes[0] - difference->output_bytes[0];
    return rise / difference_rise(difference);
}

bool numbers_get_longer(const Difference *difference) {
    return bytes_per_execution(difference) > LEAST_RISE;
}

/* Digits that are mixed with other work follow the bytes only loosely. But a search gains more steps than the
 * numbers gain bytes, and that gain is a good part of all its steps. */
static bool may_be_digits(const Difference *difference) {
    const double share = difference_rise(difference) / difference->executions[difference->count - 1];
    return numbers_get_longer(difference) &&
           (bytes_per_execution(difference) >= 1 || share < LEAST_RISE_OF_SEARCH);
}

DifferenceShape shape_of(const Difference *difference, Factor most, bool is_own_class, bool is_library) {
    if (difference_rise(difference) == 0) {
        return (DifferenceShape){.kind = SHAPE_IS_FLAT};
    }
    if (!factor_grows(most)) {
        return (DifferenceShape){.kind = SHAPE_IS_BOUNDED};
    }
    const Factor nearest = nearest_factor(difference, most);
    const double miss = fit_to_factor(difference, nearest).miss;
    if (nearest.halves <= 1 && follows_digits(difference, miss, is_library)) {
        return (DifferenceShape){.kind = SHAPE_IS_BOUNDED};
    }
    if (is_library && nearest.halves == 0 && may_be_digits(difference)) {
        return (DifferenceShape){.kind = SHAPE_IS_BOUNDED};
    }
    if (levels_off(difference)) {
        return (DifferenceShape){.kind = SHAPE_LEVELS_OFF, .factor.logarithm = true};
    }
    /* The sweep alone has more sizes, so it is the better judge between neighbouring classes. */
    const bool keeps_pace = difference_rise(difference) >=
                            PACE_SHARE * (difference->top_executions - difference->first_executions);
    const bool is_neighbour =
        most.halves == nearest.halves ||
        (most.halves == nearest.halves + 1 && fit_to_factor(difference, most).miss <= CLEAR_LEAD * miss);
    /* No library has a loop of √N steps, but a logarithm and a linear part add up to something like it. */
    const bool is_whole_group =
        is_own_class && keeps_pace && is_neighbour && !(is_library && most.halves % 2 == 1);
    DifferenceShape shape = {.kind = SHAPE_IS_CLEAR, .factor = is_whole_group ? most : nearest};
    shape.coefficient = fit_to_factor(difference, shape.factor).coefficient;
    if (!is_whole_group && nearest.halves == 0) {
        shape.kind = kind_of_logarithm(difference, miss);
    } else if (!is_whole_group) {
        /* A root resembles two logarithms, and a power the same with one. Only the sweep alone tells them
         * apart. */
        const bool could_have_logarithm = most.logarithm && most.halves == nearest.halves;
        const bool is_clear = miss <= CLEAR_MISS && nearest.halves % 2 == 0 && !could_have_logarithm;
        shape.kind = is_clear ? SHAPE_IS_CLEAR : SHAPE_IS_UNCLEAR;
        shape.factor.logarithm = could_have_logarithm && !is_library;
    }
    return shape;
}
