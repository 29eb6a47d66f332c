#include "bench/compare/changes/changed_outcomes.h"

#include "bench/compare/identity.h"
#include "bench/problem/languages.h"
#include "bench/report/findings/value.h"

/* Whether a size is tried at all rests on a prediction of its memory, which may be this far off. */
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
static Change change_of(const SolutionChange *change, bool is_worse, Status failure, Usage usage) {
    const double allowance = is_worse ? change->on_time.high : 1 / change->on_time.low;
    const bool near_time = usage.time * (isfinite(allowance) ? allowance : OTHER_MACHINE_ALLOWANCE) >= 1;
    const bool near_memory = usage.memory * MEMORY_ALLOWANCE >= 1;
    const bool is_near =
        (near_time && failure != STATUS_MEMORY) || (near_memory && failure != STATUS_TIMEOUT);
    if (is_near && status_is_over_limit(failure)) {
        return CHANGE_NEAR_LIMIT;
    }
    return is_worse ? CHANGE_NEWLY_FAILING : CHANGE_FAILING_LESS;
}

static double time_limit_at(const Run *run, const Point *point) {
    const PlanPoint *planned = run_plan_point(run, point->solution->name, point->board, point->n);
    return planned ? planned->time_limit_ns : main_study(run)->time_limit_ns;
}

/* On random inputs a solution passes or fails by those that it drew, so there its hardest round counts. */
static double deciding_value(const Point *point) {
    if (!point) {
        return NAN;
    }
    if (!point->random_inputs) {
        return point->value.value;
    }
    double most = NAN;
    FOR_EACH_OF (const Observation, each, point->observations, point->count) {
        most = fmax(most, each->value);
    }
    return most;
}

static Usage usage_at(const Analysis *passed, const Point *time, const Run *failed) {
    const Point *memory =
        point_at(series_of(passed, time->solution->name, time->board, MEASURE_MEMORY), time->n);
    return (Usage){.time = deciding_value(time) / time_limit_at(failed, time),
                   .memory = deciding_value(memory) / (double)failed->settings.memory_limit_bytes};
}

static void compare_point(Comparison *comparison, const SolutionChange *change, const Point *before,
                          const Point *after) {
    const bool is_worse = severity_of(after->status) > severity_of(before->status);
    /* After its first fault a solution is skipped, and that is no improvement. */
    const bool is_better = is_measured(after) && severity_of(before->status) != SEVERITY_NONE;
    if (!is_worse && !is_better) {
        return;
    }
    const Usage usage = is_worse ? usage_at(comparison->before, before, comparison->after->run)
                                 : usage_at(comparison->after, after, comparison->before->run);
    PUSH(OutcomeChange, comparison->outcomes,
         {.solution = change->solution->name,
          .family = after->board,
          .n = after->n,
          .before = failure_code(before),
          .after = failure_code(after),
          .change = change_of(change, is_worse, is_worse ? after->status : before->status, usage)});
}

/* A wrong answer counts even where the first run did not look, unless that run was wrong at this N already.
 */
static bool is_new_fault(const Run *before, const Point *after) {
    if (!status_is_fault(after->status) || (is_process(after->solution) && after->beyond_judges)) {
        return false;
    }
    const Fault known = first_fault(before, after->solution->name);
    return known.n == 0 || after->n < known.n;
}

static void compare_points(Comparison *comparison, const SolutionChange *change, const FamilyResult *later) {
    const FamilyResult *earlier = result_of(comparison->before, change->solution->name, later->board);
    const bool same_family = is_same_family(comparison->before->run, comparison->after->run, later->board);
    FOR_EACH (const Point, after, times_of(later)->points) {
        const Point *before = same_family ? point_at(times_of(earlier), after->n) : NULL;
        if (before && (is_measured(before) || severity_of(before->status) != SEVERITY_NONE)) {
            compare_point(comparison, change, before, after);
        } else if (is_new_fault(comparison->before->run, after)) {
            PUSH(OutcomeChange, comparison->outcomes,
                 {.solution = change->solution->name,
                  .family = later->board,
                  .n = after->n,
                  .before = VERDICT_CODES[VERDICT_NOT_MEASURED],
                  .after = failure_code(after),
                  .change = CHANGE_NEWLY_FAILING});
        }
    }
}

/* Only a wrong answer is the solution's own doing here. A crash or a time-out may be the counter's. */
static void compare_counted_answers(Comparison *comparison, const SolutionChange *change) {
    const Run *run = comparison->before->run;
    FOR_EACH (const CountRow, before, run->counts) {
        const CountRow *after = text_equal(before->solver, change->solution->name)
                                    ? matching_count(run, before, comparison->after->run)
                                    : NULL;
        const bool is_worse = after && before->status == STATUS_OK && after->status == STATUS_WRONG;
        const bool is_better = after && before->status == STATUS_WRONG && after->status == STATUS_OK;
        if (is_worse || is_better) {
            PUSH(OutcomeChange, comparison->outcomes,
                 {.solution = before->solver,
                  .family = before->board,
                  .n = before->n,
                  .while_counted = true,
                  .before = STATUS_CODES[before->status],
                  .after = STATUS_CODES[after->status],
                  .change = is_worse ? CHANGE_NEWLY_FAILING : CHANGE_FAILING_LESS});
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
          .change = change_of(change, is_worse, status_behind(worse), usage)});
}

static bool is_left_out(const Run *run, Text solution) {
    return run->start.left_out && text_index(run->start.left_out, solution) >= 0;
}

/* One run measured the solution. It is no failure if the other run was not asked to. */
static void compare_building(Comparison *comparison, Text solution) {
    const bool is_worse = is_left_out(comparison->after->run, solution);
    if (is_worse || is_left_out(comparison->before->run, solution)) {
        PUSH(OutcomeChange, comparison->outcomes,
             {.solution = solution,
              .before = is_worse ? STATUS_CODES[STATUS_OK] : "status_not_built",
              .after = is_worse ? "status_not_built" : STATUS_CODES[STATUS_OK],
              .change = is_worse ? CHANGE_NEWLY_FAILING : CHANGE_FAILING_LESS});
    }
}

void compare_outcomes(Comparison *comparison) {
    const ProblemFacts *earlier = &comparison->before->run->problem;
    const ProblemFacts *later = &comparison->after->run->problem;
    FOR_EACH (const Text, solution, comparison->unmatched_solutions) {
        compare_building(comparison, *solution);
    }
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        for (size_t i = 0; i < MIN(earlier->judge_count, later->judge_count); i++) {
            compare_verdicts(comparison, change, &earlier->judges[i], &later->judges[i]);
        }
        FOR_EACH (const FamilyResult, result, comparison->after->results) {
            if (text_equal(result->solution->name, change->solution->name)) {
                compare_points(comparison, change, result);
            }
        }
        compare_counted_answers(comparison, change);
    }
}
