#include "bench/pipes/facts.h"
#include "bench/pipes/search_tree.h"
#include "tests/unit/synthetic.h"

enum { TRIALS = 200 };

static bool covers(Estimate estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high;
}

static Estimate median_of_list(const double *values, guint count) {
    g_autoptr(GArray) list = g_array_append_vals(ARRAY_OF(double), values, count);
    return median_estimate(list);
}

TEST(intervals_use_the_textbook_ranks) {
    const double values[] = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1};
    const Estimate of_fifteen = median_of_list(values, 15);
    assert_true(of_fifteen.value == 8 && of_fifteen.low == 4 && of_fifteen.high == 12);
    const Estimate of_six = median_of_list(values, 6);
    assert_true(of_six.value == 12.5 && of_six.low == 10 && of_six.high == 15);
    assert_true(isnan(median_of_list(values, 5).low));
    assert_near(student_975(1), 12.7062, 0.0001);
    assert_near(student_975(5), 2.5706, 0.002);
    assert_near(student_975(14), 2.1448, 0.001);
    assert_near(share_estimate(81, 263).low, 0.2553, 0.0001);
    assert_near(open_limit_factor(), 3.3829757679, 1e-9);
}

TEST(samples_over_a_limit_rank_highest_and_have_no_value) {
    const Estimate some = median_of_list((const double[]){1, 2, 3, 4, INFINITY, INFINITY}, 6);
    assert_true(some.value == 3.5 && some.low == 1 && isnan(some.high));
    assert_true(isnan(median_of_list((const double[]){1, 2, 3, INFINITY, INFINITY, INFINITY}, 6).value));
}

static void assert_recovered(Script script, const int32_t *sizes, int32_t rounds) {
    Script scripts[] = {script, script};
    scripts[1].name = "twice";
    scripts[1].coefficient_ns *= 2;
    scripts[1].overhead_ns *= 2;
    int32_t right_models = 0;
    int32_t fits = 0;
    int32_t medians = 0;
    int32_t ratios = 0;
    double total = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        g_auto(Run) run = synthetic_run(scripts, 2, (Conditions){seed, rounds, 0.03, 1, sizes});
        g_auto(Analysis) analysis = analyze(&run);
        const FamilyResult *result = ITEMS(FamilyResult, analysis.results);
        right_models += result->fit.growth.model == script.model;
        fits += covers(result->fit.growth.value, script.value);
        medians += covers(point_at(times_of(result), 16)->value, true_time(&script, 16));
        ratios += covers(point_at(times_of(result + 1), 16)->ratio, 2);
        total += result->fit.growth.model == script.model ? result->fit.growth.value.value : 0;
    }
    print_message(
        "%g with %d rounds: of %d trials, %d models right; covered: %d fits, %d medians, %d ratios\n",
        script.value, rounds, TRIALS, right_models, fits, medians, ratios);
    assert_true(right_models >= 0.97 * TRIALS);
    assert_true(MIN(fits, MIN(medians, ratios)) >= 0.9 * TRIALS);
    assert_near(total / right_models, script.value, 0.005);
}

TEST(growth_is_recovered_through_drift_noise_and_overhead) {
    for (int32_t rounds = 6; rounds <= 15; rounds += 9) {
        assert_recovered((Script){"bfs", SOLUTION_TABLE, MODEL_POWER, 2, 4, 3}, WIDE_SIZES, rounds);
        assert_recovered((Script){"x", SOLUTION_PROGRAM, MODEL_POWER, 3, 500, 1e6}, WIDE_SIZES, rounds);
        assert_recovered((Script){"dp", SOLUTION_TABLE, MODEL_EXPONENTIAL, 2.5, 10, 3}, SMALL_SIZES, rounds);
        assert_recovered((Script){"x", SOLUTION_PROGRAM, MODEL_EXPONENTIAL, 3.3, 0.5, 1e6}, SMALL_SIZES,
                         rounds);
    }
}

static Growth fit_of(Script script, const int32_t *sizes, int32_t rounds) {
    g_auto(Run) run = synthetic_run(&script, 1, (Conditions){1, rounds, 0.01, 1, sizes});
    g_auto(Analysis) analysis = analyze(&run);
    return AT(FamilyResult, analysis.results, 0).fit.growth;
}

TEST(too_little_data_is_inconclusive) {
    const Script square = {"x", SOLUTION_TABLE, MODEL_POWER, 2, 400, 0};
    assert_int_equal(fit_of(square, (const int32_t[]){16, 1024, 0}, 15).model, MODEL_INCONCLUSIVE);
    assert_int_equal(fit_of(square, (const int32_t[]){16, 64, 256, 1024, 0}, 15).model, MODEL_POWER);
    assert_int_equal(fit_of(square, WIDE_SIZES, 1).model, MODEL_INCONCLUSIVE);
}

TEST(small_boards_are_not_stretched_far) {
    g_auto(Run) run = synthetic_run(&(Script){"x", SOLUTION_TABLE, MODEL_POWER, 2, 1000, 0}, 1,
                                    (Conditions){1, 6, 0, 1, SMALL_SIZES});
    g_auto(Analysis) analysis = analyze(&run);
    const FamilyResult *result = ITEMS(FamilyResult, analysis.results);
    assert_int_equal(result->fit.growth.doubt, DOUBT_SMALL_BOARDS);
    assert_true(result->time_reach.unbounded && result->time_reach.high_n <= 160);
    const ReachQuery query = {.series = times_of(result),
                              .projector = &result->time_projector,
                              .measure = MEASURE_TIME,
                              .limit = 1.01e7};
    assert_int_equal(reach_within(&query).projected_n, 100);
}

static Reach reach_with_last_size(Status status, double cpu_ns, double time_limit_ns) {
    g_auto(Run) run =
        synthetic_run(&(Script){"x", SOLUTION_TABLE, MODEL_POWER, 2, 1000, 0}, 1,
                      (Conditions){1, 6, 0, 1, (const int32_t[]){16, 32, 64, 128, 500, 800, 0}});
    FOR_EACH (Sample, sample, run.samples) {
        if (sample->n == 800) {
            sample->status = status;
            sample->cpu_ns = cpu_ns;
            sample->cause = (Cause){.code = CAUSE_LIMIT, .limit_ns = time_limit_ns};
        }
    }
    g_auto(Analysis) analysis = analyze(&run);
    return AT(FamilyResult, analysis.results, 0).time_reach;
}

/* The smaller sizes point to N=1000, and N=500 takes a quarter of the budget. */
TEST(a_reach_stays_below_a_size_seen_to_exceed_the_budget) {
    const Reach measured = reach_with_last_size(STATUS_OK, 4e9, 1e10);
    assert_int_equal(measured.projected_n, 632); /* This is the geometric mean of 500 and 800. */
    assert_int_equal(measured.exceeded_n, 800);
    const Reach stopped = reach_with_last_size(STATUS_TIMEOUT, NAN, 1e9);
    assert_true(stopped.measured_n == 500 && stopped.projected_n == 0);
    const int64_t projected_n = reach_with_last_size(STATUS_TIMEOUT, NAN, 5e8).projected_n;
    assert_true(projected_n == 999 || projected_n == 1000);
}

TEST(the_margin_of_a_pass_is_the_worst_time_and_the_worst_memory) {
    g_auto(Run) run = run_new(pipe_facts());
    const Judge *judge = &pipe_facts()->judges[JUDGE_17070];
    Check check = {
        .solver = text_of("x"), .judge = text_of(judge->name), .n = 3, .cpu_ns = 9e7, .memory_bytes = 1000};
    PUSH(Check, run.checks, check);
    check.n = 4;
    check.cpu_ns = 1e7;
    check.memory_bytes = 200000000;
    PUSH(Check, run.checks, check);
    const Verdict verdict = verdict_of(&run, check.solver, judge);
    assert_true(verdict.kind == VERDICT_PASSES && verdict.deciding->n == 4);
    assert_true(verdict.time_ns == 9e7 && verdict.memory_bytes == 200000000);
}

TEST(patternless_data_is_inconclusive) {
    Random random = {9};
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        g_autoptr(GArray) dots = ARRAY_OF(Dot);
        for (const int32_t *n = WIDE_SIZES; *n; n++) {
            PUSH(Dot, dots, {*n, 1000 * exp(trial % 4 * normal(&random))});
        }
        assert_int_equal(tested_growth(dots, MODEL_POWER, NAN).model, MODEL_INCONCLUSIVE);
    }
}

TEST(a_programs_start_up_stays_out_of_its_fit) {
    const Growth search =
        fit_of((Script){"p", SOLUTION_PROGRAM, MODEL_EXPONENTIAL, 3.3, 0.1, 4e7}, SMALL_SIZES, 7);
    assert_int_equal(search.model, MODEL_EXPONENTIAL);
    assert_near(search.value.value, 3.3, 0.15);
    assert_near(search.floor, 4e7, 2e6);
    const Growth table = fit_of((Script){"p", SOLUTION_PROGRAM, MODEL_POWER, 2, 4, 4e7}, WIDE_SIZES, 7);
    assert_int_equal(table.doubt, DOUBT_TOO_FAST);
}

/* Milliseconds beyond start-up of a Java BFS. Its nodes grow by 3.27, but its compiler hides that. */
TEST(a_jit_compilers_warm_up_gives_no_factor) {
    static const Dot TIMES[] = {{12, 37.8}, {13, 71.4}, {14, 135.8}, {15, 303.4}};
    g_autoptr(GArray) dots = g_array_append_vals(ARRAY_OF(Dot), TIMES, G_N_ELEMENTS(TIMES));
    assert_int_equal(tested_growth(dots, MODEL_EXPONENTIAL, log(3.27)).doubt, DOUBT_OTHER_PACE);
}

TEST(one_fault_outranks_a_points_measurements) {
    g_auto(Run) run = synthetic_run(&(Script){"x", SOLUTION_TABLE, MODEL_POWER, 2, 4, 0}, 1,
                                    (Conditions){1, 7, 0, 1, SMALL_SIZES});
    AT(Sample, run.samples, 5).status = STATUS_WRONG;
    g_auto(Analysis) analysis = analyze(&run);
    const Point *point = point_at(times_of(ITEMS(FamilyResult, analysis.results)), 8);
    assert_true(point->status == STATUS_WRONG && isnan(point->value.value));
    assert_int_equal(first_fault(&run, text_of("x")).correct_up_to, 7);
}

TEST(the_crossover_is_where_the_curves_cross) {
    const Script scripts[] = {{"table", SOLUTION_TABLE, MODEL_POWER, 2, 10, 0},
                              {"search", SOLUTION_SEARCH, MODEL_EXPONENTIAL, 3, 0.5, 0}};
    g_auto(Run) run = synthetic_run(scripts, 2, (Conditions){1, 15, 0.01, 1, SMALL_SIZES});
    g_auto(Analysis) analysis = analyze(&run);
    const Crossover crossover = crossover_of(times_of(&AT(FamilyResult, analysis.results, 1)),
                                             times_of(&AT(FamilyResult, analysis.results, 0)));
    /* The search takes 121.5 ns against the table's 250 ns at N=5, and 364.5 ns against 360 ns at N=6. */
    assert_int_equal(crossover.last_win_n, 5);
    assert_true(crossover.loses_from_n == 6 || crossover.loses_from_n == 7);
}

TEST(drift_and_contention_are_seen) {
    g_auto(Run) run = synthetic_run(&(Script){"x", SOLUTION_TABLE, MODEL_POWER, 2, 4, 0}, 1,
                                    (Conditions){1, 10, 0, 1, SMALL_SIZES});
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns *= sample->round == 3 ? 1.4 : 1;
        sample->wall_ns = sample->cpu_ns * (sample->round <= 2 ? 2 : 1);
    }
    g_auto(Analysis) analysis = analyze(&run);
    assert_near(analysis.steadiness.drift, 0.4, 1e-9);
    assert_near(analysis.steadiness.contended, 0.2, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_use_the_textbook_ranks),
        cmocka_unit_test(samples_over_a_limit_rank_highest_and_have_no_value),
        cmocka_unit_test(growth_is_recovered_through_drift_noise_and_overhead),
        cmocka_unit_test(too_little_data_is_inconclusive),
        cmocka_unit_test(small_boards_are_not_stretched_far),
        cmocka_unit_test(a_reach_stays_below_a_size_seen_to_exceed_the_budget),
        cmocka_unit_test(the_margin_of_a_pass_is_the_worst_time_and_the_worst_memory),
        cmocka_unit_test(patternless_data_is_inconclusive),
        cmocka_unit_test(a_programs_start_up_stays_out_of_its_fit),
        cmocka_unit_test(a_jit_compilers_warm_up_gives_no_factor),
        cmocka_unit_test(one_fault_outranks_a_points_measurements),
        cmocka_unit_test(the_crossover_is_where_the_curves_cross),
        cmocka_unit_test(drift_and_contention_are_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
