#include "bench/model/growth.h"

#include "bench/base/random.h"
#include "bench/model/stats/least_squares.h"

const char *const DOUBT_CODES[] = {[DOUBT_NONE] = NULL,
                                   [DOUBT_FEW_SIZES] = "doubt_few_sizes",
                                   [DOUBT_FIXED_COST] = "doubt_fixed_cost",
                                   [DOUBT_TOO_FAST] = "doubt_too_fast",
                                   [DOUBT_SHORT_SPAN] = "doubt_short_span",
                                   [DOUBT_NEITHER] = "doubt_neither",
                                   [DOUBT_EITHER] = "doubt_either",
                                   [DOUBT_SMALL_BOARDS] = "doubt_small_boards"};

/* Only so small an input's time shows the overhead of a function. */
enum { FLOOR_MAX_N = 8 };
/* A range needs the fewest sizes and the least span, and is extended downwards until it has the wanted ones.
 * Its span is its longest time over its shortest. */
enum { FEWEST_SIZES = 4, WANTED_SIZES = 6, LEAST_SPAN = 8, WANTED_SPAN = 10 };
/* Over a short range an exponential looks like a steep power law, so a steep one has to win clearly. */
enum { STEEP_EXPONENT = 6, MAX_EXPONENT = 10 };
/* A model wins clearly if the other has this many times its squared error. */
enum { CLEAR_WIN = 3 };
enum { FLOOR_ITERATIONS = 12, RESAMPLES = 500, RESAMPLING_SEED = 17070 };
#define LEAST_EXPLAINED_SHARE 0.97
/* A process that never takes this many times its start-up is too fast to show any growth. */
#define LEAST_OVER_START_UP 1.5

/* A size joins the range if its time is `wanted` times the floor. While the range is short, `least` will do.
 */
typedef struct {
    double wanted, least;
} FloorMultiples;

static const FloorMultiples FLOOR_MULTIPLES[] = {[FLOOR_NONE] = {.wanted = 100, .least = 3},
                                                 [FLOOR_OVERHEAD] = {.wanted = 100, .least = 3},
                                                 [FLOOR_STARTUP] = {.wanted = 4, .least = 1.25}};

/* The observations at one N, sorted by value. */
typedef struct {
    int64_t n;
    const Observation *sorted;
    size_t count;
    double median;
} Size;

/* The sizes from `first` up to but not including `end` are fitted, and sizes[0] gives the floor. */
typedef struct {
    Size *sizes;
    size_t first, end;
    FloorKind floor;
} Range;

typedef struct {
    double slope, intercept, floor;
    double squared_error, explained_share;
} Line;

static double abscissa(Model model, double n) {
    return model == MODEL_POWER ? log(n) : n;
}

static double value_of_slope(Model model, double slope) {
    return model == MODEL_POWER ? slope : exp(slope);
}

/* In a resampled run the floor can exceed a median. The lower bound keeps the logarithm finite. */
static double above_floor(double median, double floor) {
    return fmax(median - floor, median / 100);
}

/* Taking off the floor magnifies a size's relative noise by median / net, so its weight is the square of the
 * inverse of that. */
static Line line_above(const Range *range, Model model, double floor) {
    LeastSquares sums = {.predictors = 1};
    for (size_t i = range->first; i < range->end; i++) {
        const Size *size = &range->sizes[i];
        const double net = above_floor(size->median, floor);
        const double x = abscissa(model, (double)size->n);
        least_squares_add(&sums, &x, log(net), pow(net / size->median, 2));
    }
    const LinearFit fit = least_squares_solve(&sums);
    return (Line){.slope = fit.coefficients[0],
                  .intercept = fit.constant,
                  .floor = floor,
                  .squared_error = fit.squared_error,
                  .explained_share = fit.explained_share};
}

/* The floor is what a size below the range takes beyond the fitted curve. Each depends on the other, so they
 * are fitted in turn until both settle. A program's floor is read just below the range, because that size has
 * also paid for warming up a JIT compiler. */
static Line fit_line(const Range *range, Model model) {
    const bool is_program = range->floor == FLOOR_STARTUP;
    const Size *below = &range->sizes[is_program ? range->first - 1 : 0];
    Line line = line_above(range, model, is_program ? range->sizes[0].median : 0);
    for (int32_t i = 0; range->floor != FLOOR_NONE && i < FLOOR_ITERATIONS; i++) {
        const double curve = exp(line.intercept + line.slope * abscissa(model, (double)below->n));
        line = line_above(range, model, fmax(below->median - curve, 0));
    }
    return line;
}

/* The median if each round had been taken `repeats[round]` times, or once if `repeats` is null. */
static double median_with_repeats(const Size *size, const int32_t *repeats) {
    size_t count = 0;
    FOR_EACH_OF (const Observation, observation, size->sorted, size->count) {
        count += repeats ? (size_t)repeats[observation->round] : 1;
    }
    g_autofree double *values = g_new(double, count);
    size_t filled = 0;
    FOR_EACH_OF (const Observation, observation, size->sorted, size->count) {
        const int32_t copies = repeats ? repeats[observation->round] : 1;
        for (int32_t copy = 0; copy < copies; copy++) {
            values[filled++] = observation->value;
        }
    }
    return median_of_sorted(values, filled);
}

static int compare_observations(const void *a, const void *b) {
    const Observation *one = a;
    const Observation *other = b;
    return one->n != other->n ? COMPARE(one->n, other->n) : COMPARE(one->value, other->value);
}

/* Returns a Size for each N whose median was measured. */
static GArray *sizes_of(GArray *observations) {
    g_array_sort(observations, compare_observations);
    GArray *sizes = ARRAY_OF(Size);
    const Observation *all = ITEMS(const Observation, observations);
    for (size_t first = 0, end = 0; first < observations->len; first = end) {
        while (end < observations->len && all[end].n == all[first].n) {
            end++;
        }
        Size size = {.n = all[first].n, .sorted = &all[first], .count = end - first};
        size.median = median_with_repeats(&size, NULL);
        if (size.median > 0) {
            PUSH(Size, sizes, size);
        }
    }
    return sizes;
}

static double span_of(const Range *range) {
    const double floor = range->floor == FLOOR_STARTUP ? range->sizes[0].median : 0;
    return (range->sizes[range->end - 1].median - floor) / (range->sizes[range->first].median - floor);
}

/* Takes sizes from the largest downwards, as long as their times stand clear of the floor. */
static Range choose_range(GArray *sizes, FloorKind floor) {
    Range range = {.sizes = ITEMS(Size, sizes), .end = sizes->len, .floor = FLOOR_NONE};
    if (sizes->len == 0 || (floor != FLOOR_STARTUP && range.sizes[0].n > FLOOR_MAX_N)) {
        return range;
    }
    range.floor = floor;
    for (range.first = range.end; range.first > 1; range.first--) {
        const bool is_short = range.end - range.first < WANTED_SIZES || span_of(&range) < WANTED_SPAN;
        const double multiple = is_short ? FLOOR_MULTIPLES[floor].least : FLOOR_MULTIPLES[floor].wanted;
        if (range.sizes[range.first - 1].median < multiple * range.sizes[0].median) {
            break;
        }
    }
    return range;
}

/* Returns the numbers of the rounds in the range, or none if some size has too few for an interval. */
static GArray *rounds_in(const Range *range) {
    GArray *rounds = ARRAY_OF(int32_t);
    bool seen[MAX_ROUNDS + 1] = {false};
    for (size_t i = range->first; i < range->end; i++) {
        if (range->sizes[i].count < FEWEST_FOR_INTERVAL) {
            return rounds;
        }
        FOR_EACH_OF (const Observation, observation, range->sizes[i].sorted, range->sizes[i].count) {
            seen[observation->round] = true;
        }
    }
    for (int32_t round = 1; round <= MAX_ROUNDS; round++) {
        if (seen[round]) {
            PUSH(int32_t, rounds, round);
        }
    }
    return rounds;
}

/* Half the width of the slope's 95% interval: Student's t times the slope's spread over resampled runs.
 * Whole rounds are resampled, because a slow spell of the machine slows all samples of a round alike. */
static double slope_margin(const Range *range, Model model, double slope) {
    g_autoptr(GArray) rounds = rounds_in(range);
    if (rounds->len == 0) {
        return NAN;
    }
    g_autofree Size *sizes = g_memdup2(range->sizes, range->end * sizeof *sizes);
    const Range resampled = {.sizes = sizes, .first = range->first, .end = range->end, .floor = range->floor};
    Random random = {.state = RESAMPLING_SEED};
    double squares = 0;
    for (int32_t resample = 0; resample < RESAMPLES; resample++) {
        int32_t repeats[MAX_ROUNDS + 1] = {0};
        for (guint i = 0; i < rounds->len; i++) {
            repeats[AT(int32_t, rounds, random_below(&random, rounds->len))]++;
        }
        for (size_t i = 0; i < range->end; i++) {
            const double median = median_with_repeats(&sizes[i], repeats);
            sizes[i].median = isfinite(median) ? median : range->sizes[i].median;
        }
        squares += pow(fit_line(&resampled, model).slope - slope, 2);
    }
    return student_975(rounds->len - 1) * sqrt(squares / RESAMPLES);
}

static Growth inconclusive(const Range *range, Doubt doubt) {
    const bool any = range->first < range->end;
    return (Growth){.model = MODEL_INCONCLUSIVE,
                    .value = NO_ESTIMATE,
                    .coefficient = NAN,
                    .floor = range->floor == FLOOR_STARTUP ? range->sizes[0].median : NAN,
                    .n_min = any ? range->sizes[range->first].n : 0,
                    .n_max = any ? range->sizes[range->end - 1].n : 0,
                    .lower_half = NAN,
                    .upper_half = NAN,
                    .doubt = doubt};
}

static Growth growth_over(const Range *range, Model model) {
    const Line line = fit_line(range, model);
    const double margin = slope_margin(range, model, line.slope);
    const size_t half = (range->end - range->first) / 2 + 1;
    const Range lower = {.sizes = range->sizes, .first = range->first, .end = range->first + half};
    const Range upper = {.sizes = range->sizes, .first = range->end - half, .end = range->end};
    return (Growth){.model = model,
                    .value = {.value = value_of_slope(model, line.slope),
                              .low = value_of_slope(model, line.slope - margin),
                              .high = value_of_slope(model, line.slope + margin)},
                    .coefficient = exp(line.intercept),
                    .floor = line.floor,
                    .n_min = range->sizes[range->first].n,
                    .n_max = range->sizes[range->end - 1].n,
                    .lower_half = value_of_slope(model, line_above(&lower, model, line.floor).slope),
                    .upper_half = value_of_slope(model, line_above(&upper, model, line.floor).slope)};
}

static Growth choose_model(const Range *range) {
    const Line power = fit_line(range, MODEL_POWER);
    const Line exponential = fit_line(range, MODEL_EXPONENTIAL);
    const bool no_clear_win = exponential.squared_error < CLEAR_WIN * power.squared_error;
    const bool too_steep = power.slope > MAX_EXPONENT || (power.slope > STEEP_EXPONENT && no_clear_win);
    const Model model =
        too_steep || exponential.squared_error < power.squared_error ? MODEL_EXPONENTIAL : MODEL_POWER;
    const Line best = model == MODEL_POWER ? power : exponential;
    const Line other = model == MODEL_POWER ? exponential : power;
    if (!(best.explained_share >= LEAST_EXPLAINED_SHARE)) {
        return inconclusive(range, DOUBT_NEITHER);
    }
    if (!too_steep && other.squared_error < CLEAR_WIN * best.squared_error) {
        return inconclusive(range, DOUBT_EITHER);
    }
    return growth_over(range, model);
}

Growth growth_fit(GArray *observations, FloorKind floor) {
    g_autoptr(GArray) sizes = sizes_of(observations);
    const Range range = choose_range(sizes, floor);
    if (range.floor == FLOOR_STARTUP && range.end > 1 &&
        LAST(Size, sizes).median < LEAST_OVER_START_UP * range.sizes[0].median) {
        return inconclusive(&range, DOUBT_TOO_FAST);
    }
    if (range.end - range.first < FEWEST_SIZES) {
        return inconclusive(&range, sizes->len < FEWEST_SIZES ? DOUBT_FEW_SIZES : DOUBT_FIXED_COST);
    }
    if (span_of(&range) < LEAST_SPAN) {
        return inconclusive(&range, DOUBT_SHORT_SPAN);
    }
    return choose_model(&range);
}

Growth growth_fit_as(GArray *observations, Model model) {
    g_autoptr(GArray) sizes = sizes_of(observations);
    const Range range = {.sizes = ITEMS(Size, sizes), .end = sizes->len, .floor = FLOOR_NONE};
    return sizes->len < 2 ? inconclusive(&range, DOUBT_FEW_SIZES) : growth_over(&range, model);
}
