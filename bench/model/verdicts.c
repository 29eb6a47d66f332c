#include "bench/model/verdicts.h"

#include "bench/model/unchecked.h"
#include "bench/problem/languages.h"
#include "bench/problem/margin.h"

#include <string.h>

const char *const VERDICT_NAMES[] = {[VERDICT_NOT_MEASURED] = "not measured",
                                     [VERDICT_PASSES] = "passes",
                                     [VERDICT_TOO_SLOW] = "too slow",
                                     [VERDICT_TOO_MUCH_MEMORY] = "too much memory",
                                     [VERDICT_WRONG] = "wrong",
                                     [VERDICT_UNDECIDED] = "undecided"};
const char *const VERDICT_CODES[] = {
    [VERDICT_NOT_MEASURED] = "ruling_none", [VERDICT_PASSES] = "ruling_passes",
    [VERDICT_TOO_SLOW] = "ruling_time",     [VERDICT_TOO_MUCH_MEMORY] = "ruling_memory",
    [VERDICT_WRONG] = "ruling_wrong",       [VERDICT_UNDECIDED] = "ruling_undecided"};

/* A pass names no input unless one took this share of a limit. Below it, which took most is only noise. */
#define NOTABLE_SHARE 0.25

static bool is_check_of(const Check *check, Text solver, const Judge *judge) {
    return text_equal(check->solver, solver) && text_equal(check->judge, judge->name);
}

/* Failures, from the one that says least against a solution to the one that says most. */
typedef enum {
    NARROW_MISS_ON_HARD_INPUT,
    OVER_LIMIT_ON_HARD_INPUT,
    NARROW_MISS,
    OVER_LIMIT,
    WRONG_OR_CRASHED
} Severity;

static Severity severity_of(const Check *failure, const Judge *judge) {
    if (status_is_fault(failure->status)) {
        return WRONG_OR_CRASHED;
    }
    if (failure->cause.adversarial) {
        return is_narrow_miss(failure, judge) ? NARROW_MISS_ON_HARD_INPUT : OVER_LIMIT_ON_HARD_INPUT;
    }
    return is_narrow_miss(failure, judge) ? NARROW_MISS : OVER_LIMIT;
}

/* A smaller input is easier to read, and so is a shrunk one of the same size. Beyond that the names decide,
 * so that the order of the rows never does. `other` may be null. */
static bool is_simpler(const Check *check, const Check *other) {
    if (!other) {
        return true;
    }
    if (check->n != other->n) {
        return check->n < other->n;
    }
    const bool shrunk = strcmp(check->board, SHRUNK_INPUT) == 0;
    const bool other_shrunk = strcmp(other->board, SHRUNK_INPUT) == 0;
    if (shrunk != other_shrunk) {
        return shrunk;
    }
    if (!text_equal(check->board, other->board)) {
        return strcmp(check->board, other->board) < 0;
    }
    return g_strcmp0(cause_cell(CAUSE_COLUMN_DATA, &check->cause),
                     cause_cell(CAUSE_COLUMN_DATA, &other->cause)) < 0;
}

static bool is_worse(const Check *failure, const Check *other, const Judge *judge) {
    if (other && severity_of(failure, judge) != severity_of(other, judge)) {
        return severity_of(failure, judge) > severity_of(other, judge);
    }
    return is_simpler(failure, other);
}

static VerdictKind kind_of_failure(Status status) {
    if (status_is_fault(status)) {
        return VERDICT_WRONG;
    }
    return status == STATUS_MEMORY ? VERDICT_TOO_MUCH_MEMORY : VERDICT_TOO_SLOW;
}

/* Its `deciding` is null if no check failed. */
static Verdict failing_verdict(const Run *run, Text solver, const Judge *judge) {
    const Check *worst = NULL;
    bool only_narrow_misses = true;
    /* Version 1.1 stopped checking at the first miss, which says nothing of how slow the larger inputs are.
     */
    bool reached_largest = false;
    FOR_EACH (const Check, check, run->checks) {
        if (is_check_of(check, solver, judge) && check->n == judge->max_n) {
            reached_largest = true;
        }
        if (is_check_of(check, solver, judge) && check->status != STATUS_OK) {
            only_narrow_misses = only_narrow_misses && is_narrow_miss(check, judge);
            if (is_worse(check, worst, judge)) {
                worst = check;
            }
        }
    }
    if (!worst) {
        return (Verdict){0};
    }
    return (Verdict){.kind = kind_of_failure(worst->status),
                     .deciding = worst,
                     .time_ns = worst->cpu_ns,
                     .memory_bytes = count_or_nan(worst->memory_bytes),
                     .close = only_narrow_misses && reached_largest,
                     .met_both_limits = status_is_over_limit(worst->status) && !ran_to_its_end(worst) &&
                                        is_close_to_limit(worst->cpu_ns, judge)};
}

static Verdict passing_verdict(const Run *run, Text solver, const Judge *judge) {
    const Solution *solution = run_solution(run, solver);
    const Language *language = language_named(solution ? solution->dialect : NULL);
    const double allowed_bytes = (double)memory_limit_for(judge, language);
    Verdict verdict = {.kind = VERDICT_NOT_MEASURED, .time_ns = NAN, .memory_bytes = NAN};
    double largest_share = NOTABLE_SHARE;
    FOR_EACH (const Check, check, run->checks) {
        if (!is_check_of(check, solver, judge)) {
            continue;
        }
        verdict.kind = VERDICT_PASSES;
        verdict.time_ns = fmax(verdict.time_ns, check->cpu_ns);
        verdict.memory_bytes = fmax(verdict.memory_bytes, count_or_nan(check->memory_bytes));
        const double share =
            fmax(check->cpu_ns / judge->time_limit_ns, (double)check->memory_bytes / allowed_bytes);
        if (share > largest_share || (share == largest_share && is_simpler(check, verdict.deciding))) {
            largest_share = share;
            verdict.deciding = check;
        }
    }
    verdict.close = is_close_to_limit(verdict.time_ns, judge);
    return verdict;
}

Verdict verdict_of(const Run *run, Text solver, const Judge *judge) {
    const Verdict failing = failing_verdict(run, solver, judge);
    if (failing.deciding) {
        return failing;
    }
    const Check *dispute = first_dispute(run, solver);
    if (dispute) {
        return (Verdict){.kind = VERDICT_UNDECIDED, .deciding = dispute, .time_ns = NAN, .memory_bytes = NAN};
    }
    return passing_verdict(run, solver, judge);
}

/* A waiting program passes on CPU time, but a judge also ends one by the clock. */
#define NOTABLE_WAIT_NS (300 * MILLISECOND_NS)
enum { NOTABLE_WAIT_FACTOR = 5 };

double notable_wait_ns(const Run *run, Text solver, const Judge *judge) {
    double longest = NAN;
    FOR_EACH (const Check, check, run->checks) {
        if (is_check_of(check, solver, judge) &&
            check->waited_ns > fmax(NOTABLE_WAIT_NS, NOTABLE_WAIT_FACTOR * check->cpu_ns)) {
            longest = fmax(longest, check->waited_ns);
        }
    }
    return longest;
}

bool never_gets_going(const Run *run, Text solver) {
    bool passed_any = false;
    bool was_stopped = false;
    FOR_EACH (const Check, check, run->checks) {
        if (!text_equal(check->solver, solver)) {
            continue;
        }
        const bool stopped =
            check->cause.endless || (check->status == STATUS_TIMEOUT && !ran_to_its_end(check));
        if (stopped && check->n == run->problem.min_n) {
            return true;
        }
        was_stopped = was_stopped || stopped;
        passed_any = passed_any || check->status == STATUS_OK;
    }
    return was_stopped && !passed_any;
}

static Fault first_fault_in_checks(const Run *run, Text solver) {
    const Check *simplest = NULL;
    bool fails_main_judge = false;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solver) && status_is_fault(check->status)) {
            fails_main_judge = fails_main_judge || is_check_of(check, solver, main_judge(&run->problem));
            if (is_simpler(check, simplest)) {
                simplest = check;
            }
        }
    }
    if (!simplest) {
        return (Fault){0};
    }
    /* A solution that fails on a sample cannot be trusted at any size. */
    return (Fault){.n = simplest->n == UNKNOWN_N ? run->problem.min_n : simplest->n,
                   .board = simplest->board,
                   .cause = simplest->cause,
                   .status = simplest->status,
                   .on_sample = simplest->n == UNKNOWN_N,
                   .legal = true,
                   .fails_main_judge = fails_main_judge};
}

/* Samples are ordered by size, then by round, then by family. `other` may be null. */
static bool is_earlier(const Sample *sample, const Sample *other) {
    if (!other) {
        return true;
    }
    if (sample->n != other->n) {
        return sample->n < other->n;
    }
    if (sample->round != other->round) {
        return sample->round < other->round;
    }
    return strcmp(sample->board, other->board) < 0;
}

static int64_t largest_right_below(const Run *run, Text solver, int64_t bound) {
    int64_t largest = 0;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solver) && check->status == STATUS_OK && check->n < bound) {
            largest = MAX(largest, check->n);
        }
    }
    FOR_EACH (const Sample, sample, run->samples) {
        if (text_equal(sample->solver, solver) && sample->status == STATUS_OK && sample->n < bound) {
            largest = MAX(largest, sample->n);
        }
    }
    return largest;
}

Fault first_fault(const Run *run, Text solver) {
    Fault fault = first_fault_in_checks(run, solver);
    const Sample *earliest = NULL;
    FOR_EACH (const Sample, sample, run->samples) {
        if (text_equal(sample->solver, solver) && status_is_fault(sample->status) &&
            is_earlier(sample, earliest)) {
            earliest = sample;
        }
    }
    if (earliest && (fault.n == 0 || earliest->n < fault.n)) {
        fault.n = earliest->n;
        fault.board = earliest->board;
        fault.cause = earliest->cause;
        fault.status = earliest->status;
    }
    fault.beyond_judges = is_beyond_judges(&run->problem, fault.n);
    fault.correct_up_to = largest_right_below(run, solver, fault.n > 0 ? fault.n : INT64_MAX);
    return fault;
}

const BoardFacts *largest_legal(const Run *run, Text board, const Judge *judge) {
    if (family_is_random(&run->problem, board) || board_is_custom(board)) {
        return NULL;
    }
    const BoardFacts *largest = NULL;
    FOR_EACH (const BoardFacts, facts, run->board_facts) {
        const bool known = text_equal(facts->board, board) && facts->paths_max >= 0 && facts->nodes_max > 0;
        const bool legal = known && judge_allows(judge, facts->n, (uint64_t)facts->paths_max);
        if (legal && (!largest || facts->n > largest->n)) {
            largest = facts;
        }
    }
    return largest;
}
