#include "bench/measure/counters/family_count.h"

/* A byte of input costs at least this many instructions, which bounds the input of a program that reads none.
 */
enum { BYTE_COST = 16 };

/* An input is averaged with others only if it takes at most this share of the budget. */
#define AVERAGED_SHARE (1.0 / 16)
/* A search is at the mercy of its input if two of one size differ by this factor, and by more than the few
 * instructions of a branch. The budget ends such a search at a small N. */
enum { LUCK_FACTOR = 2, LEAST_LUCK = 20000, LARGEST_LUCKY_N = 64 };
/* Its sizes then get up to this many inputs, within this many budgets each. One input may take them all. */
enum { LUCKY_INPUTS = 12, BUDGETS_FOR_LUCK = 4 };
/* An explosion cannot be told from fewer sizes. To get them, a run may take this many budgets. */
enum { FEWEST_STEEP_SIZES = 6, BUDGETS_FOR_STEEP_SIZES = 8 };

int64_t own_instructions(const Tally *tally) {
    return (tally->instructions - tally->start_up_instructions) / tally->inputs;
}

double tally_cost(const FamilyCount *count, const Tally *tally) {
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

bool count_round(FamilyCount *count, int64_t n, int32_t round, SizeResult *result, GError **error) {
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
    *result = (SizeResult){.status = STATUS_OK, .cost = tally_cost(count, &tally)};
    tallies_take(count->tallies, &tally);
    return true;
}

bool count_size(void *count, int64_t n, SizeResult *result, GError **error) {
    return count_round(count, n, 1, result, error);
}

static bool average_cheap_sizes(FamilyCount *count, bool *has_luck, GError **error) {
    for (guint i = 0; i < count->tallies->len; i++) {
        const Tally *tally = &AT(Tally, count->tallies, i);
        const int64_t n = tally->n;
        const double first = tally_cost(count, tally);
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
             tally_cost(count, tally) * tally->inputs < BUDGETS_TO_LIMIT * count->rules.budget;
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
        const double expected = pow(tally_cost(count, last), 2) / tally_cost(count, last - 1);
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

bool count_sizes(FamilyCount *count, GError **error) {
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

FamilyCount sweep_count_new(const FamilyCount *curve, const SweepPlan *plan, const SizeRules *rules) {
    FamilyCount count = *curve;
    count.rules = *rules;
    count.sweep = plan;
    count.first_limit = curve->first_count + (int64_t)(BUDGETS_TO_LIMIT * rules->budget);
    count.tallies = tallies_new();
    count.failures = ARRAY_OF(Tally);
    return count;
}
