/* Where one solution fails in one run and not in the other. */
#include "bench/replicate/comparison.h"

#include "bench/problem/languages.h"
#include "bench/report/findings/findings.h"

/* Whether a search is tried rests on a prediction of its memory, which may be this far off. */
#define MEMORY_ALLOWANCE 1.25

typedef enum { SEVERITY_NONE, SEVERITY_LIMIT, SEVERITY_FAULT } Severity;

static Severity severity_of(Status status) {
    return status_is_fault(status)        ? SEVERITY_FAULT
           : status_is_over_limit(status) ? SEVERITY_LIMIT
                                          : SEVERITY_NONE;
}

typedef struct {
    double time, memory; /* what the run that passed took, as shares of the other run's limits */
} Usage;

/* A run that passed close to a limit can be stopped by it the next time, with no change in the code. */
static Test test_outcome(const SolverChange *solver, Status before, Status after, Usage usage) {
    const int32_t step = (int32_t)severity_of(after) - (int32_t)severity_of(before);
    const Status stopped = step > 0 ? after : before;
    const double allowance = step > 0 ? solver->on_time.high : 1 / solver->on_time.low;
    /* Another machine could be slower by any factor, but a failure is too grave to be waived for that. */
    const double slack = isfinite(allowance) ? allowance : TIME_ALLOWANCE * TIME_ALLOWANCE;
    const bool close = (stopped != STATUS_MEMORY && usage.time * slack >= 1) ||
                       (stopped != STATUS_TIMEOUT && usage.memory * MEMORY_ALLOWANCE >= 1);
    return (Test){NAN,
                  step > 0   ? CHANGE_SLOWER
                  : step < 0 ? CHANGE_FASTER
                             : CHANGE_NONE,
                  close && status_is_over_limit(stopped)};
}

static double time_limit_of(const Run *run, const Point *point) {
    FOR_EACH (const PlanPoint, planned, run->plan) {
        if (planned->solver == point->solution->name && planned->board == point->board &&
            planned->n == point->n) {
            return planned->time_limit_ns;
        }
    }
    return main_study(run)->time_limit_ns;
}

/* On random boards a search passes or not by the boards that it drew, so the heaviest round counts. */
static double most_of(const Point *point) {
    double most = NAN;
    FOR_EACH_OF (const Observation, each, point->observations, point->count) {
        most = fmax(most, each->value);
    }
    return point->random_inputs && known_work(point->solution) != WORK_CELLS ? most : point->value.value;
}

static Usage usage_of(const FamilyResult *passed, const Run *other, int32_t n) {
    const Point *time = point_at(times_of(passed), n);
    return (Usage){most_of(time) / time_limit_of(other, time),
                   most_of(point_at(&passed->of[MEASURE_MEMORY], n)) /
                       (double)other->settings.memory_limit_bytes};
}

static void test_statuses(Comparison *comparison, const SolverChange *solver, const FamilyResult *later,
                          Fault known) {
    const Text name = solver->solver->name;
    const FamilyResult *earlier = result_of(comparison->before, name, later->board);
    const bool alike = text_index(comparison->other_boards, later->board) < 0;
    FOR_EACH (const Point, point, times_of(later)->points) {
        const Point *twin = alike ? point_at(times_of(earlier), point->n) : NULL;
        OutcomeChange change = {
            {NAN, CHANGE_SLOWER, false}, name, later->board, .n = point->n, .before = "ruling_none",
            .after = failure_code(point)};
        if (!twin || twin->status == STATUS_NO_BOARD || point->status == STATUS_NO_BOARD) {
            /* A wrong answer is news also where the first run did not look, if anybody asks for that size. */
            const bool asked = !is_process(point->solution) || !point->beyond_judges;
            PUSH_IF(status_is_fault(point->status) && asked && (known.n == 0 || point->n < known.n),
                    OutcomeChange, comparison->outcomes, change);
            continue;
        }
        if (severity_of(twin->status) == severity_of(point->status)) {
            continue;
        }
        change.before = failure_code(twin);
        change.test = test_outcome(solver, twin->status, point->status,
                                   is_measured(twin) ? usage_of(earlier, comparison->after->run, point->n)
                                                     : usage_of(later, comparison->before->run, point->n));
        /* Past its first fault a solver is not tried, which is no improvement. */
        const bool hidden = change.test.change == CHANGE_FASTER && !is_measured(point);
        PUSH_IF(!hidden, OutcomeChange, comparison->outcomes, change);
    }
}

static Status status_behind(Verdict verdict) {
    return verdict.kind == VERDICT_PASSES ? STATUS_OK : verdict.deciding->status;
}

static void test_rulings(Comparison *comparison, const SolverChange *solver) {
    const Text name = solver->solver->name;
    FOR_EACH_JUDGE (judge, &comparison->after->run->problem) {
        const Verdict first = verdict_of(comparison->before->run, name, judge);
        const Verdict second = verdict_of(comparison->after->run, name, judge);
        if (first.kind == VERDICT_NOT_MEASURED || second.kind == VERDICT_NOT_MEASURED) {
            continue;
        }
        const Verdict *passed = first.kind == VERDICT_PASSES ? &first : &second;
        const Usage usage = {passed->time_ns / judge->time_limit_ns,
                             passed->memory_bytes /
                                 (double)memory_limit_for(judge, language_named(solver->solver->dialect))};
        const Test test = test_outcome(solver, status_behind(first), status_behind(second), usage);
        PUSH_IF(test.change != CHANGE_NONE, OutcomeChange, comparison->outcomes,
                {test, name, .judge = judge->name, .before = VERDICT_CODES[first.kind],
                 .after = VERDICT_CODES[second.kind]});
    }
}

void test_outcomes(Comparison *comparison, const SolverChange *solver) {
    const Fault known = first_fault(comparison->before->run, solver->solver->name);
    test_rulings(comparison, solver);
    FOR_EACH (const FamilyResult, result, comparison->after->results) {
        if (result->solution->name == solver->solver->name) {
            test_statuses(comparison, solver, result, known);
        }
    }
}
