#include "bench/report/pipes/cache.h"

enum { SETTLED_N = 32 };
#define LEAST_RISE 1.1

static bool leaves_a_cache(const Machine *machine, double from_bytes, double to_bytes) {
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    bool leaves = false;
    FOR_EACH_OF (const int64_t, cache, caches, G_N_ELEMENTS(caches)) {
        leaves = leaves || (from_bytes <= (double)*cache && (double)*cache < to_bytes);
    }
    return leaves;
}

/* How much of the rise in time per cell comes in the steps at which the table outgrows a cache. That is
 * called a coincidence only if it is most of the rise, and more than those steps' share of the range. */
static void find_gap(Findings *findings, const FamilyResult *result) {
    const Series *times = times_of(result);
    const Point *first = measured_at(times, SETTLED_N);
    const Point *last = largest_measured(times);
    const Point *counted_first = measured_at(&result->of[MEASURE_INSTRUCTIONS], SETTLED_N);
    const Point *counted_last = largest_measured(&result->of[MEASURE_INSTRUCTIONS]);
    if (!first || !counted_first || last->n < 4 * SETTLED_N || result->complexity.degree != 2) {
        return;
    }
    double rise_at_caches = 0;
    double range_at_caches = 0;
    for (const Point *point = first + 1; point <= last; point++) {
        if (leaves_a_cache(&findings->analysis->run->machine, value_at(result, MEASURE_MEMORY, point[-1].n),
                           value_at(result, MEASURE_MEMORY, point->n))) {
            rise_at_caches += cost_of(point).value - cost_of(point - 1).value;
            range_at_caches += log((double)point->n / point[-1].n) / log((double)last->n / first->n);
        }
    }
    const Estimate from = cost_of(first);
    const Estimate to = cost_of(last);
    const double share = rise_at_caches / (to.value - from.value);
    const bool rises = to.low > from.high && to.value > LEAST_RISE * from.value;
    const Series *misses = &result->of[MEASURE_CACHE_MISSES];
    const double last_misses = value_at(result, MEASURE_CACHE_MISSES, counted_last->n) / counted_last->work;
    FIND_ABOUT(findings, "gap", result, {"first_n", SIZE(first->n)}, {"last_n", SIZE(last->n)},
               {"counted_n", SIZE(counted_last->n)},
               {"first_count", ROUNDED(FORM_NUMBER, cost_of(counted_first).value, 3)},
               {"last_count", ROUNDED(FORM_NUMBER, cost_of(counted_last).value, 3)},
               {"last_misses", ROUNDED(FORM_NUMBER, round(1000 * last_misses) / 1000, 2)},
               {"first_cost", SAMPLED(FORM_TIME, from)}, {"last_cost", SAMPLED(FORM_TIME, to)},
               {"rises", FLAG(rises)},
               {"at_caches", ROUNDED(FORM_SHARE,
                                     rises && largest_measured(misses) && share > fmax(0.5, range_at_caches)
                                         ? fmin(share, 1)
                                         : NAN,
                                     2)});
}

void find_cache_effects(Findings *findings) {
    DECLARE_TOPICS(findings, "gap");
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        if (result->board == first_board(findings->analysis->run) && !result->random_inputs &&
            !is_process(result->solution)) {
            find_gap(findings, result);
        }
    }
}
