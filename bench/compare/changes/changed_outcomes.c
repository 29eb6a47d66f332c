#include "bench/compare/changes/changed_outcomes.h"

#include "bench/problem/languages.h"
#include "bench/report/findings/findings.h"

/* Whether a search is tried at all rests on a prediction of its memory, which may be this far off. */
#define MEMORY_ALLOWANCE 1.25
/* Another machine could be slower by any factor, but a failure is too grave to excuse beyond this one. */
#define OTHER_MACHINE_ALLOWANCE 4.0

typedef enum { SEVERITY_NONE, SEVERITY_OVER_LIMIT, SEVERITY_FAULT } Severity;

static Severity severity_of(Status status) {
    if (status_is_fault(status)) {
        return SEVERITY_FAULT;
    }
    return status_is_over_limit(status) ? SEVERITY_OVER_LIMIT : SEVERITY_NONE;
}

/* What the run that passed took, as shares of the limits of the run that failed. */
typedef struct {
    double time, memory;
} Usage;

/* A solution that passed close to a limit can be stopped by it the next time, with no change in its code. */
static bool is_near_limit(const SolutionChange *change, bool is_worse, Status failure, Usage usage) {
    const double allowance = is_worse ? change->on_time.high : 1 / change->on_time.low;
    const bool near_time = usage.time * (isfinite(allowance) ? allowance : OTHER_MACHINE_ALLOWANCE) >= 1;
    const bool near_memory = usage.memory * MEMORY_ALLOWANCE >= 1;
    switch (failure) {
    case STATUS_TIMEOUT:
        return near_time;
    case STATUS_MEMORY:
        return near_memory;
    case STATUS_SKIPPED:
        return near_time || near_memory;
    default:
        return false;
    }
}

static double time_limit_at(const Run *run, const Point *point) {
    FOR_EACH (const PlanPoint, planned, run->plan) {
        if (planned->solver == point->solution->name && planned->board == point->board &&
            planned->n == point->n) {
            return planned->time_limit_ns;
        }
    }
    return main_study(run)->time_limit_ns;
}

/* On random inputs a search passes or fails by the inputs that it drew, so there its hardest round counts. */
static double deciding_value(const Point *point) {
    if (!point) {
        return NAN;
    }
    if (!point->random_inputs || known_work(point->solution) == WORK_CELLS) {
        return point->value.value;
    }
    double most = NAN;
    FOR_EACH_OF (const Observation, each, point->observations, point->count) {
        most = fmax(most, each->value);
    }
    return most;
}

static Usage usage_at(const FamilyResult *passed, const Run *failed, int64_t n) {
    const Point *time = point_at(times_of(passed), n);
    const Point *memory = point_at(&passed->of[MEASURE_MEMORY], n);
    return (Usage){.time = deciding_value(time) / time_limit_at(failed, time),
                   .memory = deciding_value(memory) / (double)failed->settings.memory_limit_bytes};
}

static void compare_point(Comparison *comparison, const SolutionChange *change, const FamilyResult *earlier,
                          const FamilyResult *later, int64_t n) {
    const Point *before = point_at(times_of(earlier), n);
    const Point *after = point_at(times_of(later), n);
    const bool is_worse = severity_of(after->status) > severity_of(before->status);
    /* After its first fault a solution is skipped, and that is no improvement. */
    const bool is_better = is_measured(after) && severity_of(before->status) != SEVERITY_NONE;
    if (!is_worse && !is_better) {
        return;
    }
    const Usage usage =
        is_worse ? usage_at(earlier, comparison->after->run, n) : usage_at(later, comparison->before->run, n);
    const Status failure = is_worse ? after->status : before->status;
    PUSH(OutcomeChange, comparison->outcomes,
         {.solution = change->solution->name,
          .board = later->board,
          .n = n,
          .before = failure_code(before),
          .after = failure_code(after),
          .is_worse = is_worse,
          .near_limit = is_near_limit(change, is_worse, failure, usage)});
}

/* A wrong answer counts even where the first run did not look, unless that run was wrong at this N already.
 */
static bool is_new_fault(const Comparison *comparison, const Solution *solution, int64_t n) {
    const Run *before = comparison->before->run;
    const Fault known = first_fault(before, solution->name);
    const bool must_be_right = !is_process(solution) || !is_beyond_judges(&before->problem, n);
    return must_be_right && (known.n == 0 || n < known.n);
}

static void compare_points(Comparison *comparison, const SolutionChange *change, const FamilyResult *later) {
    const FamilyResult *earlier = result_of(comparison->before, change->solution->name, later->board);
    const bool same_inputs = text_index(comparison->unlike_inputs, later->board) < 0;
    FOR_EACH (const Point, after, times_of(later)->points) {
        const Point *before = same_inputs ? point_at(times_of(earlier), after->n) : NULL;
        if (before && before->status != STATUS_NO_BOARD) {
            compare_point(comparison, change, earlier, later, after->n);
        } else if (status_is_fault(after->status) && is_new_fault(comparison, change->solution, after->n)) {
            PUSH(OutcomeChange, comparison->outcomes,
                 {.solution = change->solution->name,
                  .board = later->board,
                  .n = after->n,
                  .before = VERDICT_CODES[VERDICT_NOT_MEASURED],
                  .after = failure_code(after),
                  .is_worse = true});
        }
    }
}

/* Only a wrong answer is the solution's own doing here. A crash or a time-out may be the counter's. */
static void compare_counted_answers(Comparison *comparison, const SolutionChange *change) {
    const Run *run = comparison->before->run;
    FOR_EACH (const CountRow, before, run->counts) {
        const CountRow *after = before->solver == change->solution->name
                                    ? matching_count(run, before, comparison->after->run)
                                    : NULL;
        const bool is_worse = after && before->status == STATUS_OK && after->status == STATUS_WRONG;
        const bool is_better = after && before->status == STATUS_WRONG && after->status == STATUS_OK;
        if (is_worse || is_better) {
            PUSH(OutcomeChange, comparison->outcomes,
                 {.solution = before->solver,
                  .board = before->board,
                  .n = before->n,
                  .while_counted = true,
                  .before = STATUS_CODES[before->status],
                  .after = STATUS_CODES[after->status],
                  .is_worse = is_worse});
        }
    }
}

static Status status_behind(Verdict verdict) {
    return verdict.kind == VERDICT_PASSES ? STATUS_OK : verdict.deciding->status;
}

/* The two runs can know one judge by two names, since a problem's judge is named after its folder. */
static void compare_verdicts(Comparison *comparison, const SolutionChange *change, const Judge *earlier_judge,
                             const Judge *judge) {
    const Text name = change->solution->name;
    const Verdict before = verdict_of(comparison->before->run, name, earlier_judge);
    const Verdict after = verdict_of(comparison->after->run, name, judge);
    if (before.kind == VERDICT_NOT_MEASURED || after.kind == VERDICT_NOT_MEASURED ||
        severity_of(status_behind(before)) == severity_of(status_behind(after))) {
        return;
    }
    const bool is_worse = severity_of(status_behind(after)) > severity_of(status_behind(before));
    const Verdict better = is_worse ? before : after;
    const Verdict worse = is_worse ? after : before;
    const Judge *failed = is_worse ? judge : earlier_judge;
    const int64_t memory_limit_bytes = memory_limit_for(failed, language_named(change->solution->dialect));
    const Usage usage = {.time = better.time_ns / failed->time_limit_ns,
                         .memory = better.memory_bytes / (double)memory_limit_bytes};
    PUSH(OutcomeChange, comparison->outcomes,
         {.solution = name,
          .judge = judge->name,
          .before = VERDICT_CODES[before.kind],
          .after = VERDICT_CODES[after.kind],
          .is_worse = is_worse,
          .near_limit = is_near_limit(change, is_worse, status_behind(worse), usage)});
}

void compare_outcomes(Comparison *comparison, const SolutionChange *change) {
    const ProblemFacts *earlier = &comparison->before->run->problem;
    const ProblemFacts *later = &comparison->after->run->problem;
    for (size_t i = 0; i < MIN(earlier->judge_count, later->judge_count); i++) {
        compare_verdicts(comparison, change, &earlier->judges[i], &later->judges[i]);
    }
    FOR_EACH (const FamilyResult, result, comparison->after->results) {
        if (result->solution->name == change->solution->name) {
            compare_points(comparison, change, result);
        }
    }
    compare_counted_answers(comparison, change);
}
