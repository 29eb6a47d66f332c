#include "bench/measure/counters/program_counts.h"

#include "bench/measure/counters/call_sites.h"
#include "bench/measure/counters/sweep_groups.h"
#include "bench/measure/ladders/shapes.h"
#include "bench/measure/ladders/sweeps.h"

/* A run is stopped at this many budgets, and the first run of a family at FIRST_LIMIT instructions. */
enum { BUDGETS_TO_LIMIT = 2, FIRST_LIMIT = 500000000 };
/* A byte of input costs at least this many instructions, which bounds the input of a program that reads none.
 */
enum { BYTE_COST = 16 };

/* A random family's size is the mean of this many inputs, if each takes at most this share of the budget. */
enum { AVERAGED_INPUTS = 3 };
#define AVERAGED_SHARE (1.0 / 16)
/* A search is at the mercy of its input if two of one size differ by this factor, and by more than the few
 * instructions of a branch. The budget ends such a search at a small N. */
enum { LUCK_FACTOR = 2, LEAST_LUCK = 20000, LARGEST_LUCKY_N = 64 };
/* Its sizes then get up to this many inputs, within this many budgets each. One input may take them all. */
enum { LUCKY_INPUTS = 12, BUDGETS_FOR_LUCK = 4 };
/* An explosion cannot be told from fewer sizes. To get them, a run may take this many budgets. */
enum { FEWEST_STEEP_SIZES = 6, BUDGETS_FOR_STEEP_SIZES = 8 };

typedef struct {
    const Problem *problem;
    int64_t seed;
    const CounterOperations *operations;
    ProgramCounter *counter;
    Text family;
    SizeRules rules;
    const SweepPlan *sweep; /* It is null on the family's own curve, where all sizes grow. */
    int64_t first_limit;
    GArray *tallies;     /* The sizes that were counted. */
    int64_t first_count; /* The instructions of the first size, without the start-up. */
    GArray *failures;    /* Of Tally: the runs that failed. Each has only its size, status and cause. */
    Tally
        stop; /* The failure that kept larger sizes from being counted. Its status is ok if there is none. */
} FamilyCount;

static int64_t own_instructions(const Tally *tally) {
    return (tally->instructions - tally->start_up_instructions) / tally->inputs;
}

static double cost_of(const FamilyCount *count, const Tally *tally) {
    return (double)MAX(own_instructions(tally) - count->first_count,
                       BYTE_COST * tally->input_bytes / tally->inputs);
}

/* The counts of a wrong answer say nothing: the program may have run past the end of its arrays. */
static bool check_answer(FamilyCount *count, const Input *input, Tally *tally, GError **error) {
    OutputCheck check = {0};
    if (!count->problem->operations->check_output(count->problem, input, tally->output, &check, error)) {
        return false;
    }
    tally->output_bytes = (int64_t)tally->output->len;
    if (check.wrong) {
        tally_fail(tally, STATUS_WRONG, check.cause);
    }
    return true;
}

static bool count_input(FamilyCount *count, const Input *input, Tally *tally, GError **error) {
    const int64_t limit = count->tallies->len == 0
                              ? count->first_limit
                              : count->first_count + (int64_t)(BUDGETS_TO_LIMIT * count->rules.budget);
    tally->input = g_string_free_to_bytes(input_text(count->problem, input));
    tally->input_bytes = (int64_t)g_bytes_get_size(tally->input);
    if (!count->operations->count(count->counter, limit, tally, error)) {
        return false;
    }
    /* Whether a run over the limit is stopped in time depends on the machine, so none of them is kept. */
    if (tally->status == STATUS_SKIPPED || own_instructions(tally) > limit) {
        const CauseCode code =
            count->operations->unit == UNIT_BYTECODES ? CAUSE_BYTECODE_LIMIT : CAUSE_INSTRUCTION_LIMIT;
        tally->instructions = limit;
        tally_fail(tally, STATUS_SKIPPED, (Cause){.code = code, .count = limit});
    }
    return tally->status != STATUS_OK || check_answer(count, input, tally, error);
}

static void add_failure(FamilyCount *count, const Tally *failed, SizeResult *result) {
    result->status = failed->status;
    PUSH(Tally, count->failures,
         {.n = failed->n,
          .status = failed->status,
          .cause = failed->cause,
          .instructions = failed->instructions,
          .nodes = failed->nodes});
}

/* Adds the input of that round to the tallies, or else to the failures. */
static bool count_round(FamilyCount *count, int64_t n, int32_t round, SizeResult *result, GError **error) {
    InputRequest request = {.family = count->family, .n = n, .seed = count->seed, .round = round};
    if (count->sweep) {
        request.sizes = count->sweep->held;
        request.sizes.of[count->sweep->swept] = n;
    }
    g_auto(InputList) list = {0};
    if (!problem_make_inputs(count->problem, &request, &list, error)) {
        return false;
    }
    if (list.inputs->len == 0) {
        const Tally none = {
            .n = n, .status = STATUS_NO_BOARD, .cause = list.why_empty, .nodes = UNKNOWN_COUNT};
        add_failure(count, &none, result);
        return true;
    }
    g_auto(Tally) tally = tally_new(ITEMS(const Input, list.inputs));
    tally.n = n;
    if (!count_input(count, ITEMS(const Input, list.inputs), &tally, error)) {
        return false;
    }
    if (tally.status != STATUS_OK) {
        add_failure(count, &tally, result);
        return true;
    }
    if (count->tallies->len == 0) {
        count->first_count = own_instructions(&tally);
    }
    *result = (SizeResult){.status = STATUS_OK, .cost = cost_of(count, &tally)};
    tallies_take(count->tallies, &tally);
    return true;
}

static bool count_size(void *count, int64_t n, SizeResult *result, GError **error) {
    return count_round(count, n, 1, result, error);
}

static bool average_cheap_sizes(FamilyCount *count, bool *has_luck, GError **error) {
    for (guint i = 0; i < count->tallies->len; i++) {
        const Tally *tally = &AT(Tally, count->tallies, i);
        const int64_t n = tally->n;
        const double first = cost_of(count, tally);
        const bool is_cheap = first + (double)count->first_count <= AVERAGED_SHARE * count->rules.budget;
        for (int32_t round = 2; is_cheap && round <= AVERAGED_INPUTS; round++) {
            SizeResult result = {0};
            if (!count_round(count, n, round, &result, error)) {
                return false;
            }
            const bool differs =
                fmax(first, result.cost) > LUCK_FACTOR * fmin(first, result.cost) + LEAST_LUCK;
            *has_luck = *has_luck || (result.status == STATUS_OK && differs);
        }
    }
    return true;
}

/* The sizes end before one that gets too few inputs, or whose mean is too low because a costly input was
 * stopped. */
static bool even_out_luck(FamilyCount *count, GError **error) {
    for (guint i = 1; i < count->tallies->len; i++) {
        const Tally *tally = &AT(Tally, count->tallies, i);
        SizeResult result = {.status = STATUS_OK};
        for (int32_t round = AVERAGED_INPUTS + 1;
             result.status == STATUS_OK && tally->inputs < LUCKY_INPUTS &&
             cost_of(count, tally) * tally->inputs < BUDGETS_TO_LIMIT * count->rules.budget;
             round++) {
            if (!count_round(count, tally->n, round, &result, error)) {
                return false;
            }
        }
        if (result.status == STATUS_SKIPPED ||
            (result.status == STATUS_OK && tally->inputs < FEWEST_LUCKY_INPUTS)) {
            g_array_set_size(count->tallies, i);
        }
    }
    return true;
}

static bool average_inputs(FamilyCount *count, GError **error) {
    bool has_luck = false;
    if (!average_cheap_sizes(count, &has_luck, error)) {
        return false;
    }
    if (!has_luck || LAST(Tally, count->tallies).n > LARGEST_LUCKY_N) {
        return true;
    }
    const double budget = count->rules.budget;
    count->rules.budget = budget * BUDGETS_FOR_LUCK / BUDGETS_TO_LIMIT;
    const bool counted = even_out_luck(count, error);
    count->rules.budget = budget;
    return counted;
}

/* A search with costly steps uses up the budget within a few sizes. */
static bool add_steep_sizes(FamilyCount *count, GError **error) {
    const double budget = count->rules.budget;
    count->rules.budget *= BUDGETS_FOR_STEEP_SIZES;
    bool counted = true;
    SizeResult result = {.status = count->stop.status == STATUS_SKIPPED ? STATUS_OK : count->stop.status};
    while (counted && result.status == STATUS_OK && count->tallies->len > 2 &&
           count->tallies->len < FEWEST_STEEP_SIZES) {
        const Tally *last = &LAST(Tally, count->tallies);
        const double expected = pow(cost_of(count, last), 2) / cost_of(count, last - 1);
        if (last->n >= count->rules.max_n || last[-1].n != last->n - 1 ||
            !(expected <= count->rules.budget)) {
            break;
        }
        counted = count_round(count, last->n + 1, 1, &result, error);
    }
    if (count->stop.status == STATUS_SKIPPED && count->tallies->len > 0 &&
        LAST(Tally, count->tallies).n >= count->stop.n) {
        count->stop = (Tally){0};
    }
    count->rules.budget = budget;
    return counted;
}

static bool count_sizes(FamilyCount *count, GError **error) {
    int64_t stop_n = NO_SIZE;
    if (!count_along_ladder(&count->rules, count_size, count, &stop_n, error)) {
        return false;
    }
    FOR_EACH (const Tally, failure, count->failures) {
        if (failure->n == stop_n) {
            count->stop = *failure;
        }
    }
    if (!add_steep_sizes(count, error)) {
        return false;
    }
    const guint most = count->problem->counting.most_sizes;
    if (count->tallies->len > most) {
        /* The first size stays, because it shows what does not depend on N. */
        g_array_remove_range(count->tallies, 1, count->tallies->len - most);
    }
    return !family_is_random(&count->problem->facts, count->family) || average_inputs(count, error);
}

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

/* The sweeps of one family. */
typedef struct {
    const FamilyCount *curve;
    GArray *sweeps; /* Of SweepTallies. */
} Sweeping;

/* Its tallies and failures must be freed. A run may cost twice the budget more than the curve's first one. */
static FamilyCount sweep_count_new(const FamilyCount *curve, const SweepPlan *plan, const SizeRules *rules) {
    FamilyCount count = *curve;
    count.rules = *rules;
    count.sweep = plan;
    count.first_limit = curve->first_count + (int64_t)(BUDGETS_TO_LIMIT * rules->budget);
    count.tallies = tallies_new();
    count.failures = ARRAY_OF(Tally);
    return count;
}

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
        add_size_cost(costs, tally->n, cost_of(count, tally));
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

static bool count_family_sweeps(const FamilyCount *curve, GArray *sweeps, GError **error) {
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
