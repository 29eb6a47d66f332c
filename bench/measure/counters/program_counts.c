#include "bench/measure/counters/program_counts.h"

#include "bench/measure/counters/sizes.h"

/* A run is stopped at this many budgets, and the first run of a family at FIRST_LIMIT instructions. */
enum { BUDGETS_TO_LIMIT = 2, FIRST_LIMIT = 500000000 };
/* A byte of input costs at least this many instructions, which bounds the input of a program that reads none.
 */
enum { BYTE_COST = 16 };

/* A random family's size is the mean of this many inputs, if each takes at most this share of the budget. */
enum { AVERAGED_INPUTS = 3 };
#define AVERAGED_SHARE (1.0 / 16)

typedef struct {
    const Problem *problem;
    int64_t seed;
    const CounterOperations *operations;
    ProgramCounter *counter;
    Text family;
    SizeRules rules;
    GArray *tallies;     /* The sizes that were counted. */
    int64_t first_count; /* The instructions of the first size, without the start-up. */
    Tally failed;        /* The last run that failed. It has only its size, status and reason. */
    bool last_run_ok;
} FamilyCount;

static int64_t own_instructions(const Tally *tally) {
    return (tally->instructions - tally->start_up_instructions) / tally->inputs;
}

static double cost_of(const FamilyCount *count, const Tally *tally) {
    return (double)MAX(own_instructions(tally) - count->first_count,
                       BYTE_COST * tally->input_bytes / tally->inputs);
}

static GArray *costs_so_far(const FamilyCount *count) {
    GArray *costs = ARRAY_OF(SizeCost);
    FOR_EACH (const Tally, tally, count->tallies) {
        PUSH(SizeCost, costs, {.n = tally->n, .cost = cost_of(count, tally)});
    }
    return costs;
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
                              ? FIRST_LIMIT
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

/* Adds the size to the tallies, or else sets `failed`. */
static bool count_size(FamilyCount *count, int64_t n, int32_t round, GError **error) {
    const InputRequest request = {.family = count->family, .n = n, .seed = count->seed, .round = round};
    g_auto(InputList) list = {0};
    count->last_run_ok = false;
    if (!problem_make_inputs(count->problem, &request, &list, error)) {
        return false;
    }
    if (list.inputs->len == 0) {
        count->failed =
            (Tally){.n = n, .status = STATUS_NO_BOARD, .cause = list.why_empty, .nodes = UNKNOWN_COUNT};
        return true;
    }
    g_auto(Tally) tally = tally_new(ITEMS(const Input, list.inputs));
    if (!count_input(count, ITEMS(const Input, list.inputs), &tally, error)) {
        return false;
    }
    if (tally.status != STATUS_OK) {
        count->failed = (Tally){.n = n,
                                .status = tally.status,
                                .cause = tally.cause,
                                .instructions = tally.instructions,
                                .nodes = tally.nodes};
        return true;
    }
    if (count->tallies->len == 0) {
        count->first_count = own_instructions(&tally);
    }
    count->last_run_ok = true;
    tallies_take(count->tallies, &tally);
    return true;
}

typedef int64_t (*SizeChooser)(const SizeRules *rules, const GArray *counted);

/* Counts the sizes that `choose` gives, until there is none or one fails. */
static bool count_chosen(FamilyCount *count, SizeChooser choose, GError **error) {
    do {
        g_autoptr(GArray) costs = costs_so_far(count);
        const int64_t n = choose(&count->rules, costs);
        if (n == NO_SIZE) {
            return true;
        }
        if (!count_size(count, n, 1, error)) {
            return false;
        }
    } while (count->last_run_ok);
    return true;
}

static int64_t largest_n(const FamilyCount *count) {
    return count->tallies->len > 0 ? LAST(Tally, count->tallies).n : NO_SIZE;
}

/* Growth that is steeper than expected passes the limit. A size half as far may then still fit. */
static bool climb(FamilyCount *count, GError **error) {
    if (!count_chosen(count, next_larger_size, error)) {
        return false;
    }
    if (count->failed.status != STATUS_SKIPPED || count->tallies->len == 0) {
        return true;
    }
    const int64_t max_n = count->rules.max_n;
    count->rules.max_n = largest_n(count) + (count->failed.n - largest_n(count)) / 2;
    const bool counted = count_chosen(count, next_larger_size, error);
    count->rules.max_n = max_n;
    return counted;
}

/* A program can search on small inputs and use a table on large ones. So after an explosion, the judges'
 * largest size is tried on the probe family, and on the others if it was cheap there. */
static bool may_be_cheap_again(const FamilyCount *count, const Profile *probe) {
    g_autoptr(GArray) costs = costs_so_far(count);
    const Status stop = count->failed.status;
    const bool exploded = stop == STATUS_SKIPPED || (stop == STATUS_OK && grows_steeply(costs));
    const int64_t judged_n = largest_judged_n(&count->problem->facts);
    const bool probe_was_cheap =
        !probe || (probe->sizes->len > 0 && LAST(ProfileSize, probe->sizes).n >= judged_n);
    return exploded && probe_was_cheap && costs->len > 0 && largest_n(count) < judged_n &&
           preferred_after(&count->rules, judged_n - 1) != NO_SIZE;
}

/* Comes down from the judges' largest size for as long as that is cheap, and then climbs on from there. */
static bool count_beyond_explosion(FamilyCount *count, GError **error) {
    const int64_t climbed_n = largest_n(count);
    const Tally climbing_stop = count->failed;
    const int64_t *n = ITEMS(const int64_t, count->rules.preferred);
    while (*n < largest_judged_n(&count->problem->facts)) {
        n++;
    }
    do {
        if (!count_size(count, *n, 1, error)) {
            return false;
        }
        n--;
    } while (count->last_run_ok && *n > climbed_n);
    if (largest_n(count) == climbed_n) {
        count->failed = climbing_stop;
        return true;
    }
    count->failed = (Tally){0};
    return climb(count, error);
}

static bool average_cheap_sizes(FamilyCount *count, GError **error) {
    g_autoptr(GArray) costs = costs_so_far(count);
    FOR_EACH (const SizeCost, size, costs) {
        const bool is_cheap = size->cost + (double)count->first_count <= AVERAGED_SHARE * count->rules.budget;
        for (int32_t round = 2; is_cheap && round <= AVERAGED_INPUTS; round++) {
            if (!count_size(count, size->n, round, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool count_sizes(FamilyCount *count, const Profile *probe, GError **error) {
    if (!climb(count, error)) {
        return false;
    }
    if (may_be_cheap_again(count, probe) && !count_beyond_explosion(count, error)) {
        return false;
    }
    /* Only a failure above the largest size says why the counting stopped. */
    const Tally stop = count->failed.n > largest_n(count) ? count->failed : (Tally){0};
    if (!count_chosen(count, next_size_between, error)) {
        return false;
    }
    const guint most = count->problem->counting.most_sizes;
    if (count->tallies->len > most) {
        /* The first size stays, because it shows what does not depend on N. */
        g_array_remove_range(count->tallies, 1, count->tallies->len - most);
    }
    if (family_is_random(&count->problem->facts, count->family) && !average_cheap_sizes(count, error)) {
        return false;
    }
    count->failed = stop;
    return true;
}

static SizeRules rules_for(const Problem *problem, int64_t max_n) {
    return (SizeRules){.min_n = problem->min_n,
                       .max_n = max_n,
                       .preferred = problem->counting.sizes,
                       .budget = problem->counting.budget,
                       .least_count = problem->counting.fewest_sizes};
}

/* A fault beyond the main judge's sizes usually means that the program's arrays end there. On another family
 * it could then be right by luck, with counts that mean nothing. */
static int64_t max_n_after(const FamilyCount *count) {
    const Problem *problem = count->problem;
    const CauseCode code = count->failed.cause.code;
    const bool overflowed = code == CAUSE_OVERFLOW || code == CAUSE_ROUNDING;
    if (!status_is_fault(count->failed.status) || overflowed) {
        return count->rules.max_n;
    }
    return MAX(count->failed.n - 1, main_judge(&problem->facts)->max_n);
}

static bool count_family(FamilyCount *count, const Profile *probe, FamilyCounts *result, GError **error) {
    if (!count_sizes(count, probe, error)) {
        return false;
    }
    g_autoptr(GArray) all_series = series_of_sites(count->tallies);
    const CounterOperations *operations = count->operations;
    if (count->tallies->len > 0 && operations->charge &&
        !operations->charge(count->counter, count->tallies, all_series, error)) {
        return false;
    }
    family_counts_fill(result, count->tallies, all_series, count->counter->simulates);
    if (count->failed.status != STATUS_OK) {
        family_counts_stop(result, &count->failed);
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
    for (guint step = 0; step < families->len; step++) {
        FamilyCounts *result = &AT(FamilyCounts, results, first + (start + step) % families->len);
        g_autoptr(GArray) tallies = tallies_new();
        FamilyCount count = {.problem = problem,
                             .seed = seed,
                             .operations = operations,
                             .counter = counter,
                             .family = result->profile.board,
                             .rules = rules_for(problem, max_n),
                             .tallies = tallies};
        if (counter->missing.code != CAUSE_NONE) {
            family_counts_stop(result, &(const Tally){.status = STATUS_SKIPPED, .cause = counter->missing});
        } else if (!count_family(&count, probe, result, error)) {
            return false;
        }
        max_n = max_n_after(&count);
        if (step == 0) {
            probe = &result->profile;
        }
    }
    return true;
}
