/* The thresholds of docs/method.md, each from both sides, on times without noise. */
#include "bench/problems.h"
#include "tests/unit/synthetic.h"

#define SIZES(...) ((const int32_t[]){__VA_ARGS__, 0})

static const Script SQUARES[] = {{"a", SOLUTION_TABLE, MODEL_POWER, 2, 4, 0},
                                 {"b", SOLUTION_SEARCH, MODEL_POWER, 2, 4, 0}};

/* Six rounds of the first `count` of SQUARES. */
static Run still_run(size_t count, const int32_t *sizes) {
    return synthetic_run(SQUARES, count, (Conditions){1, 6, 0, 1, sizes});
}

static Fit fit_of(const Run *run) {
    g_auto(Analysis) analysis = analyze(run);
    return AT(FamilyResult, analysis.results, 0).fit;
}

TEST(one_crash_voids_a_point) {
    g_auto(Run) run = still_run(1, SIZES(16));
    AT(Sample, run.samples, 2).status = STATUS_CRASH;
    g_auto(Analysis) analysis = analyze(&run);
    const Point *point = point_at(times_of(ITEMS(FamilyResult, analysis.results)), 16);
    assert_true(point->status == STATUS_CRASH && isnan(point->value.value));
}

TEST(a_point_without_a_median_has_its_commonest_limit) {
    for (int32_t timeouts = 2; timeouts <= 4; timeouts += 2) {
        g_auto(Run) run = still_run(1, SIZES(16));
        FOR_EACH (Sample, sample, run.samples) {
            sample->status = sample->round <= timeouts ? STATUS_TIMEOUT : STATUS_SKIPPED;
        }
        g_auto(Analysis) analysis = analyze(&run);
        assert_int_equal(point_at(times_of(ITEMS(FamilyResult, analysis.results)), 16)->status,
                         timeouts > 3 ? STATUS_TIMEOUT : STATUS_SKIPPED);
    }
}

TEST(a_solver_that_was_wrong_is_not_projected) {
    g_auto(Run) run = still_run(1, SIZES(32, 64, 128, 256, 512, 1024));
    scale_times(&run, "a", 32, 1024, 100);
    g_auto(Analysis) right = analyze(&run);
    assert_int_equal(AT(FamilyResult, right.results, 0).time_reach.projected_n, 1581);
    LAST(Sample, run.samples).status = STATUS_WRONG;
    g_auto(Analysis) wrong = analyze(&run);
    assert_int_equal(AT(FamilyResult, wrong.results, 0).time_reach.projected_n, 0);
}

TEST(a_crossover_needs_the_whole_interval_on_one_side) {
    g_auto(Run) run = still_run(2, SIZES(3, 4, 5, 6));
    scale_times(&run, "b", 3, 4, 0.5);
    scale_times(&run, "b", 5, 6, 2);
    /* One round in six goes the other way at N=4 and 5. */
    FOR_EACH (Sample, sample, run.samples) {
        if (text_equal(sample->solver, "b") && sample->round == 1) {
            sample->cpu_ns *= sample->n == 4 ? 4 : sample->n == 5 ? 0.25 : 1;
        }
    }
    g_auto(Analysis) analysis = analyze(&run);
    const Crossover crossover = crossover_of(series_of(&analysis, "b", "open", MEASURE_TIME),
                                             series_of(&analysis, "a", "open", MEASURE_TIME));
    assert_int_equal(crossover.last_win_n, 3);
    assert_int_equal(crossover.loses_from_n, 6);
}

static double ratio_of_search_to_table(const char *board) {
    g_auto(Run) run = still_run(2, SIZES(16));
    AT(Text, AT(Study, run.studies, 0).boards, 0) = text_of(board);
    FOR_EACH (Sample, sample, run.samples) {
        sample->board = text_of(board);
    }
    g_auto(Analysis) analysis = analyze(&run);
    return point_at(series_of(&analysis, "b", board, MEASURE_TIME), 16)->ratio.value;
}

TEST(a_ratio_needs_the_same_boards) {
    assert_near(ratio_of_search_to_table("barrier"), 1, 0);
    assert_true(isnan(ratio_of_search_to_table("random:0.1")));
}

/* Every other size takes `factor` times as long. */
static Doubt doubt_of_zigzag(double factor) {
    g_auto(Run) run = still_run(1, SIZES(16, 32, 64, 128, 256, 512, 1024, 2048, 4096));
    for (int32_t n = 32; n < 4096; n *= 4) {
        scale_times(&run, "a", n, n, factor);
    }
    return fit_of(&run).growth.doubt;
}

TEST(a_fit_must_explain_97_percent) {
    assert_int_equal(doubt_of_zigzag(3), DOUBT_NONE);    /* The fit explains 97.7%. */
    assert_int_equal(doubt_of_zigzag(4), DOUBT_CROOKED); /* The fit explains 96.4%. */
}

/* The time at N=15 is 0.9 µs, and that at N=16 is 1.024 µs. */
TEST(a_fit_starts_at_one_microsecond) {
    g_auto(Run) run = still_run(1, SIZES(8, 15, 16, 128, 256, 512));
    assert_int_equal(fit_of(&run).growth.n_min, 16);
}

/* Times that go as the counted N^2 to that power. */
static Doubt doubt_at_pace(double pace) {
    g_auto(Run) run = synthetic_run(&(Script){"a", SOLUTION_TABLE, MODEL_POWER, 2 * pace, 100, 0}, 1,
                                    (Conditions){1, 6, 0, 1, SIZES(256, 512, 1024, 2048)});
    add_counts(&run, "a", 20, 2);
    return fit_of(&run).growth.doubt;
}

TEST(times_must_keep_within_a_quarter_of_the_pace_of_the_work) {
    assert_int_equal(doubt_at_pace(0.79), DOUBT_OTHER_PACE);
    assert_int_equal(doubt_at_pace(0.81), DOUBT_NONE);
    assert_int_equal(doubt_at_pace(1.24), DOUBT_NONE);
    assert_int_equal(doubt_at_pace(1.26), DOUBT_OTHER_PACE);
}

/* The residuals are d, -d, -d and d, and the sizes lie -1.5, -0.5, 0.5 and 1.5 steps from their mean. */
TEST(the_margin_of_a_fit_is_students_t_times_the_standard_error) {
    const double d = 0.01;
    g_auto(Run) run = still_run(1, SIZES(64, 256, 1024, 4096));
    scale_times(&run, "a", 256, 1024, exp(-2 * d));
    const Estimate exponent = fit_of(&run).growth.value;
    assert_near(exponent.high - 2, 4.30265 * sqrt(4 * d * d / 2 / 5) / log(4), 1e-6);
}

static bool bends_when_steeper_by(double step) {
    g_auto(Run) run = still_run(1, SIZES(64, 90, 128, 181, 256, 362, 512, 724, 1024));
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns *= pow(fmax((double)sample->n / 256, 1), step);
    }
    return fit_of(&run).bends;
}

TEST(a_bend_is_more_than_2_percent) {
    assert_false(bends_when_steeper_by(0.035));
    assert_true(bends_when_steeper_by(0.045));
}

TEST(the_cost_per_node_is_the_median_of_the_three_largest_sizes) {
    static const double NODE_NS[] = {[11] = 1, 4, 5, 9};
    g_auto(Run) run = still_run(2, SIZES(11, 12, 13, 14));
    for (int32_t n = 11; n <= 14; n++) {
        PUSH(BoardFacts, run.board_facts,
             {.board = text_of("open"), .n = n, .nodes_median = (int64_t)pow(3, n)});
    }
    FOR_EACH (Sample, sample, run.samples) {
        sample->work = (int64_t)pow(3, (double)sample->n);
        sample->cpu_ns = NODE_NS[sample->n] * (double)sample->work;
    }
    g_auto(Analysis) analysis = analyze(&run);
    assert_near(result_of(&analysis, "b", "open")->time_projector.unit_cost.value, 5, 0);
}

static double contended_at(double wall_over_cpu) {
    g_auto(Run) run = still_run(1, SIZES(16));
    FOR_EACH (Sample, sample, run.samples) {
        sample->wall_ns *= wall_over_cpu;
    }
    g_auto(Analysis) analysis = analyze(&run);
    return analysis.steadiness.contended;
}

TEST(a_sample_waited_if_its_wall_time_is_a_tenth_longer) {
    assert_near(contended_at(1.09), 0, 0);
    assert_near(contended_at(1.11), 1, 0);
}

static bool warns(const Run *run, const char *flag) {
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) all = findings_of(&analysis, subject_of(&analysis.run->problem));
    bool warned = false;
    FOR_EACH (const Finding, finding, all.findings) {
        FOR_EACH (const Fact, fact, finding->facts) {
            warned = warned || (strcmp(fact->name, flag) == 0 && fact->value.whole);
        }
    }
    return warned;
}

TEST(a_load_of_one_for_each_cpu_is_warned_of_if_samples_waited) {
    g_auto(Run) run = still_run(1, SIZES(16));
    run.machine.cores = 2;
    run.start.load = 2;
    assert_false(warns(&run, "loaded"));
    FOR_EACH (Sample, sample, run.samples) {
        sample->wall_ns *= 2;
    }
    run.start.load = 1.99;
    assert_false(warns(&run, "loaded"));
    run.start.load = 2;
    assert_true(warns(&run, "loaded"));
}

TEST(drift_is_warned_of_above_15_percent) {
    for (int32_t percent = 14; percent <= 16; percent += 2) {
        g_auto(Run) run = still_run(1, SIZES(16, 32, 64));
        FOR_EACH (Sample, sample, run.samples) {
            sample->cpu_ns *= sample->round == 2 ? 1 + percent / 100.0 : 1;
        }
        assert_int_equal(warns(&run, "drifted"), percent > 15);
    }
}

TEST(contention_is_warned_of_above_5_percent) {
    g_auto(Run) run = still_run(1, SMALL_SIZES);
    for (guint waited = 1; waited <= 6; waited++) {
        AT(Sample, run.samples, waited).wall_ns *= 2;
        /* Of the 108 samples, 6 are the fewest that exceed 5%. */
        assert_int_equal(warns(&run, "waited"), waited == 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_crash_voids_a_point),
        cmocka_unit_test(a_point_without_a_median_has_its_commonest_limit),
        cmocka_unit_test(a_solver_that_was_wrong_is_not_projected),
        cmocka_unit_test(a_crossover_needs_the_whole_interval_on_one_side),
        cmocka_unit_test(a_ratio_needs_the_same_boards),
        cmocka_unit_test(a_fit_must_explain_97_percent),
        cmocka_unit_test(a_fit_starts_at_one_microsecond),
        cmocka_unit_test(times_must_keep_within_a_quarter_of_the_pace_of_the_work),
        cmocka_unit_test(the_margin_of_a_fit_is_students_t_times_the_standard_error),
        cmocka_unit_test(a_bend_is_more_than_2_percent),
        cmocka_unit_test(the_cost_per_node_is_the_median_of_the_three_largest_sizes),
        cmocka_unit_test(a_sample_waited_if_its_wall_time_is_a_tenth_longer),
        cmocka_unit_test(a_load_of_one_for_each_cpu_is_warned_of_if_samples_waited),
        cmocka_unit_test(drift_is_warned_of_above_15_percent),
        cmocka_unit_test(contention_is_warned_of_above_5_percent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
