#include "bench/compare/changes/changed_times.h"

#include "bench/compare/changes/anchors.h"

/* The chance of any false alarm in a whole comparison. */
#define RISK 0.05

/* An Observation for each round of each run. */
typedef struct {
    GArray *before, *after;
} Rounds;

static void rounds_clear(Rounds *rounds) {
    g_array_unref(rounds->before);
    g_array_unref(rounds->after);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rounds, rounds_clear)

static ShiftRule rule_for(const Comparison *comparison, const SolutionChange *change, bool anchored,
                          double risk) {
    Allowance allowance = anchored ? ratio_allowance(comparison, change) : change->on_time;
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

/* Scales the point's rounds to about 1, so that they can stand beside those of other points. */
static void add_rounds(const Rounds *pool, const PointChange *point) {
    g_auto(Rounds) rounds = {.before = times_by_round(point, false), .after = times_by_round(point, true)};
    g_autoptr(GArray) before = values_of(rounds.before);
    g_autoptr(GArray) after = values_of(rounds.after);
    const double scale = sqrt(median_of(before) * median_of(after));
    if (scale > 0) {
        add_scaled(pool->before, rounds.before, scale);
        add_scaled(pool->after, rounds.after, scale);
    }
}

/* A point tells more if it has an anchor. Next, it tells more if start-up is not most of its time, since a
 * program has many such sizes, and they would hide a change in the others. */
static int32_t worth_of(const PointChange *point) {
    return (point->anchors ? 2 : 0) + (point->is_mostly_start_up ? 0 : 1);
}

/* Tests together those of `points` (of PointChange) that tell most. */
static ShiftTest test_together(const Comparison *comparison, const SolutionChange *change,
                               const GPtrArray *points, double risk) {
    int32_t best_worth = 0;
    for (guint i = 0; i < points->len; i++) {
        best_worth = MAX(best_worth, worth_of(points->pdata[i]));
    }
    g_auto(Rounds) pool = {.before = ARRAY_OF(Observation), .after = ARRAY_OF(Observation)};
    Text anchor = NULL;
    for (guint i = 0; i < points->len; i++) {
        const PointChange *point = points->pdata[i];
        if (worth_of(point) == best_worth) {
            add_rounds(&pool, point);
            anchor = !anchor && point->anchors ? point->anchors->before->solution->name : anchor;
        }
    }
    /* The points of one round met the same state of the machine, so together they count as one value. */
    g_autoptr(GArray) before = round_medians(pool.before);
    g_autoptr(GArray) after = round_medians(pool.after);
    ShiftTest test = shift_test(before, after, rule_for(comparison, change, anchor != NULL, risk));
    test.anchor = anchor;
    return test;
}

static GPtrArray *points_of(const Comparison *comparison, const Solution *solution, Text family) {
    GPtrArray *points = g_ptr_array_new();
    FOR_EACH (PointChange, point, comparison->points) {
        if (is_point_of(point, solution, family)) {
            g_ptr_array_add(points, point);
        }
    }
    return points;
}

/* Noise hardly takes unchanged code past its allowance, so the changed solutions share the whole risk. */
static double risk_for(const Comparison *comparison, const SolutionChange *change) {
    int32_t sharers = 0;
    FOR_EACH (const SolutionChange, other, comparison->solutions) {
        sharers += is_unchanged(change) || !is_unchanged(other);
    }
    return RISK / sharers;
}

/* Half of the solution's risk goes to the test over all its points, a quarter to its families, and a quarter
 * to its single points. */
void test_times(Comparison *comparison, SolutionChange *change) {
    const double risk = risk_for(comparison, change);
    g_autoptr(GPtrArray) all = points_of(comparison, change->solution, NULL);
    change->test = test_together(comparison, change, all, risk / 2);
    FOR_EACH (FamilyChange, family, comparison->families) {
        if (family->before->solution == change->solution) {
            g_autoptr(GPtrArray) points = points_of(comparison, change->solution, family->before->board);
            family->test =
                test_together(comparison, change, points, risk / 4 * points->len / MAX(all->len, 1));
        }
    }
    for (guint i = 0; i < all->len; i++) {
        PointChange *point = all->pdata[i];
        g_autoptr(GPtrArray) alone = g_ptr_array_new();
        g_ptr_array_add(alone, point);
        point->test = test_together(comparison, change, alone, risk / 4 / all->len);
    }
}
