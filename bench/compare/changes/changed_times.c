#include "bench/compare/changes/changed_times.h"

#include "bench/compare/changes/anchors.h"

/* The chance of any false alarm is 5%. Half of it is divided among the points, and half among the solutions.
 */
#define RISK_OF_POINTS 0.025
#define RISK_OF_SOLUTIONS 0.025

/* An Observation for each round of each run. */
typedef struct {
    GArray *before, *after;
} Rounds;

static void rounds_clear(Rounds *rounds) {
    g_array_unref(rounds->before);
    g_array_unref(rounds->after);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rounds, rounds_clear)

/* A search on random inputs is taken at its time for each node. */
static GArray *own_times(const Point *point) {
    const bool by_nodes = is_random_search(point->solution, point->random_inputs);
    GArray *times = ARRAY_OF(Observation);
    FOR_EACH_OF (const Observation, sample, point->observations, point->count) {
        const double time = by_nodes ? sample->value / sample->work : sample->value;
        if (!isnan(time)) {
            PUSH(Observation, times, {.round = sample->round, .value = time});
        }
    }
    return times;
}

static Rounds rounds_of(const PointChange *point, const PointChange *anchor) {
    if (!anchor) {
        return (Rounds){.before = own_times(point->before), .after = own_times(point->after)};
    }
    return (Rounds){.before = round_ratios(point->before, anchor->before, true),
                    .after = round_ratios(point->after, anchor->after, true)};
}

static ShiftRule rule_for(const Comparison *comparison, const SolutionChange *change, bool anchored,
                          double risk) {
    Allowance allowance = anchored ? change->on_ratio : change->on_time;
    /* If the instructions went one way at every size, a time that goes the same way is not the machine's
     * doing. Bare times on two machines say nothing, even so. */
    if (anchored || comparison->same_machine) {
        if (shift_of(change->work.most, comparison->threshold) == SHIFT_DOWN) {
            allowance.low = 1;
        }
        if (shift_of(change->work.least, comparison->threshold) == SHIFT_UP) {
            allowance.high = 1;
        }
    }
    return (ShiftRule){.threshold = comparison->threshold, .risk = risk, .allowance = allowance};
}

static void add_scaled(GArray *pool, const GArray *rounds, double scale) {
    FOR_EACH (const Observation, each, rounds) {
        PUSH(Observation, pool, {.round = each->round, .value = each->value / scale});
    }
}

/* Also adds the point's rounds to `pool`, scaled to about 1 so that they can stand beside other points'. */
static void test_point(const Comparison *comparison, const SolutionChange *change, PointChange *point,
                       const PointChange *anchor, const Rounds *pool) {
    g_auto(Rounds) rounds = rounds_of(point, anchor);
    g_autoptr(GArray) before = values_of(rounds.before);
    g_autoptr(GArray) after = values_of(rounds.after);
    const double risk = RISK_OF_POINTS / comparison->points->len;
    point->anchor = anchor ? anchor->before->solution->name : NULL;
    point->test = shift_test(before, after, rule_for(comparison, change, anchor != NULL, risk));
    const double scale = sqrt(median_of(before) * median_of(after));
    if (scale > 0) {
        add_scaled(pool->before, rounds.before, scale);
        add_scaled(pool->after, rounds.after, scale);
    }
}

void test_times(Comparison *comparison, SolutionChange *change) {
    g_auto(Rounds) ratios = {.before = ARRAY_OF(Observation), .after = ARRAY_OF(Observation)};
    g_auto(Rounds) bare_times = {.before = ARRAY_OF(Observation), .after = ARRAY_OF(Observation)};
    FOR_EACH (PointChange, point, comparison->points) {
        if (point->before->solution == change->solution) {
            const PointChange *anchor = anchor_for(comparison, point->before);
            test_point(comparison, change, point, anchor, anchor ? &ratios : &bare_times);
        }
    }
    const bool anchored = ratios.before->len > 0;
    const Rounds *pool = anchored ? &ratios : &bare_times;
    /* The points of one round met the same state of the machine, so together they count as one value. */
    g_autoptr(GArray) before = round_medians(pool->before);
    g_autoptr(GArray) after = round_medians(pool->after);
    const double risk = RISK_OF_SOLUTIONS / comparison->solutions->len;
    change->overall = shift_test(before, after, rule_for(comparison, change, anchored, risk));
}
