#include "bench/analyze/comparison.h"
#include "bench/analyze/rank_test.h"
#include "tests/unit/synthetic.h"

enum { SOLVERS = 3, SIZES = 16 };

typedef struct {
    int32_t counts[SOLVERS][CHANGE_COUNT];
    int32_t changed_fits;
    SolverChange memo;
    double baseline_time, baseline_alone;
} Outcome;

/* The second run has each solver's time, the machine's, and memo's exponent changed as given. */
static Outcome compare_with(const double factors[SOLVERS], double slowdown, double memo_exponent,
                            int32_t rounds) {
    Script scripts[] = {{"dp", KIND_TABLE, MODEL_POWER, 2, 3, 0},
                        {"memo", KIND_TABLE, MODEL_POWER, 2, 9, 0},
                        {"other", KIND_TABLE, MODEL_POWER, 2, 1, 0}};
    g_auto(Run) first = synthetic_run(scripts, SOLVERS, (Conditions){1, rounds, 0.03, 1, WIDE_SIZES});
    for (int32_t i = 0; i < SOLVERS; i++) {
        scripts[i].coefficient_ns *= factors[i];
    }
    scripts[1].value = memo_exponent;
    g_auto(Run) second = synthetic_run(scripts, SOLVERS, (Conditions){2, rounds, 0.03, slowdown, WIDE_SIZES});
    g_auto(Analysis) before = analyze(&first);
    g_auto(Analysis) after = analyze(&second);
    g_auto(Comparison) comparison = compare_runs(&before, &after);
    Outcome outcome = {.baseline_time = comparison.baseline_time.value,
                       .baseline_alone = comparison.baseline_alone,
                       .memo = AT(SolverChange, comparison.solvers, 0)};
    FOR_EACH (const PointChange, pair, comparison.points) {
        outcome.counts[pair->before->solver->name == text_of("memo") ? 1 : 2][pair->test.change]++;
    }
    FOR_EACH (const FitChange, pair, comparison.fits) {
        outcome.changed_fits += pair->test.change != CHANGE_NONE;
    }
    return outcome;
}

TEST(a_slower_machine_is_no_change) {
    const Outcome outcome = compare_with((const double[]){1, 1, 1}, 1.5, 2, 15);
    assert_int_equal(outcome.counts[1][CHANGE_NONE] + outcome.counts[2][CHANGE_NONE], 2 * SIZES);
    assert_int_equal(outcome.changed_fits, 0);
    assert_near(outcome.baseline_time, 1.5, 0.15);
    assert_true(isnan(outcome.baseline_alone));
}

TEST(a_slower_solver_is_flagged_alone) {
    const Outcome outcome = compare_with((const double[]){1, 1.2, 1}, 0.8, 2, 15);
    assert_int_equal(outcome.counts[1][CHANGE_SLOWER], SIZES);
    assert_int_equal(outcome.counts[2][CHANGE_NONE], SIZES);
}

TEST(a_significant_change_under_the_threshold_is_none) {
    assert_int_equal(compare_with((const double[]){1, 1.025, 1}, 1, 2, 200).counts[1][CHANGE_NONE], SIZES);
    assert_int_equal(compare_with((const double[]){1, 0.9512, 1}, 1, 2, 1000).memo.test.change, CHANGE_NONE);
}

TEST(a_slower_baseline_does_not_make_the_others_faster) {
    const Outcome outcome = compare_with((const double[]){1.3, 1, 1}, 1, 2, 15);
    assert_near(outcome.baseline_alone, 1.3, 0.03);
    assert_int_equal(outcome.counts[1][CHANGE_NONE] + outcome.counts[2][CHANGE_NONE], 2 * SIZES);
}

TEST(a_steady_baseline_is_not_blamed_when_all_others_slow_down) {
    const Outcome outcome = compare_with((const double[]){1, 16, 16}, 1, 2, 15);
    assert_true(isnan(outcome.baseline_alone));
    assert_int_equal(outcome.counts[1][CHANGE_SLOWER] + outcome.counts[2][CHANGE_SLOWER], 2 * SIZES);
}

TEST(a_steeper_fit_is_flagged) {
    assert_int_equal(compare_with((const double[]){1, 1, 1}, 1, 2.3, 15).changed_fits, 1);
}

TEST(few_rounds_cannot_tell) {
    assert_int_equal(compare_with((const double[]){1, 2, 1}, 1, 2, 4).counts[1][CHANGE_TOO_FEW], SIZES);
}

TEST(six_rounds_can_tell_of_a_solver_but_not_of_its_points) {
    const Outcome outcome = compare_with((const double[]){1, 1.2, 1}, 1, 2, 6);
    assert_int_equal(outcome.counts[1][CHANGE_TOO_FEW], SIZES);
    assert_int_equal(outcome.memo.test.change, CHANGE_SLOWER);
}

TEST(a_change_smaller_than_the_machines_is_qualified) {
    const double factors[] = {1, 1.12, 1.14};
    assert_true(compare_with(factors, 1.4, 2, 15).memo.machine_may_explain);
    assert_false(compare_with(factors, 1, 2, 15).memo.machine_may_explain);
}

TEST(a_few_bad_rounds_do_not_make_a_solver_slower) {
    static const double MOODS[] = {0.97, 0.98, 1.07, 1.09, 1.1, 1.16};
    const Script scripts[] = {{"dp", KIND_TABLE, MODEL_POWER, 2, 3, 0},
                              {"memo", KIND_TABLE, MODEL_POWER, 2, 9, 0}};
    g_auto(Run) first = synthetic_run(scripts, 2, (Conditions){1, 6, 0.01, 1, WIDE_SIZES});
    g_auto(Run) second = synthetic_run(scripts, 2, (Conditions){2, 6, 0.01, 1, WIDE_SIZES});
    FOR_EACH (Sample, sample, second.samples) {
        sample->cpu_ns *= sample->solver == text_of("memo") ? MOODS[sample->round - 1] : 1;
    }
    g_auto(Analysis) before = analyze(&first);
    g_auto(Analysis) after = analyze(&second);
    g_auto(Comparison) comparison = compare_runs(&before, &after);
    const Test test = AT(SolverChange, comparison.solvers, 0).test;
    assert_near(test.factor, 1.08, 0.02);
    assert_int_equal(test.change, CHANGE_NONE);
}

/* Of the 252 orderings of five against five, 1 + 1 + 2 have at most two inversions. */
TEST(the_rank_test_is_exact) {
    g_autoptr(GArray) one = g_array_append_vals(ARRAY_OF(double), (const double[]){1, 2, 3, 4, 7}, 5);
    g_autoptr(GArray) other = g_array_append_vals(ARRAY_OF(double), (const double[]){5, 6, 8, 9, 10}, 5);
    assert_near(rank_test_p(one, other), 2 * 4 / 252.0, 1e-12);
    assert_near(rank_test_p(one, one), 1, 1e-12);
    assert_near(rank_test_least_p(5, 5), 2 / 252.0, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slower_machine_is_no_change),
        cmocka_unit_test(a_slower_solver_is_flagged_alone),
        cmocka_unit_test(a_significant_change_under_the_threshold_is_none),
        cmocka_unit_test(a_slower_baseline_does_not_make_the_others_faster),
        cmocka_unit_test(a_steady_baseline_is_not_blamed_when_all_others_slow_down),
        cmocka_unit_test(a_steeper_fit_is_flagged),
        cmocka_unit_test(few_rounds_cannot_tell),
        cmocka_unit_test(six_rounds_can_tell_of_a_solver_but_not_of_its_points),
        cmocka_unit_test(a_change_smaller_than_the_machines_is_qualified),
        cmocka_unit_test(a_few_bad_rounds_do_not_make_a_solver_slower),
        cmocka_unit_test(the_rank_test_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
