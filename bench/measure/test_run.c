#include "bench/measure/test_run.h"

#include "bench/problem/margin.h"

JudgeSet only_judge(const ProblemFacts *facts, const Judge *judge) {
    return 1U << (judge - facts->judges);
}

JudgeSet judges_allowing(const Problem *problem, const Input *input) {
    JudgeSet judges = 0;
    FOR_EACH_JUDGE (judge, &problem->facts) {
        if (problem_allows(problem, judge, input)) {
            judges |= only_judge(&problem->facts, judge);
        }
    }
    return judges;
}

/* The CPU time of a process, whether it ended or was stopped. */
double time_used_ns(const Outcome *outcome) {
    return fmax(outcome->values.cpu_ns, outcome->spent_ns);
}

/* Being stopped tells a judge something only if the limit was at least as high as its own. */
Status status_for_judge(const Judge *judge, const Runner *runner, const TestRun *test) {
    const Outcome *outcome = &test->outcome;
    if (outcome->misprinted) {
        return STATUS_WRONG;
    }
    if (status_is_fault(outcome->status)) {
        return outcome->status;
    }
    const bool took_too_long = time_used_ns(outcome) > judge->time_limit_ns;
    const bool stopped_for_time =
        outcome->status == STATUS_TIMEOUT && test->limits.time_ns >= judge->time_limit_ns;
    if (took_too_long || stopped_for_time) {
        return STATUS_TIMEOUT;
    }
    const int64_t allowed_bytes = memory_limit_for(judge, runner->language);
    const bool took_too_much = outcome->values.memory_bytes > allowed_bytes;
    const bool stopped_for_memory =
        outcome->status == STATUS_MEMORY && test->limits.memory_bytes >= allowed_bytes;
    if (took_too_much || stopped_for_memory) {
        return STATUS_MEMORY;
    }
    return STATUS_OK;
}

static Check check_for_judge(const Judge *judge, const Runner *runner, const TestRun *test, Text expected) {
    const Outcome *outcome = &test->outcome;
    Check check = {.solver = runner->name,
                   .judge = judge->name,
                   .board = test->input->name,
                   .n = test->input->n,
                   .status = status_for_judge(judge, runner, test),
                   .cpu_ns = outcome->values.cpu_ns,
                   .memory_bytes = outcome->values.memory_bytes,
                   .expected = expected,
                   .answer = outcome->answer,
                   .cause = outcome->cause,
                   .waited_ns = outcome->waited_ns > 0 ? outcome->waited_ns : NAN,
                   .trials = test->input->is_trial ? 1 : UNKNOWN_COUNT,
                   .system_ns = outcome->values.system_ns};
    if (status_is_over_limit(check.status) && outcome->cause.code != CAUSE_WAITING) {
        /* The process had limits of its own, but the cause is about this judge's. */
        const Limits limits = {.time_ns = judge->time_limit_ns,
                               .memory_bytes = memory_limit_for(judge, runner->language)};
        check.cause = cause_of_limit(check.status, &limits);
        check.cause.endless = outcome->cause.endless;
        check.cause.too_deep = outcome->cause.too_deep;
        check.cause.file = outcome->cause.file;
        check.cause.line = outcome->cause.line;
    }
    if (outcome->status == STATUS_MEMORY && is_close_to_limit(outcome->spent_ns, judge)) {
        /* Which limit it met first is a matter of chance, and the verdict says so if it has the time. */
        check.cpu_ns = outcome->spent_ns;
    }
    if (status_is_over_limit(check.status) && test->input->adversarial) {
        check.cause.adversarial = true;
    }
    return check;
}

bool add_checks(Harness *harness, const Runner *runner, JudgeSet judges, const TestRun *test,
                GError **error) {
    const Problem *problem = harness->problem;
    Text expected = NULL;
    if (!problem->operations->answer(problem, test->input, &expected, error)) {
        return false;
    }
    FOR_EACH_JUDGE (judge, &problem->facts) {
        if (judges & only_judge(&problem->facts, judge)) {
            Check check = check_for_judge(judge, runner, test, expected);
            if (check.cause.code != CAUSE_NONE) {
                const NamedSizes *names = &problem->facts.sizes;
                check.cause.seed = test->input->seed;
                check.cause.sizes = has_several_sizes(names) && test->input->sizes.count > 0
                                        ? sizes_text(names, &test->input->sizes)
                                        : NULL;
            }
            PUSH(Check, harness->run->checks, check);
        }
    }
    return true;
}

/* One process serves all the judges, so it gets the highest of their limits. */
bool run_test(const Harness *harness, const Runner *runner, JudgeSet judges, const Input *input,
              TestRun *test, GError **error) {
    const ProblemFacts *facts = &harness->problem->facts;
    Limits limits = harness_limits(harness, 0);
    limits.memory_bytes = 0;
    FOR_EACH_JUDGE (judge, facts) {
        if (judges & only_judge(facts, judge)) {
            limits.time_ns = fmax(limits.time_ns, GRACE_FACTOR * judge->time_limit_ns);
            limits.memory_bytes = MAX(limits.memory_bytes, memory_limit_for(judge, runner->language));
        }
    }
    *test = (TestRun){.input = input, .limits = limits};
    const Job job = job_on(harness->problem, input, limits);
    return execute(runner->cold, &job, &test->outcome, error);
}

/* Those of the judges whose time limit the test exceeded. */
static JudgeSet judges_finding_it_slow(const ProblemFacts *facts, JudgeSet judges, const TestRun *test) {
    JudgeSet slow = 0;
    FOR_EACH_JUDGE (judge, facts) {
        if (test->outcome.status == STATUS_TIMEOUT || test->outcome.values.cpu_ns > judge->time_limit_ns) {
            slow |= only_judge(facts, judge);
        }
    }
    return slow & judges;
}

/* Work on another core can slow a process down, so a time somewhat beyond "close" may be close in truth. */
bool is_near_a_limit(const ProblemFacts *facts, JudgeSet judges, const TestRun *test) {
    if (outcome_is_fault(&test->outcome)) {
        return false;
    }
    const double cpu_ns = test->outcome.values.cpu_ns;
    FOR_EACH_JUDGE (judge, facts) {
        const bool near =
            cpu_ns > judge->time_limit_ns / CLOSE_FACTOR && cpu_ns < judge->time_limit_ns * GRACE_FACTOR;
        if (near && (judges & only_judge(facts, judge))) {
            return true;
        }
    }
    return false;
}

/* A time near a limit is measured again with our other processes at rest. If the two fall on different sides
 * of the limit, a third measurement decides. */
bool measure_again_if_near(const Harness *harness, const Runner *runner, JudgeSet judges, TestRun *test,
                           GError **error) {
    const ProblemFacts *facts = &harness->problem->facts;
    if (!is_near_a_limit(facts, judges, test)) {
        return true;
    }
    const JudgeSet slow_at_first = judges_finding_it_slow(facts, judges, test);
    test->limits.alone = true;
    const Job job = job_on(harness->problem, test->input, test->limits);
    if (!execute(runner->cold, &job, &test->outcome, error)) {
        return false;
    }
    const bool decided =
        outcome_is_fault(&test->outcome) || judges_finding_it_slow(facts, judges, test) == slow_at_first;
    return decided || execute(runner->cold, &job, &test->outcome, error);
}
