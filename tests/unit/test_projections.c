/* Fits and projections, on programs whose counts and times are scripted. */
#include "bench/report/findings/findings.h"
#include "bench/report/phrases.h"
#include "tests/unit/synthetic.h"

#define SIZES(...) ((const int32_t[]){__VA_ARGS__, 0})
#define START_UP_NS 1e6

typedef double (*Law)(double n);

static double nodes(double n) {
    return round(pow(3.25, n) / 10) + 1;
}

static double half_tree(double n) {
    return 60 * pow(1.84, n);
}

static double node_walk(double n) {
    return 50 * nodes(n);
}

static double linear(double n) {
    return 4000 * n;
}

static double square(double n) {
    return 20 * n * n;
}

static double cube(double n) {
    return n * n * n / 50;
}

static double square_and_cube(double n) {
    return square(n) + cube(n);
}

/* The program "x" takes its start-up, and a nanosecond for each unit of `law`. */
static Run timed_run(Law law, const int32_t *sizes, uint64_t seed, double noise) {
    static const Script ONE_NS = {"x", SOLUTION_PROGRAM, MODEL_POWER, 0, 1, 0};
    Run run = synthetic_run(&ONE_NS, 1, (Conditions){seed, 7, noise, 1, sizes});
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns = sample->wall_ns = sample->cpu_ns * (START_UP_NS + law((double)sample->n));
    }
    return run;
}

/* Makes it a problem that has one judge, up to that size. */
static void pose_up_to(Run *run, int32_t max_n) {
    run->problem.judge_count = 1;
    run->problem.max_n = run->problem.judges[0].max_n = max_n;
}

static void know_nodes(Run *run) {
    for (int32_t n = 3; n <= 32; n++) {
        PUSH(BoardFacts, run->board_facts,
             {.board = text_of("open"),
              .n = n,
              .nodes_median = (int64_t)nodes(n),
              .widest_level = (int64_t)(nodes(n) / 4)});
    }
    FOR_EACH (Sample, sample, run->samples) {
        sample->nodes = (int64_t)nodes((double)sample->n);
    }
}

/* Each of the laws, whose list ends with null, is a group of instructions. `tree` gives the nodes, if any. */
static void count(Run *run, const char *board, const Law *laws, Law tree, const int32_t *sizes) {
    Profile profile = profile_new(text_of("x"), text_of(board), UNIT_INSTRUCTIONS);
    for (const int32_t *n = sizes; *n; n++) {
        PUSH(ProfileSize, profile.sizes,
             {.n = *n, .inputs = 1, .nodes = tree ? (int64_t)tree(*n) : UNKNOWN_COUNT});
    }
    for (int32_t line = 1; *laws; laws++, line++) {
        Group group = {.kind = GROUP_OWN, .line = line, .width = 1};
        for (guint i = 0; i < profile.sizes->len; i++) {
            group.executions[i] = (*laws)(sizes[i]);
            AT(ProfileSize, profile.sizes, i).total += group.executions[i];
        }
        PUSH(Group, profile.groups, group);
    }
    PUSH(Profile, run->profiles, profile);
}

#define LAWS(...) ((const Law[]){__VA_ARGS__, NULL})
#define COUNTED_SMALL SIZES(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14)
#define COUNTED_WIDE SIZES(3, 10, 20, 30, 40, 60, 80, 120, 160, 200)

static const FamilyResult *open_result(const Analysis *analysis) {
    return result_of(analysis, "x", "open");
}

static bool holds(Estimate range, double truth) {
    return range.low <= truth && truth <= range.high;
}

TEST(a_search_is_projected_from_the_exact_nodes) {
    g_auto(Run) run = timed_run(node_walk, SIZES(3, 12, 13, 14, 15, 16), 1, 0);
    know_nodes(&run);
    count(&run, "open", LAWS(node_walk), nodes, COUNTED_SMALL);
    g_auto(Analysis) analysis = analyze(&run);
    assert_near(open_result(&analysis)->factor, 3.25, 1e-3);
    const Projection *last = &LAST(Projection, analysis.projections);
    assert_string_equal(last->basis, "nodes");
    assert_near(last->projected_ns / nodes(32), 50, 0.01);
    assert_near(last->low_ns / nodes(32), 50 / 1.5, 0.1);
    assert_near(last->high_ns / nodes(32), 50 * 1.5, 0.1);
}

/* A built-in search that takes 5 ns a node, and 12 bytes for each node of the widest level. */
static Projection last_projection_of_a_search(const int32_t *sizes) {
    g_auto(Run) run = synthetic_run(&(Script){"x", SOLUTION_SEARCH, MODEL_POWER, 0, 1, 0}, 1,
                                    (Conditions){1, 6, 0, 1, sizes});
    know_nodes(&run);
    FOR_EACH (Sample, sample, run.samples) {
        sample->work = sample->nodes;
        sample->cpu_ns = 5 * (double)sample->nodes;
        sample->memory_bytes = 3 * sample->nodes;
    }
    g_auto(Analysis) analysis = analyze(&run);
    return analysis.projections->len > 0 ? LAST(Projection, analysis.projections) : (Projection){0};
}

TEST(memory_is_projected_from_the_widest_level_of_a_search_that_is_large_enough) {
    const Projection large = last_projection_of_a_search(SIZES(13, 14, 15));
    assert_near(large.projected_bytes / nodes(32), 3, 0.001);
    assert_near(large.low_bytes / nodes(32), 2, 0.01);
    assert_near(large.high_bytes / nodes(32), 4.5, 0.01);
    assert_null(last_projection_of_a_search(SIZES(7, 8, 9)).solver);
}

TEST(a_curve_through_times_is_not_continued_to_infinity) {
    g_auto(Run) run = timed_run(half_tree, SIZES(3, 18, 19, 20, 21, 22, 23, 24, 25, 26), 1, 0);
    g_auto(Analysis) analysis = analyze(&run);
    const Projector *projector = &open_result(&analysis)->time_projector;
    assert_near(open_result(&analysis)->factor, 1.84, 0.001);
    assert_near(project(projector, 32).value / half_tree(32), 1, 0.01);
    assert_true(isnan(project(projector, 33).value) && isnan(project(projector, 1e6).value));
}

static double half_tree_nodes(double n) {
    return round(half_tree(n));
}

/* It meets in the middle. Where a wall cuts the tree in half, its counts do follow the nodes. */
TEST(a_program_that_walks_half_the_tree_has_its_own_factor_and_work) {
    g_auto(Run) run = timed_run(half_tree, SIZES(3, 18, 20, 22, 24, 26), 1, 0);
    know_nodes(&run);
    PUSH(Text, AT(Study, run.studies, 0).boards, text_of("barrier"));
    count(&run, "open", LAWS(half_tree), nodes, COUNTED_SMALL);
    count(&run, "barrier", LAWS(half_tree), half_tree_nodes, COUNTED_SMALL);
    g_auto(Analysis) analysis = analyze(&run);
    const FamilyResult *result = open_result(&analysis);
    assert_true(result_of(&analysis, "x", "barrier")->complexity.follows_nodes);
    assert_false(result->traits.is_search);
    assert_near(result->factor, 1.84, 0.01);
    assert_true(isnan(result->fit.node_factor));
    const Estimate time = project(&result->time_projector, 32);
    assert_near(time.value / half_tree(32), 1, 0.03);
    assert_true(holds(time, half_tree(32)) && time.high < 3 * time.low);
}

static double most_of_the_tree(double n) {
    return 60 * pow(2.7, n);
}

TEST(a_time_that_roughly_keeps_pace_with_the_nodes_does_not_outvote_the_counts) {
    g_auto(Run) run = timed_run(most_of_the_tree, SIZES(3, 11, 12, 13, 14, 15, 16), 1, 0);
    know_nodes(&run);
    g_auto(Analysis) uncounted = analyze(&run);
    assert_int_equal(uncounted.projections->len, 0);
    assert_near(open_result(&uncounted)->factor, 2.7, 0.01);
    count(&run, "open", LAWS(most_of_the_tree), nodes, COUNTED_SMALL);
    g_auto(Analysis) counted = analyze(&run);
    assert_near(open_result(&counted)->factor, 2.7, 0.01);
    assert_near(LAST(Projection, counted.projections).projected_ns / most_of_the_tree(32), 1, 0.02);
}

TEST(skipping_nodes_does_not_make_an_explosion_polynomial) {
    g_auto(Run) run = timed_run(half_tree, SIZES(3, 12, 16, 24), 1, 0);
    know_nodes(&run);
    g_auto(Analysis) analysis = analyze(&run);
    assert_int_equal(open_result(&analysis)->complexity.kind, CLASS_UNKNOWN);
}

/* The cubic loop is a sixth of the instructions at the last counted size, and nearly all at the largest. */
TEST(another_problem_is_projected_to_its_largest_size_from_each_group) {
    g_auto(Run) run = timed_run(square_and_cube, SIZES(3, 300, 500, 1000, 2000), 1, 0);
    pose_up_to(&run, 70000);
    count(&run, "open", LAWS(square, cube), NULL, COUNTED_WIDE);
    g_auto(Analysis) analysis = analyze(&run);
    static const int32_t ROWS[] = {5000, 10000, 20000, 50000, 70000};
    assert_int_equal(analysis.projections->len, G_N_ELEMENTS(ROWS));
    for (guint i = 0; i < analysis.projections->len; i++) {
        const Projection *row = &AT(Projection, analysis.projections, i);
        assert_int_equal(row->n, ROWS[i]);
        assert_near(row->projected_ns / square_and_cube(ROWS[i]), 1, 0.001);
    }
    assert_near(project(&open_result(&analysis)->time_projector, 1e18).value / cube(1e18), 1, 0.001);
}

TEST(a_program_that_cannot_be_counted_keeps_its_largest_n) {
    g_auto(Run) run = timed_run(square, SIZES(3, 300, 500, 1000, 2000, 3000), 1, 0);
    pose_up_to(&run, 1000000);
    g_auto(Analysis) analysis = analyze(&run);
    const FamilyResult *result = open_result(&analysis);
    assert_near((double)result->time_reach.projected_n, sqrt((SECOND_NS - START_UP_NS) / 20), 2);
    assert_string_equal(value_words(&REACH(&result->time_reach), BARE),
                        "5500 to 11,000 (projected; measured to 3000)");
    /* A curve through times is not continued far. */
    assert_int_equal(LAST(Projection, analysis.projections).n, 20000);
}

/* The last size takes that many times as long as the others foresee. */
static ProjectionStatus status_if_the_last_size_takes(double factor, int32_t last_n) {
    g_auto(Run) run = timed_run(square, SIZES(3, last_n / 8, last_n / 4, last_n / 2, last_n), 1, 0);
    pose_up_to(&run, 100000);
    count(&run, "open", LAWS(square), NULL, COUNTED_WIDE);
    scale_times(&run, "x", last_n, last_n, factor);
    g_auto(Analysis) analysis = analyze(&run);
    const ProjectionStatus status = open_result(&analysis)->time_projector.status;
    assert_int_equal(analysis.projections->len > 0, status == PROJECTION_HOLDS);
    return status;
}

TEST(a_projection_that_fails_its_test_is_withheld) {
    assert_int_equal(status_if_the_last_size_takes(1.24, 1600), PROJECTION_HOLDS);
    assert_int_equal(status_if_the_last_size_takes(1.26, 1600), PROJECTION_FAILED);
    assert_int_equal(status_if_the_last_size_takes(0.81, 1600), PROJECTION_HOLDS);
    assert_int_equal(status_if_the_last_size_takes(0.79, 1600), PROJECTION_FAILED);
    /* N=8000 is a long run. */
    assert_int_equal(status_if_the_last_size_takes(1.9, 8000), PROJECTION_HOLDS);
    assert_int_equal(status_if_the_last_size_takes(2.1, 8000), PROJECTION_FAILED);
}

/* These are the times of a quadratic loop whose branches are learnt by heart on small inputs. */
static double square_of_settling_cost(double n) {
    static const double COSTS[][2] = {{20000, 0.94}, {10000, 0.81}, {5000, 0.58}, {0, 0.47}};
    size_t step = 0;
    while (n < COSTS[step][0]) {
        step++;
    }
    return COSTS[step][1] * square(n);
}

TEST(a_cost_that_settles_is_projected) {
    g_auto(Run) run = timed_run(square_of_settling_cost, SIZES(3, 3000, 5000, 10000, 20000), 1, 0);
    count(&run, "open", LAWS(square), NULL, COUNTED_WIDE);
    g_auto(Analysis) analysis = analyze(&run);
    assert_true(holds(project(&open_result(&analysis)->time_projector, 2e5), square_of_settling_cost(2e5)));
}

TEST(a_projection_that_cannot_be_tested_is_withheld) {
    g_auto(Run) run = timed_run(square, SIZES(3, 10, 1000), 1, 0);
    pose_up_to(&run, 100000);
    count(&run, "open", LAWS(square), NULL, COUNTED_WIDE);
    g_auto(Analysis) analysis = analyze(&run);
    assert_int_equal(open_result(&analysis)->time_projector.status, PROJECTION_UNTESTED);
    assert_int_equal(analysis.projections->len, 0);
}

/* N=8000 would take 1.28 s by the smaller sizes, but it was stopped at that limit. */
static Estimate projection_after_a_timeout(double limit_ns) {
    g_auto(Run) run = timed_run(square, SIZES(3, 1000, 2000, 4000, 8000), 1, 0);
    count(&run, "open", LAWS(square), NULL, COUNTED_WIDE);
    FOR_EACH (Sample, sample, run.samples) {
        sample->status = sample->n == 8000 ? STATUS_TIMEOUT : STATUS_OK;
        sample->cause.limit_ns = limit_ns;
    }
    g_auto(Analysis) analysis = analyze(&run);
    return project(&open_result(&analysis)->time_projector, 8000);
}

TEST(a_projection_does_not_contradict_a_timeout) {
    assert_near(projection_after_a_timeout(1.2e9).low, 1.2e9, 0);
    assert_true(isnan(projection_after_a_timeout(2e9).value));
}

/* Its smallest counted size is also the first that is fitted. */
TEST(a_function_has_no_start_up_to_take_from_its_instructions) {
    g_auto(Run) run = synthetic_run(&(Script){"x", SOLUTION_TABLE, MODEL_POWER, 2, 50, 0}, 1,
                                    (Conditions){1, 6, 0, 1, SIZES(8, 9, 16, 64)});
    add_counts(&run, "x", 300, 2);
    g_auto(Analysis) analysis = analyze(&run);
    assert_near(open_result(&analysis)->fit.growth.value.value, 2, 1e-9);
    assert_near(open_result(&analysis)->time_projector.unit_cost.value, 50.0 / 300, 1e-9);
}

static double square_of_rising_cost(double n) {
    return square(n) * pow(n / 1000, 0.15);
}

TEST(the_range_holds_through_noise_and_a_rising_cost) {
    enum { TRIALS = 100 };
    int32_t given = 0;
    int32_t held = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        g_auto(Run) run =
            timed_run(square_of_rising_cost, SIZES(3, 1000, 1400, 2000, 2800, 4000), seed, 0.02);
        count(&run, "open", LAWS(square), NULL, COUNTED_WIDE);
        g_auto(Analysis) analysis = analyze(&run);
        const Estimate time = project(&open_result(&analysis)->time_projector, 1e6);
        given += !isnan(time.value);
        held += holds(time, square_of_rising_cost(1e6));
    }
    assert_true(given >= 0.95 * TRIALS && held >= 0.95 * given);
}

static double doubling_slowly(double n) {
    return 1e6 * pow(1.00002, n);
}

/* An exponential would fit these times perfectly. */
TEST(a_fit_has_the_curve_of_the_class_or_none) {
    g_auto(Run) bent = timed_run(doubling_slowly, SIZES(3, 50000, 100000, 150000, 200000, 250000), 1, 0);
    count(&bent, "open", LAWS(linear), NULL, COUNTED_WIDE);
    g_auto(Analysis) of_bent = analyze(&bent);
    assert_string_equal(class_name(&open_result(&of_bent)->complexity), "N");
    assert_int_equal(open_result(&of_bent)->fit.growth.model, MODEL_INCONCLUSIVE);
    assert_true(isnan(open_result(&of_bent)->factor));

    g_auto(Run) straight = timed_run(linear, SIZES(3, 1000, 10000, 100000), 1, 0);
    count(&straight, "open", LAWS(linear), NULL, COUNTED_WIDE);
    g_auto(Analysis) of_straight = analyze(&straight);
    assert_int_equal(open_result(&of_straight)->fit.growth.model, MODEL_POWER);
    assert_near(open_result(&of_straight)->fit.growth.value.value, 1, 0.002);
}

TEST(times_that_do_not_grow_as_the_work_does_give_no_number) {
    g_auto(Run) run = timed_run(linear, SIZES(3, 1000, 10000, 100000), 1, 0);
    count(&run, "open", LAWS(square), NULL, COUNTED_WIDE);
    g_auto(Analysis) analysis = analyze(&run);
    assert_int_equal(open_result(&analysis)->fit.growth.doubt, DOUBT_OTHER_PACE);
}

TEST(a_range_is_rounded_outwards_and_each_end_has_its_unit) {
    const Value time = RANGE(FORM_TIME, ((Estimate){200 * DAY_NS, 119 * DAY_NS, 1.21 * YEAR_NS}));
    assert_string_equal(value_words(&time, IN_SENTENCE), "110 days to 1.3 years");
    assert_string_equal(value_words(&time, BARE), "200 days");
    const Value memory = RANGE(FORM_BYTES, ((Estimate){0x1p30, 0x1p20 * 789, 0x1p30 * 1.51}));
    assert_string_equal(value_words(&memory, IN_TABLE), "780 MiB to 1.6 GiB");
    const Value endless = RANGE(FORM_TIME, ((Estimate){1e200, 1e190, INFINITY}));
    assert_string_equal(value_words(&endless, IN_SENTENCE), "over a million years");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_is_projected_from_the_exact_nodes),
        cmocka_unit_test(a_program_that_walks_half_the_tree_has_its_own_factor_and_work),
        cmocka_unit_test(a_time_that_roughly_keeps_pace_with_the_nodes_does_not_outvote_the_counts),
        cmocka_unit_test(skipping_nodes_does_not_make_an_explosion_polynomial),
        cmocka_unit_test(another_problem_is_projected_to_its_largest_size_from_each_group),
        cmocka_unit_test(a_program_that_cannot_be_counted_keeps_its_largest_n),
        cmocka_unit_test(a_projection_that_fails_its_test_is_withheld),
        cmocka_unit_test(a_cost_that_settles_is_projected),
        cmocka_unit_test(a_projection_that_cannot_be_tested_is_withheld),
        cmocka_unit_test(a_projection_does_not_contradict_a_timeout),
        cmocka_unit_test(a_function_has_no_start_up_to_take_from_its_instructions),
        cmocka_unit_test(memory_is_projected_from_the_widest_level_of_a_search_that_is_large_enough),
        cmocka_unit_test(a_curve_through_times_is_not_continued_to_infinity),
        cmocka_unit_test(the_range_holds_through_noise_and_a_rising_cost),
        cmocka_unit_test(a_fit_has_the_curve_of_the_class_or_none),
        cmocka_unit_test(times_that_do_not_grow_as_the_work_does_give_no_number),
        cmocka_unit_test(a_range_is_rounded_outwards_and_each_end_has_its_unit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
