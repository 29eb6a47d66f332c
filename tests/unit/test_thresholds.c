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
        if (sample->solver == text_of("b") && sample->round == 1) {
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
    assert_int_equal(doubt_of_zigzag(4), DOUBT_NEITHER); /* The fit explains 96.4%. */
}

TEST(a_fit_must_span_a_factor_of_8) {
    g_auto(Run) narrow = still_run(1, SIZES(100, 150, 200, 280));
    g_auto(Run) wide = still_run(1, SIZES(100, 150, 200, 285));
    assert_int_equal(fit_of(&narrow).growth.doubt, DOUBT_SHORT_SPAN);
    assert_int_equal(fit_of(&wide).growth.model, MODEL_POWER);
}

static int32_t first_fitted(const int32_t *sizes) {
    g_auto(Run) run = still_run(1, sizes);
    return fit_of(&run).growth.n_min;
}

/* Against N=8, the time is 3 times as long from N=14 on, and 100 times from N=80. */
TEST(the_range_stands_clear_of_the_floor) {
    assert_int_equal(first_fitted(SIZES(8, 79, 81, 128, 256, 512, 1024, 2048)), 81);
    /* The range goes down to N=45 so that it has six sizes. */
    assert_int_equal(first_fitted(SIZES(8, 32, 45, 64, 81, 128, 256, 512)), 45);
    assert_int_equal(first_fitted(SIZES(8, 13, 14, 32, 64, 128)), 14);
    /* No size is small enough to give a floor, so all are fitted. */
    assert_int_equal(first_fitted(SIZES(9, 13, 14, 32, 64, 128)), 9);
}

TEST(a_curve_between_both_models_is_inconclusive) {
    g_auto(Run) run = still_run(1, SIZES(100, 150, 200, 250, 300));
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns = sample->n * exp(0.0055 * sample->n);
    }
    assert_int_equal(fit_of(&run).growth.doubt, DOUBT_EITHER);
}

TEST(an_exponent_above_10_is_ruled_out) {
    for (int32_t exponent = 9; exponent <= 11; exponent += 2) {
        g_auto(Run) run = synthetic_run(&(Script){"a", SOLUTION_TABLE, MODEL_POWER, exponent, 1, 0}, 1,
                                        (Conditions){1, 6, 0, 1, SIZES(10, 12, 14, 16)});
        assert_int_equal(fit_of(&run).growth.model, exponent > 10 ? MODEL_EXPONENTIAL : MODEL_POWER);
    }
}

/* Half of the rounds are steeper by `tilt` and half flatter. The median of six resampled rounds is off by
 * that much unless they split evenly, as 20 in 64 do. */
TEST(the_margin_of_a_fit_is_students_t_times_the_spread) {
    const double tilt = 0.001;
    g_auto(Run) run = still_run(1, SIZES(16, 64, 256, 1024));
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns *= pow(sample->n, sample->round <= 3 ? tilt : -tilt);
    }
    const Estimate exponent = fit_of(&run).growth.value;
    assert_near((exponent.high - exponent.low) / 2 / (tilt * sqrt(44.0 / 64)), 2.571, 0.15);
}

static bool bends_when_steeper_by(double step) {
    g_auto(Run) run = still_run(1, SIZES(16, 32, 64, 128, 256));
    scale_times(&run, "a", 128, 256, pow(2, step));
    scale_times(&run, "a", 256, 256, pow(2, step));
    return fit_of(&run).bends;
}

TEST(a_bend_is_more_than_2_percent) {
    assert_false(bends_when_steeper_by(0.035));
    assert_true(bends_when_steeper_by(0.045));
}

TEST(the_cost_per_node_is_the_median_of_the_three_largest_sizes) {
    static const double NODE_NS[] = {[11] = 1, 4, 5, 9};
    g_auto(Run) run = still_run(2, SIZES(11, 12, 13, 14));
    FOR_EACH (Sample, sample, run.samples) {
        sample->work = INT64_C(8) << sample->n;
        sample->cpu_ns = NODE_NS[sample->n] * (double)sample->work;
    }
    g_auto(Analysis) analysis = analyze(&run);
    assert_near(result_of(&analysis, "b", "open")->model.node_ns.value, 5, 0);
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
        cmocka_unit_test(a_fit_must_span_a_factor_of_8),
        cmocka_unit_test(the_range_stands_clear_of_the_floor),
        cmocka_unit_test(a_curve_between_both_models_is_inconclusive),
        cmocka_unit_test(an_exponent_above_10_is_ruled_out),
        cmocka_unit_test(the_margin_of_a_fit_is_students_t_times_the_spread),
        cmocka_unit_test(a_bend_is_more_than_2_percent),
        cmocka_unit_test(the_cost_per_node_is_the_median_of_the_three_largest_sizes),
        cmocka_unit_test(a_sample_waited_if_its_wall_time_is_a_tenth_longer),
        cmocka_unit_test(a_load_of_one_for_each_cpu_is_warned_of_if_samples_waited),
        cmocka_unit_test(drift_is_warned_of_above_15_percent),
        cmocka_unit_test(contention_is_warned_of_above_5_percent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
