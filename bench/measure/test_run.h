/* One run of a solution on one input, as the judges see it. */
#pragma once

#include "bench/measure/harness.h"

/* Some of the problem's judges, with one bit for each. */
typedef uint32_t JudgeSet;

typedef struct {
    const Input *input;
    Limits limits;
    Outcome outcome;
} TestRun;

JudgeSet only_judge(const ProblemFacts *facts, const Judge *judge);
JudgeSet judges_allowing(const Problem *problem, const Input *input);
double time_used_ns(const Outcome *outcome);
Status status_for_judge(const Judge *judge, const Runner *runner, const TestRun *test);
bool add_checks(Harness *harness, const Runner *runner, JudgeSet judges, const TestRun *test, GError **error);
bool run_test(const Harness *harness, const Runner *runner, JudgeSet judges, const Input *input,
              TestRun *test, GError **error);
bool is_near_a_limit(const ProblemFacts *facts, JudgeSet judges, const TestRun *test);
bool measure_again_if_near(const Harness *harness, const Runner *runner, JudgeSet judges, TestRun *test,
                           GError **error);
