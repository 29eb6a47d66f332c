#include "bench/measure/counters/sweep_counts.h"

#include "bench/measure/counters/sweep_groups.h"

/* The sweeps of one family. */
typedef struct {
    const FamilyCount *curve;
    GArray *sweeps; /* Of SweepTallies. */
} Sweeping;

static bool is_affordable(void *sweeping, const Sizes *sizes, double budget, bool *affordable,
                          GError **error) {
    const FamilyCount *curve = ((const Sweeping *)sweeping)->curve;
    const SweepPlan plan = {.held = *sizes};
    FamilyCount count = sweep_count_new(curve, &plan, &(const SizeRules){.budget = budget});
    SizeResult result = {0};
    const bool counted = count_round(&count, sizes->of[0], 1, &result, error);
    *affordable = count.tallies->len > 0 && (double)(count.first_count - curve->first_count) <= budget;
    g_array_unref(count.tallies);
    g_array_unref(count.failures);
    return counted;
}

/* The held queries of a random input have their own luck at each size. */
static bool average_if_scattered(FamilyCount *count, GError **error) {
    g_autoptr(GArray) costs = ARRAY_OF(SizeCost);
    FOR_EACH (const Tally, tally, count->tallies) {
        add_size_cost(costs, tally->n, tally_cost(count, tally));
    }
    const bool averages = count->sweep->kind == SWEEP_ALONE &&
                          family_is_random(&count->problem->facts, count->family) && sweep_scatters(costs);
    for (guint i = 0; averages && i < costs->len; i++) {
        for (int32_t round = 2; round <= AVERAGED_INPUTS; round++) {
            SizeResult ignored;
            if (!count_round(count, AT(SizeCost, costs, i).n, round, &ignored, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool count_sweep(void *untyped, const SweepPlan *plan, const SizeRules *rules, GArray *counted,
                        GError **error) {
    const Sweeping *sweeping = untyped;
    FamilyCount count = sweep_count_new(sweeping->curve, plan, rules);
    g_autoptr(GArray) tallies = count.tallies;
    g_autoptr(GArray) failures G_GNUC_UNUSED = count.failures;
    int64_t stop_n = NO_SIZE;
    if (!count_along_ladder(rules, count_size, &count, &stop_n, error) ||
        !average_if_scattered(&count, error)) {
        return false;
    }
    g_array_set_size(tallies, MIN(tallies->len, PROFILE_MAX_SIZES));
    FOR_EACH (const Tally, tally, tallies) {
        PUSH(int64_t, counted, tally->n);
    }
    if (tallies->len > 0) {
        PUSH(SweepTallies, sweeping->sweeps, {.plan = *plan, .tallies = g_steal_pointer(&tallies)});
    }
    return true;
}

bool count_family_sweeps(const FamilyCount *curve, GArray *sweeps, GError **error) {
    const Problem *problem = curve->problem;
    if (!has_several_sizes(&problem->facts.sizes) || curve->tallies->len == 0) {
        return true;
    }
    Sweeping sweeping = {.curve = curve, .sweeps = sweeps};
    if (!count_sweeps(
            problem,
            &(const SweepCounter){.is_affordable = is_affordable, .count = count_sweep, .context = &sweeping},
            error)) {
        return false;
    }
    const Tally *largest = &LAST(Tally, curve->tallies);
    PUSH(SweepTallies, sweeps,
         {.plan = {.kind = SWEEP_TOGETHER,
                   .swept = main_size(&problem->facts.sizes),
                   .held = sizes_at(problem, largest->n)},
          .tallies = PUSH(Tally, tallies_new(), tally_copy(largest))});
    return true;
}
