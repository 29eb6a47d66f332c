#include "bench/analyze/verdicts.h"

#include "bench/problem/languages.h"

const char *const VERDICT_NAMES[] = {"not measured", "passes", "too slow", "too much memory", "wrong"};
const char *const VERDICT_CODES[] = {"ruling_none", "ruling_passes", "ruling_time", "ruling_memory",
                                     "ruling_wrong"};

/* A pass this far from both limits has no deciding board: the closest is then a matter of noise. */
#define WIDE_MARGIN 0.25

/* A fault outweighs a limit, and any board an adversarial one. */
static int32_t weight_of(const Check *check) {
    return status_is_fault(check->status)      ? 3
           : check->status == STATUS_OK        ? 0
           : check->cause == CAUSE_ADVERSARIAL ? 1
                                               : 2;
}

/* Of equal faults the smallest counts, and of those the last, which is the shrunk one. */
static bool outweighs(const Check *check, const Check *other) {
    return !other || weight_of(check) > weight_of(other) ||
           (status_is_fault(check->status) && check->n <= other->n);
}

Verdict verdict_of(const Run *run, Text solver, const Judge *judge) {
    static const VerdictKind RULINGS[STATUS_COUNT] = {[STATUS_TIMEOUT] = VERDICT_TOO_SLOW,
                                                      [STATUS_MEMORY] = VERDICT_TOO_MUCH_MEMORY,
                                                      [STATUS_WRONG] = VERDICT_WRONG,
                                                      [STATUS_CRASH] = VERDICT_WRONG};
    const Solution *solution = run_solution(run, solver);
    const double allowed_bytes =
        (double)memory_limit_for(judge, language_named(solution ? solution->dialect : NULL));
    Verdict pass = {VERDICT_NOT_MEASURED, NULL, NAN, NAN};
    double closest = WIDE_MARGIN;
    const Check *failure = NULL;
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver != solver || check->judge != text_of(judge->name)) {
            continue;
        }
        const double share =
            fmax(check->cpu_ns / judge->time_limit_ns, (double)check->memory_bytes / allowed_bytes);
        failure = check->status != STATUS_OK && outweighs(check, failure) ? check : failure;
        pass = (Verdict){VERDICT_PASSES, share >= closest ? check : pass.deciding,
                         fmax(pass.time_ns, check->cpu_ns),
                         fmax(pass.memory_bytes, count_or_nan(check->memory_bytes))};
        closest = fmax(closest, share);
    }
    return failure ? (Verdict){RULINGS[failure->status], failure, failure->cpu_ns,
                               count_or_nan(failure->memory_bytes)}
                   : pass;
}

/* A waiting program passes on CPU time, but a judge also ends one by the clock. */
#define NOTABLE_WAIT_NS (300 * MILLISECOND_NS)
enum { NOTABLE_WAIT_FACTOR = 5 };

double notable_wait_ns(const Run *run, Text solver, const Judge *judge) {
    double longest = NAN;
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver == solver && check->judge == text_of(judge->name) &&
            check->waited_ns > fmax(NOTABLE_WAIT_NS, NOTABLE_WAIT_FACTOR * check->cpu_ns)) {
            longest = fmax(longest, check->waited_ns);
        }
    }
    return longest;
}

double cold_time_ns(const Run *run, Text solver, Text board, int32_t n) {
    double time_ns = NAN;
    FOR_EACH (const Check, check, run->checks) {
        time_ns = check->solver == solver && check->board == board && check->n == n ? check->cpu_ns : time_ns;
    }
    return time_ns;
}

Fault first_fault(const Run *run, Text solver) {
    Fault first = {0};
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver == solver && status_is_fault(check->status)) {
            const bool fails_main_judge =
                first.fails_main_judge || check->judge == text_of(main_judge(&run->problem)->name);
            first = first.n == 0 || check->n <= first.n
                        ? (Fault){check->n, check->board, check->note, check->status, .legal = true}
                        : first;
            first.fails_main_judge = fails_main_judge;
        }
    }
    FOR_EACH (const Sample, sample, run->samples) {
        if (sample->solver == solver && status_is_fault(sample->status) &&
            (first.n == 0 || sample->n < first.n)) {
            first = (Fault){sample->n,
                            sample->board,
                            sample->note,
                            sample->status,
                            0,
                            first.legal,
                            .fails_main_judge = first.fails_main_judge};
        }
    }
    first.beyond_judges = is_beyond_judges(&run->problem, first.n);
    const int32_t below = first.n > 0 ? first.n : INT32_MAX;
    FOR_EACH (const Check, check, run->checks) {
        first.correct_up_to =
            MAX(first.correct_up_to,
                check->solver == solver && check->status == STATUS_OK && check->n < below ? check->n : 0);
    }
    FOR_EACH (const Sample, sample, run->samples) {
        first.correct_up_to =
            MAX(first.correct_up_to,
                sample->solver == solver && sample->status == STATUS_OK && sample->n < below ? sample->n : 0);
    }
    return first;
}

const BoardFacts *largest_legal(const Run *run, Text board, const Judge *judge) {
    const BoardFacts *largest = NULL;
    FOR_EACH (const BoardFacts, facts, run->board_facts) {
        if (facts->board == board && facts->paths_max >= 0 && facts->nodes_max > 0 &&
            judge_allows(judge, facts->n, (uint64_t)facts->paths_max) &&
            (!largest || facts->n > largest->n)) {
            largest = facts;
        }
    }
    return family_is_random(&run->problem, board) || board_is_custom(board) ? NULL : largest;
}
