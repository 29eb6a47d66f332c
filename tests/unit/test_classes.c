/* The classes of a whole run: from the totals of an earlier release, from times, and over families. */
#include "bench/model/analysis.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/generate.h"
#include "bench/pipes/search_tree.h"
#include "tests/unit/fake.h"

#define SIZES(...) ((const int32_t[]){__VA_ARGS__, 0})
#define TO_16 SIZES(3, 4, 5, 6, 7, 8, 10, 12, 14, 16)
#define TO_128 SIZES(3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 32, 64, 128)
#define TO_256 SIZES(8, 16, 32, 64, 96, 128, 160, 256)

/* start_up + square * N^2 + coefficient * N^degree * factor, and up to `noise` more. */
typedef struct {
    double start_up, square;
    Term extra;
    double noise;
    double base; /* Unless it is 0, a further 10 * base^N is added. */
} Planted;

static double planted_at(Planted planted, int32_t n, Random *random) {
    g_auto(BoardList) open = board_list_generate(family_fixed(FAMILY_OPEN), n, 1, 1, FIRST_BOARD);
    const ProfileSize size = {
        .n = n, .nodes = (int64_t)MIN(search_tree_of(ITEMS(Board, open.boards)).nodes, INT64_MAX)};
    return planted.start_up + planted.square * n * n + formula_at(&(Formula){{planted.extra}, 1}, &size) +
           planted.noise * uniform(random) + (planted.base > 0 ? 10 * pow(planted.base, n) : 0);
}

static Text counted_class(Planted planted, const int32_t *sizes, uint64_t seed) {
    const Actor actor = {"x", SOLUTION_PROGRAM, 1, 0, 0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness G_GNUC_UNUSED = fake_harness(&run, &actor, 1, "open", sizes, 1);
    Random random = {seed};
    for (; *sizes; sizes++) {
        const double nodes = planted_at((Planted){.extra = {0, TIMES_WORK, 1}}, *sizes, &random);
        PUSH(CountRow, run.counts,
             {text_of("x"), text_of("open"), *sizes, STATUS_OK, (int64_t)planted_at(planted, *sizes, &random),
              .nodes = count_or_unknown(nodes)});
    }
    g_auto(Analysis) analysis = analyze(&run);
    return class_name(&AT(FamilyResult, analysis.results, 0).complexity);
}

TEST(a_noisy_total_gets_its_class_or_a_coarser_one) {
    const struct {
        Planted planted;
        const int32_t *sizes;
        const char *classes;
    } CASES[] = {
        {{1e5, 660, {0}, 30, 0}, TO_128, "N^2"},
        {{1e5, 660, {3, TIMES_ONE, 10}, 30, 0}, TO_16, "N^3 polynomial"},
        {{1e5, 660, {3, TIMES_ONE, 1}, 30, 0}, TO_128, "N^3 polynomial"},
        {{1e5, 660, {2, TIMES_LOG, 40}, 30, 0}, TO_128, "polynomial"},
        {{1e5, 660, {0, TIMES_WORK, 20}, 30, 0}, SIZES(3, 4, 5, 6, 7, 8, 10, 12, 14), "exponential"},
        {{1e5, 660, {0}, 30, 3}, SIZES(3, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16), "exponential"},
        {{360, 3.4, {1, TIMES_ONE, 78}, 3, 0}, TO_256, "N^2"}, /* Its log-log slope is 1.8. */
        {{1e5, 660, {0}, 30, 0}, SIZES(3, 4, 5), "unknown"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        for (uint64_t seed = 0; seed < 20; seed++) {
            assert_contains(CASES[i].classes, counted_class(CASES[i].planted, CASES[i].sizes, seed));
        }
    }
}

/* A program that has passed a check in 1 ms. */
static Run checked_run(void) {
    Run run = run_new(pipe_facts());
    PUSH(Solution, run.solutions, {.name = text_of("x"), .kind = SOLUTION_PROGRAM});
    PUSH(Check, run.checks, {.solver = text_of("x"), .board = text_of("open"), .n = 3, .cpu_ns = 1e6});
    return run;
}

static void add_totals(Run *run, const char *board, Planted planted, const int32_t *sizes) {
    Random random = {1};
    for (; *sizes; sizes++) {
        PUSH(CountRow, run->counts,
             {.solver = text_of("x"),
              .board = text_of(board),
              .n = *sizes,
              .instructions = (int64_t)planted_at(planted, *sizes, &random),
              .nodes = UNKNOWN_COUNT});
    }
}

static void add_check(Run *run, const char *board, int32_t n, Status status, double cpu_ns) {
    PUSH(Check, run->checks,
         {.solver = text_of("x"), .board = text_of(board), .n = n, .status = status, .cpu_ns = cpu_ns});
}

static Text overall_of(const Run *run) {
    g_auto(Analysis) analysis = analyze(run);
    const Complexity *found = overall_class(&analysis, ITEMS(const Solution, run->solutions));
    return text_format("%s on %s", class_name(found), found->board);
}

TEST(the_worst_family_gives_the_class) {
    g_auto(Run) run = checked_run();
    add_totals(&run, "open", (Planted){.square = 600}, TO_128);
    assert_string_equal(overall_of(&run), "N^2 on open");
    add_totals(&run, "barrier", (Planted){.extra = {3, TIMES_ONE, 5}}, TO_128);
    assert_string_equal(overall_of(&run), "N^3 on barrier");
    add_totals(&run, "walled-goal", (Planted){.base = 3}, SIZES(4, 5, 6, 7, 8, 9, 10));
    assert_string_equal(overall_of(&run), "exponential on walled-goal");
    add_totals(&run, "sealed-goal", (Planted){.base = 4}, SIZES(4, 5, 6, 7, 8, 9, 10));
    assert_string_equal(overall_of(&run), "exponential on sealed-goal");
}

/* It reads N values, and has a loop that grows as N^degree, or a little faster in a sieve. */
static void add_profile(Run *run, const char *board, double degree, bool is_sieve) {
    Profile profile = profile_new(text_of("x"), text_of(board), UNIT_INSTRUCTIONS);
    Group reading = {.line = 1, .width = 1};
    Group loop = {.line = 2, .width = 4};
    for (size_t size = 0; size < 8; size++) {
        const double n = size == 0 ? 4 : exp2((double)size + 12);
        reading.executions[size] = n;
        loop.executions[size] =
            round(n * pow(n / (1 << 20), degree - 1) * (is_sieve ? log(log(n)) - 0.3 : 1));
        PUSH(ProfileSize, profile.sizes,
             {.n = (int64_t)n, .inputs = 1, .total = n + 4 * loop.executions[size], .nodes = UNKNOWN_COUNT});
    }
    PUSH(Group, profile.groups, reading);
    PUSH(Group, profile.groups, loop);
    PUSH(Profile, run->profiles, profile);
}

TEST(a_rough_degree_holds_only_if_no_family_is_steeper) {
    for (int32_t degree = 1; degree <= 2; degree++) {
        g_auto(Run) run = checked_run();
        add_profile(&run, "open", 1, true);
        add_profile(&run, "barrier", degree, false);
        PUSH(Profile, run.profiles, profile_new(text_of("x"), text_of("walled-goal"), UNIT_INSTRUCTIONS));
        g_auto(Analysis) analysis = analyze(&run);
        const Complexity *found = overall_class(&analysis, ITEMS(const Solution, run.solutions));
        assert_string_equal(class_name(found), "polynomial");
        assert_int_equal(found->rough_degree, degree == 1 ? 1 : 0);
    }
}

TEST(a_family_that_does_unexplained_work_forbids_a_degree) {
    g_auto(Run) run = checked_run();
    add_totals(&run, "open", (Planted){.square = 600}, TO_128);
    add_totals(&run, "barrier", (Planted){.square = 500}, SIZES(4, 8, 12));
    assert_string_equal(overall_of(&run), "N^2 on open");
    add_totals(&run, "walled-goal", (Planted){.base = 3}, SIZES(4, 8, 12));
    assert_string_equal(overall_of(&run), "unknown on walled-goal");
}

TEST(a_class_does_not_contradict_the_checks) {
    g_auto(Run) table = checked_run();
    add_totals(&table, "open", (Planted){.square = 600}, TO_128);
    add_check(&table, "sealed-goal", 32, STATUS_TIMEOUT, 1e9);
    assert_string_equal(overall_of(&table), "unknown on sealed-goal");

    g_auto(Run) slow_table = checked_run();
    add_totals(&slow_table, "open", (Planted){.square = 6e6}, TO_128);
    add_check(&slow_table, "sealed-goal", 32, STATUS_TIMEOUT, 1e9);
    assert_string_equal(overall_of(&slow_table), "N^2 on open");

    g_auto(Run) search = checked_run();
    add_totals(&search, "open", (Planted){.base = 3}, SIZES(4, 5, 6, 7, 8, 9, 10));
    add_check(&search, "open", 14, STATUS_OK, 1e7);
    assert_string_equal(overall_of(&search), "exponential on open");
    add_check(&search, "open", 32, STATUS_OK, 1e6);
    assert_string_equal(overall_of(&search), "unknown on open");
}

static Text class_on_random_boards(double noise) {
    g_auto(Run) run = checked_run();
    add_totals(&run, "open", (Planted){.square = 600}, TO_256);
    add_totals(&run, "random:0.1", (Planted){.square = 200, .noise = noise}, TO_256);
    g_auto(Analysis) analysis = analyze(&run);
    return class_name(&result_of(&analysis, "x", "random:0.1")->complexity);
}

TEST(random_boards_confirm_a_degree_only_if_they_do_a_steady_share_of_the_work) {
    assert_string_equal(class_on_random_boards(3e5), "N^2");
    assert_string_equal(class_on_random_boards(6e6), "polynomial");
}

/* Leaves the run, and its analysis, for the caller. */
static Analysis timed(Run *run, SolutionKind kind, const char *board, Planted planted, const int32_t *sizes) {
    const Actor actor = {"x", kind, 0.001, 0, 0};
    g_auto(Harness) harness = fake_harness(run, &actor, 1, board, sizes, 6);
    assert_true(stage_pilot(&harness, NULL) && stage_rounds(&harness, NULL));
    Random random = {1};
    FOR_EACH (Sample, sample, run->samples) {
        sample->cpu_ns = sample->wall_ns = planted_at(planted, (int32_t)sample->n, &random);
    }
    return analyze(run);
}

static Text timed_class(SolutionKind kind, const char *board, Planted planted, const int32_t *sizes) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Analysis) analysis = timed(&run, kind, board, planted, sizes);
    return class_name(&AT(FamilyResult, analysis.results, 0).complexity);
}

TEST(time_alone_names_no_degree) {
    const int32_t *large = SIZES(3, 256, 512, 1024);
    const int32_t *small = SIZES(3, 12, 14, 15, 16);
    assert_string_equal(timed_class(SOLUTION_PROGRAM, "barrier", (Planted){6e7, 200, {0}, 5e6, 0}, large),
                        "polynomial");
    assert_string_equal(timed_class(SOLUTION_PROGRAM, "open", (Planted){6e7, 200, {0}, 5e6, 0}, small),
                        "polynomial");
    assert_string_equal(
        timed_class(SOLUTION_PROGRAM, "open", (Planted){6e7, 200, {0, TIMES_WORK, 40}, 5e6, 0}, small),
        "exponential");
    assert_string_equal(
        timed_class(SOLUTION_PROGRAM, "open", (Planted){6e7, 200, {7, TIMES_ONE, 2}, 5e6, 0}, small),
        "unknown");
    assert_string_equal(timed_class(SOLUTION_TABLE, "open", (Planted){0, 3, {0}, 0, 0}, large), "polynomial");
}

/* A Java BFS on a busy machine: milliseconds by round, and 0 where it timed out. */
TEST(slow_rounds_do_not_hide_a_search) {
    static const double TIMES[16][6] = {[3] = {144, 112, 149, 139, 120, 154},
                                        [12] = {224, 160, 207, 211, 243, 210},
                                        [13] = {209, 210, 273, 264, 221, 311},
                                        [14] = {338, 437, 483, 296, 454, 430},
                                        [15] = {563, 0, 0, 0, 891, 0}};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &(const Actor){"x", SOLUTION_PROGRAM, 0.001, 0, 0}, 1,
                                           "open", SIZES(3, 12, 13, 14, 15), 6);
    assert_true(stage_pilot(&harness, NULL) && stage_rounds(&harness, NULL));
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns = sample->wall_ns = MILLISECOND_NS * TIMES[sample->n][sample->round - 1];
        sample->status = sample->cpu_ns > 0 ? STATUS_OK : STATUS_TIMEOUT;
    }
    g_auto(Analysis) analysis = analyze(&run);
    assert_string_equal(class_name(&AT(FamilyResult, analysis.results, 0).complexity), "exponential");
}

TEST(only_under_a_quarter_of_a_nanosecond_a_node_proves_that_none_was_walked) {
    assert_string_equal(
        timed_class(SOLUTION_TABLE, "open", (Planted){.extra = {0, TIMES_WORK, 0.24}}, SIZES(16)),
        "polynomial");
    assert_string_equal(
        timed_class(SOLUTION_TABLE, "open", (Planted){.extra = {0, TIMES_WORK, 0.26}}, SIZES(16)), "unknown");
}

TEST(a_program_that_follows_the_nodes_is_projected_without_its_start_up) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Analysis) analysis = timed(&run, SOLUTION_PROGRAM, "open",
                                      (Planted){6e7, 0, {0, TIMES_WORK, 40}, 0, 0}, SIZES(3, 12, 14, 15, 16));
    assert_near(AT(FamilyResult, analysis.results, 0).time_projector.unit_cost.value, 40, 0.01);
    assert_near(LAST(Projection, analysis.projections).projected_ns / 3368034945926091, 40, 0.01);
}

TEST(a_program_that_may_still_be_compiling_is_not_projected) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Analysis) steady =
        timed(&run, SOLUTION_PROGRAM, "open", (Planted){1e6, 0, {0, TIMES_WORK, 40}, 0, 0},
              SIZES(3, 12, 13, 14, 15, 16));
    assert_true(steady.projections->len > 0);
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns += sample->n > 3 ? 4e7 : 0;
    }
    g_auto(Analysis) warming = analyze(&run);
    assert_true(AT(FamilyResult, warming.results, 0).time_projector.unit_cost.value > 40);
    assert_int_equal(warming.projections->len, 0);
}

TEST(a_seventh_power_is_not_fitted_as_an_exponential) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Analysis) analysis = timed(&run, SOLUTION_TABLE, "open", (Planted){0, 0, {7, TIMES_ONE, 1}, 0, 0},
                                      SIZES(3, 6, 8, 10, 12, 14, 16, 18));
    assert_int_equal(AT(FamilyResult, analysis.results, 0).fit.growth.doubt, DOUBT_NO_CURVE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_noisy_total_gets_its_class_or_a_coarser_one),
        cmocka_unit_test(the_worst_family_gives_the_class),
        cmocka_unit_test(a_rough_degree_holds_only_if_no_family_is_steeper),
        cmocka_unit_test(a_family_that_does_unexplained_work_forbids_a_degree),
        cmocka_unit_test(a_class_does_not_contradict_the_checks),
        cmocka_unit_test(random_boards_confirm_a_degree_only_if_they_do_a_steady_share_of_the_work),

        cmocka_unit_test(time_alone_names_no_degree),
        cmocka_unit_test(slow_rounds_do_not_hide_a_search),
        cmocka_unit_test(only_under_a_quarter_of_a_nanosecond_a_node_proves_that_none_was_walked),
        cmocka_unit_test(a_program_that_follows_the_nodes_is_projected_without_its_start_up),
        cmocka_unit_test(a_program_that_may_still_be_compiling_is_not_projected),
        cmocka_unit_test(a_seventh_power_is_not_fitted_as_an_exponential),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
