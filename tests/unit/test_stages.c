/* The rules of "Measuring" in docs/method.md, on the scripted executor. */
#include "bench/model/analysis.h"
#include "bench/pipes/facts.h"
#include "tests/unit/fake.h"

#define SIZES(...) ((const int32_t[]){__VA_ARGS__, 0})

static const Actor TWO_TABLES[] = {{"a", SOLUTION_TABLE, 3, 0, 0}, {"b", SOLUTION_TABLE, 9, 0, 0}};

static void measure(Harness *harness) {
    assert_true(stage_pilot(harness, NULL));
    assert_int_equal(harness->run->samples->len, 0);
    g_array_set_size(calls, 0);
    assert_true(stage_rounds(harness, NULL));
}

static const PlanPoint *planned(const Run *run, const char *solver, int32_t n) {
    FOR_EACH (const PlanPoint, point, run->plan) {
        if (text_equal(point->solver, solver) && point->n == n) {
            return point;
        }
    }
    return NULL;
}

TEST(a_sample_holds_what_the_executor_gave_under_the_runs_settings) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, TWO_TABLES, 1, "open", SIZES(10), 1);
    measure(&harness);
    const Sample *sample = ITEMS(Sample, run.samples);
    assert_true(sample->cpu_ns == 300 && sample->wall_ns == 900 && sample->iterations == 7);
    assert_true(sample->memory_bytes == 2400 && sample->work == 100);
    assert_string_equal(sample->paths, "2862");
    const Job *job = &AT(Call, calls, 0).job;
    assert_true(job->warmup_ns == 11 && job->min_time_ns == 22 && job->warm_bytes == 2400);
    assert_true(job->limits.cpu == FAKE_CPU && job->limits.time_ns == SECOND_NS &&
                job->limits.memory_bytes == 512 * MIB);
}

TEST(a_round_takes_every_point_once_in_shuffled_pairs) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, TWO_TABLES, 2, "open", SIZES(3, 4, 5, 6, 7, 8), 6);
    measure(&harness);
    g_autoptr(GHashTable) places = sample_set_of(run.samples);
    assert_true(run.samples->len == 72 && g_hash_table_size(places) == 72);
    int32_t a_first = 0;
    int32_t as_in_round_before = 0;
    for (guint i = 0; i < 72; i += 2) {
        const Sample *pair = &AT(Sample, run.samples, i);
        assert_true(pair[0].n == pair[1].n && pair[0].round == 1 + (int32_t)i / 12 &&
                    pair[1].round == pair[0].round);
        a_first += text_equal(pair->solver, "a");
        as_in_round_before += i >= 12 && pair[-12].n == pair->n;
    }
    assert_in_range(a_first, 9, 27);
    assert_in_range(as_in_round_before, 0, 15);
}

TEST(the_samples_of_a_point_take_their_turns_in_order_also_if_it_misses_rounds) {
    static const Actor SLOW_TABLE[] = {{.name = "slow", .kind = SOLUTION_TABLE, .unit_ns = 5e6}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, SLOW_TABLE, 1, "open", SIZES(10), 15);
    assert_true(stage_pilot(&harness, NULL));
    GArray *rounds = AT(PlanPoint, run.plan, 0).rounds;
    g_array_append_vals(g_array_set_size(rounds, 0), (const int32_t[]){1, 5, 9, 13, 14}, 5);
    g_array_set_size(calls, 0);
    assert_true(stage_rounds(&harness, NULL));
    assert_int_equal(calls->len, 5);
    for (guint i = 0; i < calls->len; i++) {
        assert_int_equal(AT(Call, calls, i).job.turn, i);
    }
}

static Text order_with_seed(int64_t seed) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, TWO_TABLES, 2, "open", SIZES(3, 4, 5, 6), 2);
    run.settings.seed = seed;
    measure(&harness);
    Text order = "";
    FOR_EACH (const Sample, sample, run.samples) {
        order = text_format("%s %s%" G_GINT64_FORMAT, order, sample->solver, sample->n);
    }
    return order;
}

TEST(the_seed_decides_the_order) {
    assert_string_equal(order_with_seed(1), order_with_seed(1));
    assert_string_not_equal(order_with_seed(1), order_with_seed(2));
}

TEST(tables_solve_the_whole_list_and_the_others_its_first_board) {
    const Actor actors[] = {
        {"t", SOLUTION_TABLE, 1, 0, 0}, {"s", SOLUTION_SEARCH, 1, 0, 0}, {"p", SOLUTION_PROGRAM, 1, 0, 0}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 3, "random:0.1", SIZES(16), 2);
    measure(&harness);
    FOR_EACH (const Call, call, calls) {
        assert_int_equal(call->job.input_count, call->actor->kind == SOLUTION_TABLE ? 1024 : 1);
        assert_true((call->nodes == AT(Call, calls, 0).nodes) == (call < &AT(Call, calls, 3)));
    }
}

TEST(a_hopeless_search_is_skipped_by_its_nodes) {
    const Actor search = {"s", SOLUTION_SEARCH, 100, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &search, 1, "open", SIZES(15, 16), 6);
    assert_true(stage_pilot(&harness, NULL));
    assert_true(planned(&run, "s", 15)->outcome == STATUS_OK &&
                planned(&run, "s", 16)->outcome == STATUS_SKIPPED);
    assert_contains(note_of(planned(&run, "s", 16)->cause), "1.6 s for 16,046,479 nodes");
    assert_int_equal(LAST(Call, calls).n, 15);
    assert_true(LAST(Call, calls).job.warm_bytes > 0);
}

TEST(the_lower_limit_for_searches_spares_the_judges_sizes_and_the_tables) {
    const Actor actors[] = {{"s", SOLUTION_SEARCH, 10, 0, 0}, {"t", SOLUTION_TABLE, 1e6, 0, 0}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 2, "open", SIZES(16, 17), 6);
    AT(Study, run.studies, 0).search_limit_ns = 100 * MILLISECOND_NS;
    assert_true(stage_pilot(&harness, NULL));
    assert_true(planned(&run, "s", 16)->outcome == STATUS_OK && planned(&run, "t", 17)->outcome == STATUS_OK);
    assert_contains(note_of(planned(&run, "s", 17)->cause), "over the time limit of 100 ms");
}

TEST(a_size_that_passes_the_lower_limit_has_the_full_one_in_every_round) {
    const Actor search = {"s", SOLUTION_SEARCH, 5, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &search, 1, "random:0.1", SIZES(19), 15);
    AT(Study, run.studies, 0).search_limit_ns = 100 * MILLISECOND_NS;
    measure(&harness);
    double longest_ns = 0;
    FOR_EACH (const Sample, sample, run.samples) {
        assert_int_equal(sample->status, STATUS_OK);
        longest_ns = fmax(longest_ns, sample->cpu_ns);
    }
    assert_true(longest_ns > 100 * MILLISECOND_NS);
}

TEST(a_long_search_gets_one_sample_and_ends_once_it_has_taken_over_the_limit) {
    const Actor actors[] = {{"fast", SOLUTION_SEARCH, 10, 0, 0}, {"slow", SOLUTION_SEARCH, 25, 0, 0}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 2, "open", SIZES(12, 13, 14, 15, 16, 17, 18, 19), 6);
    AT(Study, run.studies, 0).search_limit_ns = 100 * MILLISECOND_NS;
    AT(Study, run.studies, 0).long_search_n = 18;
    assert_true(stage_pilot(&harness, NULL) && stage_rounds(&harness, NULL));
    int32_t runs_at_18 = 0;
    FOR_EACH (const Call, call, calls) {
        runs_at_18 += call->n == 18;
    }
    assert_int_equal(runs_at_18, 1);
    assert_int_equal(planned(&run, "fast", 16)->rounds->len, 6);
    assert_int_equal(planned(&run, "fast", 17)->rounds->len, 1);
    g_auto(Analysis) analysis = analyze(&run);
    const Point *fast = largest_measured(times_of(result_of(&analysis, "fast", "open")));
    const Point *slow = largest_measured(times_of(result_of(&analysis, "slow", "open")));
    assert_true(fast->n == 18 && fast->value.value > SECOND_NS);
    assert_true(slow->n == 17 && slow->value.value > SECOND_NS);
    const Growth *growth = &result_of(&analysis, "fast", "open")->fit.growth;
    assert_true(growth->n_max == 16 && isfinite(growth->value.low));
}

static bool with_start_up(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const bool ran = act(solution, job, outcome, error);
    outcome->values.cpu_ns += 50 * MILLISECOND_NS;
    return ran;
}

TEST(start_up_is_left_out_of_a_fit_whatever_the_problems_smallest_size) {
    const Actor actor = {"p", SOLUTION_PROGRAM, 3000, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    run.problem.min_n = 10;
    g_auto(Harness) harness =
        fake_harness(&run, &actor, 1, "open", SIZES(10, 100, 150, 200, 300, 400, 500), 2);
    harness.runners[0].timed.run = with_start_up;
    measure(&harness);
    g_auto(Analysis) analysis = analyze(&run);
    assert_near(result_of(&analysis, "p", "open")->fit.growth.value.value, 2, 0.02);
}

TEST(sizes_are_added_where_time_jumps_and_every_program_takes_them) {
    const Actor actors[] = {{"slow", SOLUTION_PROGRAM, 1e5, 0, 0}, {"fast", SOLUTION_PROGRAM, 1, 0, 0}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 2, "open", SIZES(10, 500), 1);
    AT(Study, run.studies, 0).adds_sizes = true;
    assert_true(stage_pilot(&harness, NULL));
    int64_t previous_n = 10;
    FOR_EACH (const PlanPoint, point, run.plan) {
        if (text_equal(point->solver, "slow") && point->outcome == STATUS_OK) {
            assert_in_range(point->n * point->n, previous_n * previous_n, 5 * previous_n * previous_n);
            assert_non_null(planned(&run, "fast", point->n));
            previous_n = point->n;
        }
    }
    /* The limit is met at N=100, and the last size takes at least a fifth of it. */
    assert_in_range(previous_n, 45, 100);
}

TEST(a_failure_that_stays_in_the_pilot_gets_one_row) {
    const Actor actors[] = {{"t", SOLUTION_TABLE, 1, STATUS_TIMEOUT, 5},
                            {"p", SOLUTION_PROGRAM, 1, STATUS_WRONG, 5}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 2, "open", SIZES(4, 5, 6), 6);
    measure(&harness);
    assert_true(calls->len == 12 && run.samples->len == 15);
    assert_true(planned(&run, "t", 6)->outcome == STATUS_SKIPPED && !planned(&run, "p", 6));
    /* A warm function's timeout tells a judge nothing; a wrong answer does. */
    assert_int_equal(verdict_of(&run, text_of("t"), main_judge(pipe_facts())).kind, VERDICT_NOT_MEASURED);
    assert_int_equal(verdict_of(&run, text_of("p"), main_judge(pipe_facts())).kind, VERDICT_WRONG);
}

static int32_t calls_at(int64_t n) {
    int32_t count = 0;
    FOR_EACH (const Call, call, calls) {
        count += call->n == n;
    }
    return count;
}

/* The actor fails at its failure_n only, and only the first time. */
static bool fail_once(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    static Actor well;
    well = *(const Actor *)solution;
    const bool fails = job->inputs->n == well.failure_n && calls_at(well.failure_n) == 0;
    well.failure_n = 0;
    return act(fails ? solution : &well, job, outcome, error);
}

TEST(a_timeout_that_a_second_try_does_not_repeat_leaves_no_trace) {
    for (SolutionKind kind = SOLUTION_TABLE; kind <= SOLUTION_PROGRAM; kind++) {
        const Actor actor = {"a", kind, 1, STATUS_TIMEOUT, 13};
        g_auto(Run) run = run_new(pipe_facts());
        g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", SIZES(4, 6, 8, 13, 14), 6);
        harness.runners[0].timed.run = fail_once;
        assert_true(stage_pilot(&harness, NULL));
        assert_true(calls_at(13) == 2 && calls_at(14) == 1);
        assert_true(planned(&run, "a", 13)->rounds->len == 6 && planned(&run, "a", 14)->rounds->len == 6);
        assert_int_equal(run.checks->len, 0);
    }
}

TEST(after_a_crash_that_is_not_repeated_timing_goes_on_but_the_verdict_knows) {
    const Actor actor = {"p", SOLUTION_PROGRAM, 1, STATUS_CRASH, 3};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", SIZES(3, 4), 6);
    harness.runners[0].timed.run = fail_once;
    assert_true(stage_pilot(&harness, NULL));
    assert_true(planned(&run, "p", 3)->rounds->len == 6 && planned(&run, "p", 4)->rounds->len == 6);
    assert_int_equal(first_fault(&run, text_of("p")).status, STATUS_CRASH);
}

TEST(a_timeout_gets_one_second_try_and_none_if_the_smaller_sizes_foretold_it) {
    const Actor actors[] = {{"sudden", SOLUTION_PROGRAM, 1, STATUS_TIMEOUT, 50},
                            {"steady", SOLUTION_PROGRAM, 1e5, 0, 0}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, actors, 2, "open", SIZES(10, 20, 40, 50, 200), 6);
    assert_true(stage_pilot(&harness, NULL));
    assert_true(planned(&run, "sudden", 50)->outcome == STATUS_TIMEOUT && !planned(&run, "sudden", 200));
    assert_int_equal(planned(&run, "steady", 200)->outcome, STATUS_TIMEOUT);
    assert_true(calls_at(50) == 2 + 1 && calls_at(200) == 1);
}

TEST(a_slow_point_takes_fewer_rounds_but_at_least_six) {
    const Actor table = {"t", SOLUTION_TABLE, 1e4, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &table, 1, "open", SIZES(125, 300), 15);
    assert_true(stage_pilot(&harness, NULL));
    /* A sample at N=125 costs 156 ms by the script, or more if the pilot really took longer. */
    assert_in_range(planned(&run, "t", 125)->rounds->len, 6, 9);
    assert_int_equal(planned(&run, "t", 300)->rounds->len, 6);
}

TEST(the_pilot_takes_the_round_with_the_median_first_board) {
    const Actor search = {"s", SOLUTION_SEARCH, 1, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &search, 1, "random:0.1", SIZES(14), 5);
    assert_true(stage_pilot(&harness, NULL));
    const uint64_t piloted = LAST(Call, calls).nodes;
    assert_true(stage_rounds(&harness, NULL));
    int32_t smaller = 0;
    FOR_EACH (const Sample, sample, run.samples) {
        smaller += (uint64_t)sample->work < piloted;
    }
    assert_int_equal(smaller, 2);
}

TEST(the_quartiles_are_of_all_kept_boards) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, TWO_TABLES, 1, "random:0.1", SIZES(16), 2);
    assert_true(stage_pilot(&harness, NULL));
    g_autoptr(GArray) nodes = ARRAY_OF(double);
    for (int32_t round = 1; round <= 2; round++) {
        g_auto(InputList) list = {0};
        assert_true(harness_inputs(&harness, text_of("random:0.1"), 16, round, true, &list, NULL));
        FOR_EACH (const Input, input, list.inputs) {
            PUSH(double, nodes, (double)input->nodes);
        }
    }
    g_array_sort(nodes, compare_doubles);
    const BoardFacts *facts = run_board_facts(&run, text_of("random:0.1"), 16);
    assert_true(nodes->len == 2048 && facts->drawn - facts->rejected == 2048);
    assert_int_equal(facts->nodes_min, AT(double, nodes, 0));
    assert_int_equal(facts->nodes_q1, AT(double, nodes, 511));
    assert_int_equal(facts->nodes_median, AT(double, nodes, 1023));
    assert_int_equal(facts->nodes_q3, AT(double, nodes, 1535));
    assert_int_equal(facts->nodes_max, AT(double, nodes, 2047));
}

TEST(scripted_times_come_out_of_the_analysis) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, TWO_TABLES, 2, "open", SIZES(16, 32, 64, 128), 6);
    measure(&harness);
    g_auto(Analysis) analysis = analyze(&run);
    const FamilyResult *b = result_of(&analysis, "b", "open");
    assert_true(value_at(b, MEASURE_TIME, 16) == 2304 && value_at(b, MEASURE_MEMORY, 16) == 6144);
    assert_true(point_at(times_of(b), 64)->ratio.value == 3 && cost_of(point_at(times_of(b), 64)).value == 9);
    assert_near(b->fit.growth.value.value, 2, 1e-9);
    assert_false(analysis.partial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_holds_what_the_executor_gave_under_the_runs_settings),
        cmocka_unit_test(a_round_takes_every_point_once_in_shuffled_pairs),
        cmocka_unit_test(the_samples_of_a_point_take_their_turns_in_order_also_if_it_misses_rounds),
        cmocka_unit_test(the_seed_decides_the_order),
        cmocka_unit_test(tables_solve_the_whole_list_and_the_others_its_first_board),
        cmocka_unit_test(a_hopeless_search_is_skipped_by_its_nodes),
        cmocka_unit_test(the_lower_limit_for_searches_spares_the_judges_sizes_and_the_tables),
        cmocka_unit_test(a_size_that_passes_the_lower_limit_has_the_full_one_in_every_round),
        cmocka_unit_test(a_long_search_gets_one_sample_and_ends_once_it_has_taken_over_the_limit),
        cmocka_unit_test(start_up_is_left_out_of_a_fit_whatever_the_problems_smallest_size),
        cmocka_unit_test(sizes_are_added_where_time_jumps_and_every_program_takes_them),
        cmocka_unit_test(a_failure_that_stays_in_the_pilot_gets_one_row),
        cmocka_unit_test(a_timeout_that_a_second_try_does_not_repeat_leaves_no_trace),
        cmocka_unit_test(after_a_crash_that_is_not_repeated_timing_goes_on_but_the_verdict_knows),
        cmocka_unit_test(a_timeout_gets_one_second_try_and_none_if_the_smaller_sizes_foretold_it),
        cmocka_unit_test(a_slow_point_takes_fewer_rounds_but_at_least_six),
        cmocka_unit_test(the_pilot_takes_the_round_with_the_median_first_board),
        cmocka_unit_test(the_quartiles_are_of_all_kept_boards),
        cmocka_unit_test(scripted_times_come_out_of_the_analysis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
