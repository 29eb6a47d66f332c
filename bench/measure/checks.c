#include "bench/measure/checks.h"

#include "bench/measure/as_process.h"
#include "bench/measure/recursion.h"
#include "bench/measure/stages.h"
#include "bench/measure/test_run.h"
#include "bench/problem/answers/check_inputs.h"
#include "bench/problem/answers/trials.h"
#include "bench/problem/margin.h"

/* What the checks of one judge have shown of one solution so far. */
typedef struct {
    bool has_any;
    bool has_fault;
    bool missed_narrowly;
    int64_t smallest_fault_n;
    bool exceeded_on_adversarial, exceeded_on_ordinary; /* It exceeded a limit on an input of that kind. */
} ChecksSoFar;

static ChecksSoFar checks_so_far(const Run *run, Text solver, const Judge *judge) {
    ChecksSoFar seen = {.smallest_fault_n = INT64_MAX};
    FOR_EACH (const Check, check, run->checks) {
        if (!text_equal(check->solver, solver) || !text_equal(check->judge, judge->name)) {
            continue;
        }
        seen.has_any = true;
        if (status_is_fault(check->status)) {
            seen.has_fault = true;
            seen.smallest_fault_n = MIN(seen.smallest_fault_n, check->n);
        } else if (is_narrow_miss(check, judge)) {
            seen.missed_narrowly = true;
        } else if (status_is_over_limit(check->status) && check->cause.adversarial) {
            seen.exceeded_on_adversarial = true;
        } else if (status_is_over_limit(check->status)) {
            seen.exceeded_on_ordinary = true;
        }
    }
    return seen;
}

typedef struct {
    const Harness *harness;
    const Runner *runner;
    JudgeSet judges;  /* A smaller input must be legal for all of these too. */
    Input smallest;   /* Its contents are null until a smaller input has failed. */
    TestRun its_test; /* This is the test in which `smallest` failed. */
    GError *error;
} Shrinking;

static bool still_fails(const Input *input, void *context) {
    Shrinking *shrinking = context;
    const JudgeSet allowing = judges_allowing(shrinking->harness->problem, input);
    if (shrinking->error || (allowing & shrinking->judges) != shrinking->judges) {
        return false;
    }
    TestRun test;
    if (!run_test(shrinking->harness, shrinking->runner, shrinking->judges, input, &test,
                  &shrinking->error) ||
        !outcome_is_fault(&test.outcome)) {
        return false;
    }
    input_clear(&shrinking->smallest);
    shrinking->smallest = input_copy(input);
    shrinking->its_test = test;
    shrinking->its_test.input = &shrinking->smallest;
    return true;
}

static bool keep_counterexample(Harness *harness, const Runner *runner, JudgeSet judges, TestRun test,
                                GError **error) {
    const Job job = job_on(harness->problem, test.input, test.limits);
    return diagnose_recursion(&runner->program, runner->language, &job, &test.outcome, error) &&
           add_line_of_signal(&runner->program, &job, &test.outcome, error) &&
           add_checks(harness, runner, judges, &test, error) &&
           harness_keep_counterexample(harness, runner, test.input, &test.outcome, error);
}

/* Adds the checks of a wrong answer or a crash, and keeps its input. A legal input is shrunk first. The
 * result gets rows of its own, so that checks.csv names the input that is saved. */
static bool add_fault(Harness *harness, const Runner *runner, JudgeSet judges, const TestRun *test,
                      GError **error) {
    const Problem *problem = harness->problem;
    Shrinking shrinking = {
        .harness = harness, .runner = runner, .judges = judges_allowing(problem, test->input)};
    if (shrinking.judges != 0) {
        problem->operations->shrink(problem, test->input, still_fails, &shrinking);
    }
    bool added = false;
    if (shrinking.error) {
        g_propagate_error(error, shrinking.error);
    } else if (shrinking.smallest.contents) {
        added = add_checks(harness, runner, judges, test, error) &&
                keep_counterexample(harness, runner, judges_allowing(problem, &shrinking.smallest),
                                    shrinking.its_test, error);
    } else {
        added = keep_counterexample(harness, runner, judges, *test, error);
    }
    input_clear(&shrinking.smallest);
    return added;
}

/* Looking for a recursion takes seconds. It is needless where slow growth or a large search explains the
 * excess. */
static bool excess_is_explained(const Harness *harness, const Runner *runner, const TestRun *test) {
    enum { LARGE_SEARCH_NODES = 1000000, SUDDEN_FACTOR = 10 };
    double slowest_ns = 0;
    FOR_EACH (const Check, check, harness->run->checks) {
        if (text_equal(check->solver, runner->name)) {
            slowest_ns = fmax(slowest_ns, check->cpu_ns);
        }
    }
    const bool came_slowly =
        test->outcome.status == STATUS_TIMEOUT && SUDDEN_FACTOR * slowest_ns > test->limits.time_ns;
    return came_slowly || test->input->nodes > LARGE_SEARCH_NODES;
}

/* Adds the checks of a process that was stopped at a limit. An endless recursion keeps its input, as a fault
 * does. */
static bool add_excess(Harness *harness, const Runner *runner, JudgeSet judges, TestRun test,
                       GError **error) {
    const Job job = job_on(harness->problem, test.input, test.limits);
    if (!excess_is_explained(harness, runner, &test) &&
        !diagnose_recursion(&runner->program, runner->language, &job, &test.outcome, error)) {
        return false;
    }
    return add_checks(harness, runner, judges, &test, error) &&
           (!test.outcome.cause.endless ||
            harness_keep_counterexample(harness, runner, test.input, &test.outcome, error));
}

static bool add_result(Harness *harness, const Runner *runner, JudgeSet judges, const TestRun *test,
                       GError **error) {
    if (outcome_is_fault(&test->outcome)) {
        return add_fault(harness, runner, judges, test, error);
    }
    if (status_is_over_limit(test->outcome.status)) {
        return add_excess(harness, runner, judges, *test, error);
    }
    return add_checks(harness, runner, judges, test, error);
}

/* After an adversarial input was too much, the ordinary ones still show whether it alone was. A narrow miss
 * settles nothing, since a later input may show that the solution is too slow beyond doubt. */
static bool verdict_is_settled(const ChecksSoFar *seen, const Input *next) {
    return seen->has_fault || seen->exceeded_on_ordinary ||
           (seen->exceeded_on_adversarial && next->adversarial);
}

/* The judges that allow the input, and whose verdict it could still change. */
static JudgeSet undecided_judges(const Harness *harness, const Runner *runner, const Input *input) {
    const Problem *problem = harness->problem;
    JudgeSet judges = 0;
    FOR_EACH_JUDGE (judge, &problem->facts) {
        const ChecksSoFar seen = checks_so_far(harness->run, runner->name, judge);
        if (problem_allows(problem, judge, input) && !verdict_is_settled(&seen, input)) {
            judges |= only_judge(&problem->facts, judge);
        }
    }
    return judges;
}

/* A test whose time is near a limit is not added to the checks yet, but to `near_limit`. */
static bool check_input(Harness *harness, const Runner *runner, const Input *input, GArray *near_limit,
                        GError **error) {
    const JudgeSet judges = undecided_judges(harness, runner, input);
    if (judges == 0) {
        return true;
    }
    TestRun test;
    if (!run_test(harness, runner, judges, input, &test, error)) {
        return false;
    }
    if (is_near_a_limit(&harness->problem->facts, judges, &test)) {
        PUSH(TestRun, near_limit, test);
        return true;
    }
    /* A program that never gets going is not counted, and this one has got past the smallest size. */
    if (harness->own_cores > 1 && test.outcome.status == STATUS_OK && input->n > harness->problem->min_n) {
        stage_counts_begin(harness);
    }
    return add_result(harness, runner, judges, &test, error);
}

/* The trials that pass get one row between them. */
static bool check_trials(Harness *harness, const Runner *runner, GArray *near_limit, GError **error) {
    const Problem *problem = harness->problem;
    const Judge *judge = main_judge(&problem->facts);
    const JudgeSet judges = only_judge(&problem->facts, judge);
    g_auto(TrialWalk) walk = trial_walk_new(problem, problem->trials);
    TestRun slowest = {0};
    int64_t passed = 0;
    for (ChecksSoFar seen = checks_so_far(harness->run, runner->name, judge);
         !seen.has_fault && !seen.exceeded_on_ordinary;) {
        const Input *input = NULL;
        TestRun test;
        if (!trial_walk_next(&walk, &input, error) ||
            (input && !run_test(harness, runner, judges, input, &test, error))) {
            return false;
        }
        if (!input) {
            break;
        }
        trial_walk_charge(&walk, input, time_used_ns(&test.outcome) + test.outcome.waited_ns);
        if (is_near_a_limit(&problem->facts, judges, &test)) {
            PUSH(TestRun, near_limit, test);
        } else if (status_for_judge(judge, runner, &test) == STATUS_OK) {
            slowest = passed++ == 0 || time_used_ns(&test.outcome) > time_used_ns(&slowest.outcome) ? test
                                                                                                    : slowest;
        } else if (add_result(harness, runner, judges, &test, error)) {
            seen = checks_so_far(harness->run, runner->name, judge);
        } else {
            return false;
        }
    }
    if (passed == 0) {
        return true;
    }
    if (!add_checks(harness, runner, judges, &slowest, error)) {
        return false;
    }
    LAST(Check, harness->run->checks).trials = passed;
    return true;
}

/* The trials come between the small inputs and the large ones, so that the first failure is a small one. */
static bool check_inputs(Harness *harness, const Runner *runner, const GArray *inputs, GArray *near_limit,
                         GError **error) {
    guint next = 0;
    for (; next < inputs->len && is_small_size(&harness->problem->facts, AT(Input, inputs, next).n); next++) {
        if (!check_input(harness, runner, &AT(Input, inputs, next), near_limit, error)) {
            return false;
        }
    }
    if (!check_trials(harness, runner, near_limit, error)) {
        return false;
    }
    for (; next < inputs->len; next++) {
        if (!check_input(harness, runner, &AT(Input, inputs, next), near_limit, error)) {
            return false;
        }
    }
    return true;
}

/* Measuring again keeps the other cores idle. So it comes last, when a clear failure on a later input may
 * have made it needless. */
static bool check_solution(Harness *harness, const Runner *runner, const GArray *inputs, GError **error) {
    g_autoptr(GArray) near_limit = ARRAY_OF(TestRun);
    if (!check_inputs(harness, runner, inputs, near_limit, error)) {
        return false;
    }
    FOR_EACH (TestRun, test, near_limit) {
        const JudgeSet judges = undecided_judges(harness, runner, test->input);
        if (judges == 0) {
            continue;
        }
        if (!measure_again_if_near(harness, runner, judges, test, error) ||
            !add_result(harness, runner, judges, test, error)) {
            return false;
        }
    }
    return true;
}

bool stage_checks(Harness *harness, GError **error) {
    const Problem *problem = harness->problem;
    g_autoptr(GArray) inputs = inputs_new();
    if (!problem->operations->designed_inputs(problem, inputs, error)) {
        return false;
    }
    const guint solution_count = harness->run->solutions->len;
    for (guint i = 0; i < solution_count; i++) {
        const Runner *runner = &harness->runners[i];
        if (checks_so_far(harness->run, runner->name, main_judge(&problem->facts)).has_any) {
            continue;
        }
        harness->progress("checking answers", (double)i / solution_count);
        /* They are stored whole or not at all, because a verdict must never rest on half of the checks. */
        if (!check_solution(harness, runner, inputs, error) || !harness_save(harness, RAW_CHECKS, error)) {
            return false;
        }
    }
    return true;
}

static bool sample_changes_verdict(const Run *run, const Judge *judge, const Runner *runner,
                                   const TestRun *sample) {
    /* The time and memory of a warm function call tell a judge nothing. */
    const bool exceeds_limit = runner->is_process && status_for_judge(judge, runner, sample) != STATUS_OK;
    const bool is_fault = outcome_is_fault(&sample->outcome);
    if (!is_fault && !exceeds_limit) {
        return false;
    }
    const ChecksSoFar seen = checks_so_far(run, runner->name, judge);
    if (is_fault) {
        return sample->input->n < seen.smallest_fault_n;
    }
    const bool repeats_narrow_miss =
        seen.missed_narrowly && is_close_to_limit(time_used_ns(&sample->outcome), judge);
    return !seen.has_fault && !seen.exceeded_on_ordinary && !repeats_narrow_miss;
}

bool checks_add_failure(Harness *harness, const Runner *runner, const Job *job, const Outcome *outcome,
                        GError **error) {
    const Problem *problem = harness->problem;
    const TestRun sample = {
        .input = &job->inputs[outcome->failed_input], .limits = job->limits, .outcome = *outcome};
    JudgeSet judges = 0;
    FOR_EACH_JUDGE (judge, &problem->facts) {
        if (problem_allows(problem, judge, sample.input) &&
            sample_changes_verdict(harness->run, judge, runner, &sample)) {
            judges |= only_judge(&problem->facts, judge);
        }
    }
    if (judges == 0) {
        const bool is_new_fault =
            outcome_is_fault(outcome) && is_beyond_judges(&problem->facts, sample.input->n);
        return !is_new_fault || add_fault(harness, runner, judges, &sample, error);
    }
    return add_result(harness, runner, judges, &sample, error) && harness_save(harness, RAW_CHECKS, error);
}

bool checks_add_outcome(Harness *harness, const Runner *runner, const Job *job, Outcome *outcome,
                        GError **error) {
    const JudgeSet judges = judges_allowing(harness->problem, job->inputs);
    TestRun test = {.input = job->inputs, .limits = job->limits, .outcome = *outcome};
    const JudgeSet undecided = undecided_judges(harness, runner, job->inputs);
    if (!measure_again_if_near(harness, runner, undecided, &test, error)) {
        return false;
    }
    *outcome = test.outcome;
    /* The size of the input explains a timeout, so no recursion is looked for. */
    return outcome->status == STATUS_TIMEOUT ? add_checks(harness, runner, judges, &test, error)
                                             : add_result(harness, runner, judges, &test, error);
}
