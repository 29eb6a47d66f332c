#include "bench/analyze/growth.h"

#include "bench/base/random.h"

const char *const DOUBT_CODES[] = {NULL,
                                   "doubt_few_sizes",
                                   "doubt_fixed_cost",
                                   "doubt_too_fast",
                                   "doubt_short_span",
                                   "doubt_neither",
                                   "doubt_either",
                                   "doubt_small_boards"};

enum {
    FLOOR_MAX_N = 8, /* only so small a board's time says anything about overhead */
    FEWEST_SIZES = 4,
    WANTED_SIZES = 6,
    WANTED_SPAN = 10, /* the slowest size over the fastest, in the range */
    LEAST_SPAN = 8,
    STEEP_EXPONENT =
        6, /* over a short range an exponential passes for a steep power law, so that must win clearly */
    MAX_EXPONENT = 10,
    LEAST_ERROR_RATIO = 3,
    OVERHEAD_ITERATIONS = 12,
    RESAMPLES = 500,
    RESAMPLING_SEED = 17070,
};
#define LEAST_EXPLAINED_SHARE 0.97
#define RESOLVED_OVER_STARTUP 1.5

/* A size's median must be this many times the floor: to be in the range, and to be added to a short one. */
typedef struct {
    double wanted, least;
} Clearance;
static const Clearance CLEARANCES[] = {
    [FLOOR_NONE] = {100, 3}, [FLOOR_OVERHEAD] = {100, 3}, [FLOOR_STARTUP] = {4, 1.25}};

typedef struct {
    int32_t n;
    const Observation *sorted;
    size_t count;
    double median;
} Size;

/* sizes[first] to sizes[end - 1] are fitted. sizes[0] gives the floor. */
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

/* A resampled floor can pass a resampled median; the bound keeps the logarithm finite. */
static double net_of(double median, double floor) {
    return fmax(median - floor, median / 100);
}

/* Taking off the floor magnifies a size's relative noise by median / net, so it weighs that much less,
 * squared. */
static Line least_squares(const Range *range, Model model, double floor) {
    double total_weight = 0;
    double mean_x = 0;
    double mean_y = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (size_t i = range->first; i < range->end; i++) {
        const double net = net_of(range->sizes[i].median, floor);
        const double weight = pow(net / range->sizes[i].median, 2);
        const double dx = abscissa(model, range->sizes[i].n) - mean_x;
        const double dy = log(net) - mean_y;
        total_weight += weight;
        const double share = weight / total_weight;
        mean_x += dx * share;
        mean_y += dy * share;
        xx += dx * dx * weight * (1 - share);
        xy += dx * dy * weight * (1 - share);
        yy += dy * dy * weight * (1 - share);
    }
    const double slope = xy / xx;
    return (Line){slope, mean_y - slope * mean_x, floor, fmax(yy - slope * xy, 0), slope * xy / yy};
}

/* The fixed cost is what a size below the range takes beyond the fitted curve; cost and curve settle
 * together. For a program that size is the nearest one, which has also paid for warming up a JIT compiler. */
static Line fit_line(const Range *range, Model model) {
    const bool is_program = range->floor == FLOOR_STARTUP;
    const Size *below = &range->sizes[is_program ? range->first - 1 : 0];
    Line line = least_squares(range, model, is_program ? range->sizes[0].median : 0);
    for (int32_t i = 0; range->floor != FLOOR_NONE && i < OVERHEAD_ITERATIONS; i++) {
        const double curve = exp(line.intercept + line.slope * abscissa(model, below->n));
        line = least_squares(range, model, fmax(below->median - curve, 0));
    }
    return line;
}

/* The median when each round counts `weights[round]` times, or once if `weights` is null. */
static double weighted_median(const Size *size, const int32_t *weights) {
    int32_t total = 0;
    FOR_EACH_OF (const Observation, observation, size->sorted, size->count) {
        total += weights ? weights[observation->round] : 1;
    }
    int32_t seen = 0;
    double lower = NAN;
    FOR_EACH_OF (const Observation, observation, size->sorted, size->count) {
        seen += weights ? weights[observation->round] : 1;
        lower = isnan(lower) && seen > 0 && 2 * seen >= total ? observation->value : lower;
        if (2 * seen > total) {
            return (lower + observation->value) / 2;
        }
    }
    return NAN;
}

static int compare_observations(const void *a, const void *b) {
    const Observation *one = a;
    const Observation *other = b;
    return one->n != other->n ? COMPARE(one->n, other->n) : COMPARE(one->value, other->value);
}

/* Of Size: those whose median was measured. */
static GArray *sizes_of(GArray *observations) {
    g_array_sort(observations, compare_observations);
    GArray *sizes = ARRAY_OF(Size);
    const Observation *all = ITEMS(const Observation, observations);
    for (size_t first = 0, end = 0; first < observations->len; first = end) {
        while (end < observations->len && all[end].n == all[first].n) {
            end++;
        }
        Size size = {all[first].n, &all[first], end - first, NAN};
        size.median = weighted_median(&size, NULL);
        if (isfinite(size.median) && size.median > 0) {
            PUSH(Size, sizes, size);
        }
    }
    return sizes;
}

static double span_of(const Range *range) {
    const double floor = range->floor == FLOOR_STARTUP ? range->sizes[0].median : 0;
    return (range->sizes[range->end - 1].median - floor) / (range->sizes[range->first].median - floor);
}

/* From the largest size downwards, while sizes stand clear of the floor. */
static Range choose_range(GArray *sizes, FloorKind floor) {
    Range range = {ITEMS(Size, sizes), 0, sizes->len, FLOOR_NONE};
    if (sizes->len == 0 || range.sizes[0].n > FLOOR_MAX_N) {
        return range;
    }
    range.floor = floor;
    for (range.first = range.end; range.first > 1; range.first--) {
        const bool is_short = range.end - range.first < WANTED_SIZES || span_of(&range) < WANTED_SPAN;
        const double clearance = is_short ? CLEARANCES[floor].least : CLEARANCES[floor].wanted;
        if (range.sizes[range.first - 1].median < clearance * range.sizes[0].median) {
            break;
        }
    }
    return range;
}

/* Of int32_t: the rounds that the range draws on. Empty if a size has too few for an interval. */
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
 * Whole rounds are resampled, because the samples of one round share the machine's mood. */
static double slope_margin(const Range *range, Model model, double slope) {
    g_autoptr(GArray) rounds = rounds_in(range);
    if (rounds->len == 0) {
        return NAN;
    }
    g_autofree Size *sizes = g_memdup2(range->sizes, range->end * sizeof *sizes);
    const Range resampled = {sizes, range->first, range->end, range->floor};
    Random random = {RESAMPLING_SEED};
    double squares = 0;
    for (int32_t resample = 0; resample < RESAMPLES; resample++) {
        int32_t weights[MAX_ROUNDS + 1] = {0};
        for (guint i = 0; i < rounds->len; i++) {
            weights[AT(int32_t, rounds, random_below(&random, rounds->len))]++;
        }
        for (size_t i = 0; i < range->end; i++) {
            const double median = weighted_median(&sizes[i], weights);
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

static Growth describe(const Range *range, Model model) {
    const Line line = fit_line(range, model);
    const double margin = slope_margin(range, model, line.slope);
    const size_t half = (range->end - range->first) / 2 + 1;
    const Range lower = {range->sizes, range->first, range->first + half, FLOOR_NONE};
    const Range upper = {range->sizes, range->end - half, range->end, FLOOR_NONE};
    return (Growth){.model = model,
                    .value = {value_of_slope(model, line.slope), value_of_slope(model, line.slope - margin),
                              value_of_slope(model, line.slope + margin)},
                    .coefficient = exp(line.intercept),
                    .floor = line.floor,
                    .n_min = range->sizes[range->first].n,
                    .n_max = range->sizes[range->end - 1].n,
                    .lower_half = value_of_slope(model, least_squares(&lower, model, line.floor).slope),
                    .upper_half = value_of_slope(model, least_squares(&upper, model, line.floor).slope)};
}

static Growth choose_model(const Range *range) {
    const Line power = fit_line(range, MODEL_POWER);
    const Line exponential = fit_line(range, MODEL_EXPONENTIAL);
    const bool too_steep =
        power.slope > MAX_EXPONENT ||
        (power.slope > STEEP_EXPONENT && exponential.squared_error < LEAST_ERROR_RATIO * power.squared_error);
    const Model model =
        too_steep || exponential.squared_error < power.squared_error ? MODEL_EXPONENTIAL : MODEL_POWER;
    const Line best = model == MODEL_POWER ? power : exponential;
    const Line other = model == MODEL_POWER ? exponential : power;
    if (!(best.explained_share >= LEAST_EXPLAINED_SHARE)) {
        return inconclusive(range, DOUBT_NEITHER);
    }
    if (!too_steep && other.squared_error < LEAST_ERROR_RATIO * best.squared_error) {
        return inconclusive(range, DOUBT_EITHER);
    }
    return describe(range, model);
}

Growth growth_fit(GArray *observations, FloorKind floor) {
    g_autoptr(GArray) sizes = sizes_of(observations);
    const Range range = choose_range(sizes, floor);
    if (range.floor == FLOOR_STARTUP && range.end > 1 &&
        LAST(Size, sizes).median < RESOLVED_OVER_STARTUP * range.sizes[0].median) {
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
    const Range range = {ITEMS(Size, sizes), 0, sizes->len, FLOOR_NONE};
    return sizes->len < 2 ? inconclusive(&range, DOUBT_FEW_SIZES) : describe(&range, model);
}

double growth_at(const Growth *growth, double n) {
    return growth->floor + growth->coefficient * (growth->model == MODEL_POWER ? pow(n, growth->value.value)
                                                                               : pow(growth->value.value, n));
}
