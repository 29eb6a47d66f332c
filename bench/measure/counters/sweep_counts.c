#include "bench/measure/counters/sweep_counts.h"

#include "bench/measure/counters/sweep_groups.h"

#include <math.h>

/* A bytecode is counted many times faster than an instruction, and Scanner takes thousands for a number. */
enum { BUDGETS_OF_BYTECODES = 4 };

/* The sweeps of one family. */
typedef struct {
    const FamilyCount *curve;
    GArray *sweeps; /* Of SweepTallies. */
    bool averages;  /* The last sweep alone scattered. */
} Sweeping;

static bool cost_at(void *sweeping, const Sizes *sizes, double budget, double *cost, GError **error) {
    const FamilyCount *curve = ((const Sweeping *)sweeping)->curve;
    const SweepPlan plan = {.held = *sizes};
    FamilyCount count = sweep_count_new(curve, &plan, &(const SizeRules){.budget = budget});
    SizeResult result = {0};
    const bool counted = count_round(&count, sizes->of[0], 1, &result, error);
    const double instructions = (double)(count.first_count - curve->first_count);
    *cost = count.tallies->len > 0 && instructions <= budget ? fmax(instructions, result.cost) : INFINITY;
    g_array_unref(count.tallies);
    g_array_unref(count.failures);
    return counted;
}

/* A few random values have their own luck at each size. A lowered sweep takes the same seeds as the one
 * alone, so that the luck drops out of their difference. */
static bool average_if_scattered(Sweeping *sweeping, FamilyCount *count, const GArray *costs,
                                 GError **error) {
    if (count->sweep->kind == SWEEP_ALONE) {
        sweeping->averages = family_is_random(&count->problem->facts, count->family) && sweep_scatters(costs);
    }
    for (guint i = 0; sweeping->averages && i < costs->len; i++) {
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
    Sweeping *sweeping = untyped;
    FamilyCount count = sweep_count_new(sweeping->curve, plan, rules);
    g_autoptr(GArray) tallies = count.tallies;
    g_autoptr(GArray) failures G_GNUC_UNUSED = count.failures;
    int64_t stop_n = NO_SIZE;
    if (!count_along_ladder(rules, count_size, &count, &stop_n, error)) {
        return false;
    }
    g_array_set_size(tallies, MIN(tallies->len, PROFILE_MAX_SIZES));
    FOR_EACH (const Tally, tally, tallies) {
        add_size_cost(counted, tally->n, tally_cost(&count, tally));
    }
    if (!average_if_scattered(sweeping, &count, counted, error)) {
        return false;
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
    const SweepCounter counter = {.cost_at = cost_at,
                                  .count = count_sweep,
                                  .context = &sweeping,
                                  .budget =
                                      problem->counting.budget *
                                      (curve->operations->unit == UNIT_BYTECODES ? BUDGETS_OF_BYTECODES : 1)};
    if (!count_sweeps(problem, &counter, error)) {
        return false;
    }
    const Tally *largest = &LAST(Tally, curve->tallies);
    PUSH(SweepTallies, sweeps,
         {.plan = {.kind = SWEEP_TOGETHER,
                   .swept = main_size(&problem->facts.sizes),
                   .held = sizes_on(problem, curve->family, largest->n)},
          .tallies = PUSH(Tally, tallies_new(), tally_copy(largest))});
    return true;
}
