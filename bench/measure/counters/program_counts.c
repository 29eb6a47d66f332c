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

/* One family's place in the order of counting. */
typedef struct {
    FamilyCounts *result;
    int64_t max_n, max_n_after; /* It was counted up to the first, and allows later families the second. */
} Turn;

/* The families after the probe, which several counters may share. */
typedef struct {
    FamilyCount common;
    const Profile *probe; /* It is null while the probe family itself is counted. */
    GArray *turns;        /* Of Turn. */
    GMutex lock;          /* It guards the rest. */
    guint next;
    int64_t max_n; /* The least that a family has allowed so far. */
    GError *error;
} Families;

static FamilyCount family_count_new(const Families *families, ProgramCounter *counter, const Turn *turn) {
    FamilyCount count = families->common;
    count.counter = counter;
    count.family = turn->result->profile.board;
    count.rules = rules_for(count.problem, turn->max_n, families->probe);
    count.tallies = tallies_new();
    count.failures = ARRAY_OF(Tally);
    return count;
}

static void family_count_clear(FamilyCount *count) {
    g_array_unref(count->tallies);
    g_array_unref(count->failures);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FamilyCount, family_count_clear)

static bool take_turn(FamilyCount *count, Turn *turn, GError **error) {
    const Cause *missing = &count->counter->missing;
    if (missing->code != CAUSE_NONE) {
        family_counts_stop(turn->result, &(const Tally){.status = STATUS_SKIPPED, .cause = *missing});
    } else if (!count_family(count, turn->result, error)) {
        return false;
    }
    turn->max_n_after = max_n_after(count);
    return true;
}

static void note_error(Families *families, GError *error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&families->lock);
    if (families->error) {
        g_error_free(error);
    } else {
        families->error = error;
    }
}

static guint turns_left(Families *families) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&families->lock);
    return families->error ? 0 : families->turns->len - families->next;
}

/* Null if none is left. */
static Turn *claim_turn(Families *families) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&families->lock);
    if (families->error || families->next == families->turns->len) {
        return NULL;
    }
    Turn *turn = &AT(Turn, families->turns, families->next++);
    turn->max_n = families->max_n;
    return turn;
}

/* False if no family was left, or there was an error. */
static bool count_next_family(Families *families, ProgramCounter *counter) {
    Turn *turn = claim_turn(families);
    if (!turn) {
        return false;
    }
    g_auto(FamilyCount) count = family_count_new(families, counter, turn);
    GError *error = NULL;
    if (!take_turn(&count, turn, &error)) {
        note_error(families, error);
        return false;
    }
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&families->lock);
    families->max_n = MIN(families->max_n, turn->max_n_after);
    return true;
}

/* Takes its own counter, which is not open yet. */
static void count_on_spare_core(void *untyped_counter, void *families) {
    g_autofree ProgramCounter *counter = untyped_counter;
    GError *error = NULL;
    if (!((Families *)families)->common.operations->open(counter, &error)) {
        note_error(families, error);
    }
    while (count_next_family(families, counter)) {
    }
    counter_close(counter);
}

static bool take_spare_core(const ProgramCounter *counter) {
    const gint spare = counter->spare_cores ? g_atomic_int_get(counter->spare_cores) : 0;
    return spare > 0 && g_atomic_int_compare_and_exchange(counter->spare_cores, spare, spare - 1);
}

static void share_families(Families *families, ProgramCounter *counter) {
    GThreadPool *helpers = g_thread_pool_new(count_on_spare_core, families, -1, FALSE, NULL);
    do {
        for (guint left = turns_left(families); left > 1 && take_spare_core(counter); left--) {
            ProgramCounter *another = g_memdup2(counter, sizeof *counter);
            another->server = another->tracer = NULL;
            g_thread_pool_push(helpers, another, NULL);
        }
    } while (count_next_family(families, counter));
    g_thread_pool_free(helpers, FALSE, TRUE);
}

/* A family's largest size depends on the families before it. One that began before those had ended is counted
 * again if that mattered, so the counts are the same with any number of cores. */
static bool recount_hasty_families(const Families *families, ProgramCounter *counter, int64_t max_n,
                                   GError **error) {
    FOR_EACH (Turn, turn, families->turns) {
        if (turn->max_n != max_n) {
            const Profile *profile = &turn->result->profile;
            const FamilyCounts empty = family_counts_new(profile->solver, profile->board, profile->unit);
            family_counts_clear(turn->result);
            *turn->result = empty;
            turn->max_n = max_n;
            g_auto(FamilyCount) count = family_count_new(families, counter, turn);
            if (!take_turn(&count, turn, error)) {
                return false;
            }
        }
        max_n = turn->max_n_after;
    }
    return true;
}

bool count_program(const Problem *problem, int64_t seed, Text name, const CounterOperations *operations,
                   ProgramCounter *counter, GArray *results, GError **error) {
    const guint first = results->len;
    FOR_EACH (const Text, family, problem->counting.families) {
        PUSH(FamilyCounts, results, family_counts_new(name, *family, operations->unit));
    }
    g_autoptr(GArray) turns = ARRAY_OF(Turn);
    Families families = {
        .common = {.problem = problem, .seed = seed, .operations = operations, .first_limit = FIRST_LIMIT},
        .turns = turns};
    /* The probe family goes first, since the others depend on it. */
    const guint start = problem->counting.probe;
    Turn probe = {.result = &AT(FamilyCounts, results, first + start), .max_n = problem->max_n};
    g_auto(FamilyCount) count = family_count_new(&families, counter, &probe);
    if (!take_turn(&count, &probe, error) ||
        (problem->counting.probes_shapes && !keep_worst_shape(&count, results, error))) {
        return false;
    }
    const guint family_count = results->len - first;
    for (guint step = 1; step < family_count; step++) {
        PUSH(Turn, turns, {.result = &AT(FamilyCounts, results, first + (start + step) % family_count)});
    }
    families.probe = &probe.result->profile;
    families.max_n = probe.max_n_after;
    share_families(&families, counter);
    g_mutex_clear(&families.lock);
    if (families.error) {
        g_propagate_error(error, families.error);
        return false;
    }
    return recount_hasty_families(&families, counter, probe.max_n_after, error);
}
