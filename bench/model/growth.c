#include "bench/model/growth.h"

const char *const DOUBT_CODES[] = {[DOUBT_NONE] = NULL,
                                   [DOUBT_TOO_FAST] = "doubt_too_fast",
                                   [DOUBT_FEW_SIZES] = "doubt_few_sizes",
                                   [DOUBT_NO_CURVE] = "doubt_no_curve",
                                   [DOUBT_CROOKED] = "doubt_crooked",
                                   [DOUBT_OTHER_PACE] = "doubt_other_pace",
                                   [DOUBT_SMALL_BOARDS] = "doubt_small_boards"};

/* A line through fewer sizes has no interval. */
enum { FEWEST_SIZES = 3 };
#define LEAST_EXPLAINED_SHARE 0.97
/* Times that go as the work to a power beyond this, or below its inverse, show something else than the work,
 * such as a JIT compiler that is warming up. */
#define LARGEST_PACE 1.25
/* Below this N, lower terms and what a branch predictor can learn shape a power law as much as its degree. */
enum { SETTLED_POWER_N = 64 };

static Growth inconclusive(const GArray *dots, Doubt doubt) {
    return (Growth){.model = MODEL_INCONCLUSIVE,
                    .value = NO_ESTIMATE,
                    .coefficient = NAN,
                    .floor = NAN,
                    .n_min = dots->len > 0 ? AT(Dot, dots, 0).n : 0,
                    .n_max = dots->len > 0 ? LAST(Dot, dots).n : 0,
                    .lower_half = NAN,
                    .upper_half = NAN,
                    .doubt = doubt};
}

static double value_of_slope(Model model, double slope) {
    return model == MODEL_EXPONENTIAL ? exp(slope) : slope;
}

Growth growth_through(const GArray *dots, Model model) {
    if (dots->len < 2) {
        return inconclusive(dots, DOUBT_FEW_SIZES);
    }
    const Dot *first = ITEMS(const Dot, dots);
    const bool exponential = model == MODEL_EXPONENTIAL;
    const Line line = line_through(first, dots->len, exponential);
    const size_t half = dots->len / 2 + 1;
    return (Growth){
        .model = model,
        .value = {.value = value_of_slope(model, line.slope),
                  .low = value_of_slope(model, line.slope - line.margin),
                  .high = value_of_slope(model, line.slope + line.margin)},
        .coefficient = exp(line.intercept),
        .n_min = first->n,
        .n_max = LAST(Dot, dots).n,
        .lower_half = value_of_slope(model, line_through(first, half, exponential).slope),
        .upper_half = value_of_slope(model, line_through(first + dots->len - half, half, exponential).slope)};
}

static Doubt objection_to(const GArray *dots, Model model, double work_slope) {
    if (dots->len < FEWEST_SIZES) {
        return dots->len == 0 ? DOUBT_TOO_FAST : DOUBT_FEW_SIZES;
    }
    if (model == MODEL_INCONCLUSIVE) {
        return DOUBT_NO_CURVE;
    }
    const Line line = line_through(ITEMS(const Dot, dots), dots->len, model == MODEL_EXPONENTIAL);
    if (!(line.slope > line.margin && line.explained_share >= LEAST_EXPLAINED_SHARE)) {
        return DOUBT_CROOKED;
    }
    const double pace = line.slope / work_slope;
    return pace > LARGEST_PACE || pace < 1 / LARGEST_PACE ? DOUBT_OTHER_PACE : DOUBT_NONE;
}

Growth tested_growth(const GArray *dots, Model model, double work_slope) {
    const Doubt objection = objection_to(dots, model, work_slope);
    if (objection != DOUBT_NONE) {
        return inconclusive(dots, objection);
    }
    Growth growth = growth_through(dots, model);
    if (model == MODEL_POWER && growth.n_max < SETTLED_POWER_N) {
        growth.doubt = DOUBT_SMALL_BOARDS;
    }
    return growth;
}
