#include "bench/analyze/verdicts.h"

#include "bench/boards/family.h"

const char *const RULING_NAMES[] = {"not measured", "passes", "too slow", "too much memory", "wrong"};
const char *const RULING_CODES[] = {"ruling_none", "ruling_passes", "ruling_time", "ruling_memory",
                                    "ruling_wrong"};

static double share_of_limit(const Check *check, const Judge *judge) {
    return fmax(check->cpu_ns / judge->time_limit_ns,
                (double)check->memory_bytes / (double)judge->memory_limit_bytes);
}

Verdict verdict_of(const Run *run, Text solver, const Judge *judge) {
    static const Ruling RULINGS[STATUS_COUNT] = {[STATUS_TIMEOUT] = VERDICT_TOO_SLOW,
                                                 [STATUS_MEMORY] = VERDICT_TOO_MUCH_MEMORY,
                                                 [STATUS_WRONG] = VERDICT_WRONG,
                                                 [STATUS_CRASH] = VERDICT_WRONG};
    Verdict verdict = {.ruling = VERDICT_NOT_MEASURED};
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver != solver || check->judge != text_of(judge->name)) {
            continue;
        }
        if (check->status != STATUS_OK) {
            return (Verdict){RULINGS[check->status], check, check->cpu_ns, count_or_nan(check->memory_bytes)};
        }
        if (!verdict.deciding || share_of_limit(check, judge) >= share_of_limit(verdict.deciding, judge)) {
            verdict.deciding = check;
        }
        verdict.ruling = VERDICT_PASSES;
        verdict.time_ns = fmax(verdict.time_ns, check->cpu_ns);
        verdict.memory_bytes = fmax(verdict.memory_bytes, (double)check->memory_bytes);
    }
    return verdict;
}

double cold_time_ns(const Run *run, Text solver, Text board, int32_t n) {
    double time_ns = NAN;
    FOR_EACH (const Check, check, run->checks) {
        time_ns = check->solver == solver && check->board == board && check->n == n ? check->cpu_ns : time_ns;
    }
    return time_ns;
}

Fault first_fault(const Run *run, Text solver) {
    g_autoptr(GArray) outcomes = ARRAY_OF(Fault);
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver == solver) {
            PUSH(Fault, outcomes, {check->n, check->board, check->note, .status = check->status});
        }
    }
    FOR_EACH (const Sample, sample, run->samples) {
        if (sample->solver == solver) {
            PUSH(Fault, outcomes, {sample->n, sample->board, sample->note, .status = sample->status});
        }
    }
    Fault first = {0};
    FOR_EACH (const Fault, outcome, outcomes) {
        if (status_is_fault(outcome->status) && (first.n == 0 || outcome->n < first.n)) {
            first = *outcome;
        }
    }
    FOR_EACH (const Fault, outcome, outcomes) {
        if (outcome->status == STATUS_OK && (first.n == 0 || outcome->n < first.n)) {
            first.correct_up_to = MAX(first.correct_up_to, outcome->n);
        }
    }
    FOR_EACH (const Check, check, run->checks) {
        const bool failed = check->solver == solver && status_is_fault(check->status);
        first.legal = first.legal || failed;
        first.fails_main_judge =
            first.fails_main_judge || (failed && check->judge == text_of(MAIN_JUDGE->name));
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
    return board_is_random(board) || board_is_custom(board) ? NULL : largest;
}
