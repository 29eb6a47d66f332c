/* The checks of a run and the verdicts that follow from them, on scripted solutions. */
#include "bench/model/analysis.h"
#include "bench/pipes/facts.h"
#include "tests/unit/fake.h"

#define SIZES(...) ((const int32_t[]){__VA_ARGS__, 0})

TEST(each_judge_applies_its_own_limits_to_its_own_boards) {
    const Actor actors[] = {{"slow", SOLUTION_PROGRAM, 0.7 * SECOND_NS / 256, 0, 0},
                            {"large", SOLUTION_PROGRAM, 1, STATUS_MEMORY, 17}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 2, "open", SIZES(3), 1);
    assert_true(stage_checks(&harness, NULL));
    const Judge *larger = &pipe_facts()->judges[JUDGE_17069];
    assert_int_equal(verdict_of(&run, text_of("slow"), main_judge(pipe_facts())).kind, VERDICT_PASSES);
    assert_int_equal(verdict_of(&run, text_of("slow"), larger).kind, VERDICT_TOO_SLOW);
    assert_int_equal(verdict_of(&run, text_of("large"), main_judge(pipe_facts())).kind, VERDICT_PASSES);
    assert_int_equal(verdict_of(&run, text_of("large"), larger).kind, VERDICT_TOO_MUCH_MEMORY);
    /* No board is tried beyond the first size that fails clearly, which for "slow" is at twice the limit. */
    int32_t beyond = 0;
    FOR_EACH (const Call, call, calls) {
        beyond += call->n > (call->actor == actors ? 21 : 17);
    }
    assert_int_equal(beyond, 0);
}

static bool failing_late(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const bool ran = act(solution, job, outcome, error);
    outcome->spent_ns = outcome->status == STATUS_OK ? 0 : 0.7 * SECOND_NS;
    return ran;
}

TEST(running_out_of_memory_after_the_judges_time_is_blamed_on_the_time) {
    const Actor actor = {"late", SOLUTION_PROGRAM, 1, STATUS_MEMORY, 17};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", SIZES(3), 1);
    harness.runners[0].cold.run = failing_late;
    assert_true(stage_checks(&harness, NULL));
    assert_int_equal(LAST(Check, run.checks).status, STATUS_TIMEOUT);
    assert_string_equal(note_of(LAST(Check, run.checks).cause), "over the time limit of 500 ms");
    const Verdict verdict = verdict_of(&run, text_of("late"), &pipe_facts()->judges[JUDGE_17069]);
    assert_true(verdict.met_both_limits && !verdict.close);
}

/* The seconds of each run in turn on the walled goal of N=16. Every other board takes no time. */
static const double *scripted_seconds;

static bool taking_scripted_time(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const bool ran = act(solution, job, outcome, error);
    if (job->inputs->n == 16 && text_equal(job->inputs->name, "walled-goal")) {
        outcome->values.cpu_ns = *scripted_seconds++ * SECOND_NS;
    }
    if (outcome->values.cpu_ns > job->limits.time_ns) {
        *outcome = outcome_without_values(STATUS_TIMEOUT, cause_of_limit(STATUS_TIMEOUT, &job->limits));
    }
    return ran;
}

TEST(a_time_near_the_limit_is_measured_again_alone_and_called_close) {
    static const struct {
        double seconds[3];
        int32_t runs;
        VerdictKind kind;
        bool close;
    } CASES[] = {{{0.1}, 1, VERDICT_PASSES, false},
                 {{0.8, 0.9}, 2, VERDICT_PASSES, true},
                 {{1.05, 1.1}, 2, VERDICT_TOO_SLOW, true},
                 {{1.05, 0.9, 0.95}, 3, VERDICT_PASSES, true},
                 {{0.9, 1.1, 1.2}, 3, VERDICT_TOO_SLOW, true},
                 {{1.8, 1.7}, 2, VERDICT_TOO_SLOW, false},
                 {{1.2, 0.2, 0.2}, 3, VERDICT_PASSES, false},
                 {{5}, 1, VERDICT_TOO_SLOW, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const Actor actor = {"p", SOLUTION_PROGRAM, 1, 0, 0};
        g_auto(Run) run = run_new(pipe_facts());
        g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", SIZES(3), 1);
        harness.runners[0].cold.run = taking_scripted_time;
        scripted_seconds = CASES[i].seconds;
        assert_true(stage_checks(&harness, NULL));
        int32_t alone = 0;
        FOR_EACH (const Call, call, calls) {
            alone += call->job.limits.alone;
        }
        assert_int_equal(scripted_seconds - CASES[i].seconds, CASES[i].runs);
        assert_int_equal(alone, CASES[i].runs - 1);
        const Verdict verdict = verdict_of(&run, text_of("p"), main_judge(pipe_facts()));
        assert_int_equal(verdict.kind, CASES[i].kind);
        assert_int_equal(verdict.close, CASES[i].close);
    }
}

/* At 40 ns a node, the hardest boards of N=16 take about 0.5 s. That is near the limit of 17069 alone, which
 * the larger boards exceed by far. */
TEST(a_time_is_not_measured_again_for_a_judge_that_has_a_clear_failure) {
    const Actor actor = {"p", SOLUTION_SEARCH, 40, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", SIZES(3), 1);
    assert_true(stage_checks(&harness, NULL));
    FOR_EACH (const Call, call, calls) {
        assert_false(call->job.limits.alone);
    }
    const Verdict small = verdict_of(&run, text_of("p"), &pipe_facts()->judges[JUDGE_17070]);
    assert_int_equal(small.kind, VERDICT_PASSES);
    assert_near(small.time_ns, 40 * 12648486.0, 1);
    const Verdict large = verdict_of(&run, text_of("p"), &pipe_facts()->judges[JUDGE_17069]);
    assert_true(large.kind == VERDICT_TOO_SLOW && !large.close);
}

TEST(each_judge_names_its_own_time_limit) {
    const Actor actor = {"p", SOLUTION_PROGRAM, 1, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", SIZES(3), 1);
    harness.runners[0].cold.run = taking_scripted_time;
    scripted_seconds = (const double[]){5};
    assert_true(stage_checks(&harness, NULL));
    assert_string_equal(
        note_of(verdict_of(&run, text_of("p"), &pipe_facts()->judges[JUDGE_17070]).deciding->cause),
        "over the time limit of 1 s");
    assert_string_equal(
        note_of(verdict_of(&run, text_of("p"), &pipe_facts()->judges[JUDGE_17069]).deciding->cause),
        "over the time limit of 500 ms");
}

static Check failure_at(const char *board, int32_t n, Status status) {
    return (Check){.solver = text_of("p"),
                   .judge = text_of("17070"),
                   .board = text_of(board),
                   .n = n,
                   .status = status,
                   .cause = {.adversarial = g_str_equal(board, "hard")},
                   .cpu_ns = NAN,
                   .memory_bytes = UNKNOWN_COUNT};
}

TEST(a_narrow_miss_at_which_the_checks_ended_is_not_close) {
    g_auto(Run) run = run_new(pipe_facts());
    Check miss = failure_at("open", 14, STATUS_TIMEOUT);
    miss.cpu_ns = 1.1 * SECOND_NS;
    miss.memory_bytes = MIB;
    PUSH(Check, run.checks, miss);
    assert_false(verdict_of(&run, text_of("p"), main_judge(pipe_facts())).close);
    PUSH(Check, run.checks, failure_at("barrier", 16, STATUS_OK));
    assert_true(verdict_of(&run, text_of("p"), main_judge(pipe_facts())).close);
}

TEST(a_verdict_does_not_depend_on_the_order_of_the_rows) {
    /* Each outweighs those after it. */
    const Check failures[] = {failure_at("shrunk", 5, STATUS_WRONG), failure_at("a", 5, STATUS_CRASH),
                              failure_at("z", 5, STATUS_WRONG),      failure_at("a", 6, STATUS_WRONG),
                              failure_at("z", 4, STATUS_MEMORY),     failure_at("a", 16, STATUS_TIMEOUT),
                              failure_at("hard", 3, STATUS_TIMEOUT)};
    Random random = {1};
    for (size_t trial = 0; trial < 140; trial++) {
        const size_t first = trial % G_N_ELEMENTS(failures);
        g_auto(Run) run = run_new(pipe_facts());
        for (size_t i = first; i < G_N_ELEMENTS(failures); i++) {
            g_array_insert_val(run.checks, random_below(&random, run.checks->len + 1), failures[i]);
        }
        const Check *deciding = verdict_of(&run, text_of("p"), main_judge(pipe_facts())).deciding;
        assert_true(text_equal(deciding->board, failures[first].board) && deciding->n == failures[first].n);
        assert_ptr_equal(first_fault(&run, text_of("p")).board,
                         status_is_fault(failures[first].status) ? failures[first].board : NULL);
    }
}

static bool slow_on_hard_boards(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const bool ran = act(solution, job, outcome, error);
    outcome->values.cpu_ns = (double)job->inputs->nodes * ((const Actor *)solution)->unit_ns;
    return ran;
}

TEST(a_limit_passed_only_on_adversarial_boards_is_told_apart) {
    const Actor actors[] = {{"near", SOLUTION_PROGRAM, 100, 0, 0}, {"far", SOLUTION_PROGRAM, 1000, 0, 0}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 2, "open", SIZES(3), 1);
    harness.runners[0].cold.run = harness.runners[1].cold.run = slow_on_hard_boards;
    assert_true(stage_checks(&harness, NULL));
    assert_true(verdict_of(&run, text_of("near"), main_judge(pipe_facts())).deciding->cause.adversarial);
    assert_int_equal(verdict_of(&run, text_of("near"), &pipe_facts()->judges[JUDGE_17069]).deciding->n, 21);
    assert_false(verdict_of(&run, text_of("far"), main_judge(pipe_facts())).deciding->cause.adversarial);
}

TEST(java_and_python_get_their_memory_allowance) {
    assert_int_equal(memory_limit_for(main_judge(pipe_facts()), language_named("java")), 1040 * MIB);
    assert_int_equal(memory_limit_for(main_judge(pipe_facts()), language_named("Python3")), 1056 * MIB);
    const Actor actor = {"p", SOLUTION_PROGRAM, 1, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", SIZES(3), 1);
    harness.runners[0].language = language_named("Java");
    assert_true(stage_checks(&harness, NULL));
    assert_true(AT(Call, calls, 0).job.limits.memory_bytes == 1040 * MIB &&
                AT(Call, calls, 0).job.limits.time_ns == 2 * SECOND_NS);
    assert_null(verdict_of(&run, text_of("p"), main_judge(pipe_facts())).deciding);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_judge_applies_its_own_limits_to_its_own_boards),
        cmocka_unit_test(running_out_of_memory_after_the_judges_time_is_blamed_on_the_time),
        cmocka_unit_test(a_time_near_the_limit_is_measured_again_alone_and_called_close),
        cmocka_unit_test(a_time_is_not_measured_again_for_a_judge_that_has_a_clear_failure),
        cmocka_unit_test(each_judge_names_its_own_time_limit),
        cmocka_unit_test(a_narrow_miss_at_which_the_checks_ended_is_not_close),
        cmocka_unit_test(a_verdict_does_not_depend_on_the_order_of_the_rows),
        cmocka_unit_test(a_limit_passed_only_on_adversarial_boards_is_told_apart),
        cmocka_unit_test(java_and_python_get_their_memory_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
