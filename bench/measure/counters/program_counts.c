#include "bench/measure/counters/program_counts.h"

#include "bench/measure/counters/call_sites.h"
#include "bench/measure/counters/sweep_counts.h"
#include "bench/measure/counters/sweep_groups.h"
#include "bench/measure/ladders/shapes.h"

/* The first run of a family is stopped at this many instructions. */
enum { FIRST_LIMIT = 500000000 };

/* After an explosion the judges' largest size is tried on the probe family, and on the others if it was cheap
 * there. `probe` is null for the probe family itself. */
static SizeRules rules_for(const Problem *problem, int64_t max_n, const Profile *probe) {
    const int64_t judged_n = largest_judged_n(&problem->facts);
    const bool may_be_cheap =
        !probe || (probe->sizes->len > 0 && LAST(ProfileSize, probe->sizes).n >= judged_n);
    return (SizeRules){.min_n = problem->min_n,
                       .max_n = max_n,
                       .preferred = problem->counting.sizes,
                       .budget = problem->counting.budget,
                       .least_count = problem->counting.fewest_sizes,
                       .beyond_explosion_n = may_be_cheap ? judged_n : NO_SIZE};
}

/* A fault beyond the main judge's sizes usually means that the program's arrays end there. On another family
 * it could then be right by luck, with counts that mean nothing. */
static int64_t max_n_after(const FamilyCount *count) {
    const Problem *problem = count->problem;
    const CauseCode code = count->stop.cause.code;
    const bool overflowed = code == CAUSE_OVERFLOW || code == CAUSE_ROUNDING;
    if (!status_is_fault(count->stop.status) || overflowed) {
        return count->rules.max_n;
    }
    return MAX(count->stop.n - 1, main_judge(&problem->facts)->max_n);
}

static void charge_all_call_sites(GArray *tallies, const GArray *all_series) {
    FOR_EACH (Tally, tally, tallies) {
        charge_call_sites(tally, all_series);
    }
}

static bool count_family(FamilyCount *count, FamilyCounts *result, GError **error) {
    g_autoptr(GArray) sweeps = sweep_tallies_new();
    if (!count_sizes(count, error) || !count_family_sweeps(count, sweeps, error)) {
        return false;
    }
    g_autoptr(GArray) all_series = series_of_sites(count->tallies);
    add_sites_of_sweeps(all_series, sweeps);
    const CounterOperations *operations = count->operations;
    if (count->tallies->len > 0 && operations->charge &&
        !operations->charge(count->counter, count->tallies, all_series, error)) {
        return false;
    }
    charge_all_call_sites(count->tallies, all_series);
    FOR_EACH (const SweepTallies, sweep, sweeps) {
        charge_all_call_sites(sweep->tallies, all_series);
    }
    family_counts_fill(result, count->tallies, all_series, count->counter->simulates);
    if (count->tallies->len > 0) {
        add_library_functions(result->profile.library_functions, &LAST(Tally, count->tallies), all_series);
    }
    if (sweeps->len > 0) {
        profile_add_sweeps(&result->profile, sweeps, all_series);
    }
    if (count->stop.status != STATUS_OK) {
        family_counts_stop(result, &count->stop);
    }
    return true;
}

static bool count_shape(void *untyped, Text shape, int64_t n, SizeResult *result, GError **error) {
    const FamilyCount *first = untyped;
    FamilyCount count = sweep_count_new(first, NULL, &first->rules);
    count.family = shape;
    const bool counted = count_round(&count, n, 1, result, error);
    result->cost = (double)(count.first_count - first->first_count);
    g_array_unref(count.tallies);
    g_array_unref(count.failures);
    return counted;
}

/* Takes the other shapes out of `results`, which ends with one for each, except the worst. */
static bool keep_worst_shape(FamilyCount *first, GArray *results, GError **error) {
    const CountingPlan *plan = &first->problem->counting;
    g_autoptr(GArray) counted = ARRAY_OF(SizeCost);
    FOR_EACH (const Tally, tally, first->tallies) {
        add_size_cost(counted, tally->n, (double)(own_instructions(tally) - first->first_count));
    }
    const ShapeRules rules = {
        .shapes = plan->families, .counted = counted, .budget = plan->budget, .max_n = first->problem->max_n};
    Text worst = NULL;
    if (!find_worst_shape(&rules, count_shape, first, &worst, error)) {
        return false;
    }
    const guint start = results->len - plan->families->len;
    for (guint i = results->len - 1; i > start; i--) {
        if (!text_equal(AT(FamilyCounts, results, i).profile.board, worst)) {
            g_array_remove_index(results, i);
        }
    }
    return true;
}

bool count_program(const Problem *problem, int64_t seed, Text name, const CounterOperations *operations,
                   ProgramCounter *counter, GArray *results, GError **error) {
    const GArray *families = problem->counting.families;
    const guint first = results->len;
    FOR_EACH (const Text, family, families) {
        PUSH(FamilyCounts, results, family_counts_new(name, *family, operations->unit));
    }
    /* The probe family goes first, since the others depend on it. */
    const guint start = problem->counting.probe;
    const Profile *probe = NULL;
    int64_t max_n = problem->max_n;
    for (guint step = 0; first + step < results->len; step++) {
        FamilyCounts *result = &AT(FamilyCounts, results, first + (start + step) % families->len);
        g_autoptr(GArray) tallies = tallies_new();
        g_autoptr(GArray) failures = ARRAY_OF(Tally);
        FamilyCount count = {.problem = problem,
                             .seed = seed,
                             .operations = operations,
                             .counter = counter,
                             .family = result->profile.board,
                             .rules = rules_for(problem, max_n, probe),
                             .first_limit = FIRST_LIMIT,
                             .tallies = tallies,
                             .failures = failures};
        if (counter->missing.code != CAUSE_NONE) {
            family_counts_stop(result, &(const Tally){.status = STATUS_SKIPPED, .cause = counter->missing});
        } else if (!count_family(&count, result, error)) {
            return false;
        }
        max_n = max_n_after(&count);
        if (step == 0) {
            probe = &result->profile;
        }
        if (step == 0 && problem->counting.probes_shapes && !keep_worst_shape(&count, results, error)) {
            return false;
        }
    }
    return true;
}
