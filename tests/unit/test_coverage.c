/* Every interval that is printed, against the truth that its scripted samples came from. Those of times,
 * ratios and fits are in test_statistics.c. */
#include "bench/compare/combine/joint_claim.h"
#include "bench/pipes/facts.h"
#include "tests/unit/synthetic.h"

enum { RUN_TRIALS = 300, QUICK_TRIALS = 20000 };

static bool covers(Estimate estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high;
}

static void assert_coverage(const char *what, int32_t size, int32_t covered, int32_t trials, double least) {
    print_message("%s, from %d: %.1f%%\n", what, size, 100.0 * covered / trials);
    assert_true(covered >= least * trials);
}

/* 95% less two and a half standard errors of RUN_TRIALS. */
#define LEAST_COVERAGE 0.918

TEST(the_time_per_node_allows_for_the_mood_of_a_round) {
    const Script search = {"bfs", SOLUTION_SEARCH, MODEL_EXPONENTIAL, 3, 5, 0};
    for (int32_t rounds = 6; rounds <= 15; rounds += 9) {
        int32_t per_node = 0;
        int32_t at_one_size = 0;
        for (uint64_t seed = 0; seed < RUN_TRIALS; seed++) {
            g_auto(Run) run = synthetic_run(
                &search, 1, (Conditions){seed, rounds, 0.03, 1, (const int32_t[]){12, 13, 14, 0}});
            FOR_EACH (Sample, sample, run.samples) {
                sample->work = (int64_t)pow(3, (double)sample->n);
            }
            g_auto(Analysis) analysis = analyze(&run);
            const FamilyResult *result = ITEMS(FamilyResult, analysis.results);
            per_node += covers(result->time_projector.unit_cost, 5);
            at_one_size += covers(cost_of(point_at(times_of(result), 14)), 5);
        }
        assert_coverage("time per node", rounds, per_node, RUN_TRIALS, LEAST_COVERAGE);
        assert_coverage("cost at one size", rounds, at_one_size, RUN_TRIALS, LEAST_COVERAGE);
    }
}

TEST(the_exponent_of_the_last_sizes_is_covered) {
    const Script exact = {"dp-exact", SOLUTION_TABLE, MODEL_POWER, 3, 1, 0};
    for (int32_t rounds = 6; rounds <= 15; rounds += 9) {
        int32_t covered = 0;
        for (uint64_t seed = 0; seed < RUN_TRIALS; seed++) {
            g_auto(Run) run = synthetic_run(
                &exact, 1, (Conditions){seed, rounds, 0.03, 1, (const int32_t[]){2048, 2896, 4096, 0}});
            g_auto(Analysis) analysis = analyze(&run);
            covered += covers(final_exponent(times_of(ITEMS(FamilyResult, analysis.results)), 3).value, 3);
        }
        assert_coverage("final exponent", rounds, covered, RUN_TRIALS, LEAST_COVERAGE);
    }
}

TEST(the_growth_of_nodes_on_random_boards_is_covered) {
    const Text board = text_of("random:0.1");
    Random random = {1};
    for (int32_t rounds = 6; rounds <= 15; rounds += 9) {
        int32_t covered = 0;
        for (int32_t trial = 0; trial < RUN_TRIALS; trial++) {
            g_auto(Run) run = run_new(pipe_facts());
            for (int32_t n = 10; n <= 20; n += 2) {
                g_autoptr(GArray) nodes = ARRAY_OF(double);
                for (int32_t round = 0; round < rounds; round++) {
                    PUSH(double, nodes, pow(2.4, n) * exp(0.02 * n * normal(&random)));
                }
                PUSH(BoardFacts, run.board_facts, {board, n, .nodes_median = (int64_t)median_of(nodes)});
            }
            covered += covers(node_growth(&run, board, 10, 20).value, 2.4);
        }
        assert_coverage("growth of nodes", rounds, covered, RUN_TRIALS, LEAST_COVERAGE);
    }
}

/* Boards are drawn until enough have a path, so the number of draws is what varies. */
TEST(the_share_of_boards_with_a_path_is_covered) {
    static const int32_t PERCENTS[] = {4, 40, 85, 93};
    Random random = {1};
    FOR_EACH_OF (const int32_t, percent, PERCENTS, G_N_ELEMENTS(PERCENTS)) {
        int32_t covered = 0;
        for (int32_t trial = 0; trial < RUN_TRIALS; trial++) {
            int64_t drawn = 0;
            for (int32_t kept = 0; kept < 500; drawn++) {
                kept += 100 * uniform(&random) < *percent;
            }
            covered += covers(share_estimate(500, drawn), *percent / 100.0);
        }
        assert_coverage("share with a path, percent", *percent, covered, RUN_TRIALS, LEAST_COVERAGE);
    }
}

/* Runs scatter by 3%, and that share of them meets a machine that is 30% slower. */
static int32_t covered_reruns(int32_t runs, double slow_share) {
    Random random = {1};
    int32_t covered = 0;
    for (int32_t trial = 0; trial < QUICK_TRIALS; trial++) {
        g_autoptr(GArray) values = ARRAY_OF(double);
        for (int32_t run = 0; run <= runs; run++) {
            const double speed = uniform(&random) < slow_share ? 1.3 : 1;
            PUSH(double, values, speed *exp(0.03 * normal(&random)));
        }
        const double rerun = LAST(double, values);
        covered += covers(rerun_estimate(g_array_set_size(values, (guint)runs)), rerun);
    }
    return covered;
}

TEST(the_pooled_interval_covers_a_rerun) {
    for (int32_t runs = FEWEST_RUNS_FOR_INTERVAL; runs <= 10; runs += 5) {
        assert_coverage("a rerun, steady machine", runs, covered_reruns(runs, 0), QUICK_TRIALS, 0.945);
        assert_true(covered_reruns(runs, 0) < 0.955 * QUICK_TRIALS);
        assert_coverage("a rerun, slow half the time", runs, covered_reruns(runs, 0.5), QUICK_TRIALS, 0.945);
        assert_coverage("a rerun, slow a fifth of the time", runs, covered_reruns(runs, 0.2), QUICK_TRIALS,
                        0.9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_time_per_node_allows_for_the_mood_of_a_round),
        cmocka_unit_test(the_exponent_of_the_last_sizes_is_covered),
        cmocka_unit_test(the_growth_of_nodes_on_random_boards_is_covered),
        cmocka_unit_test(the_share_of_boards_with_a_path_is_covered),
        cmocka_unit_test(the_pooled_interval_covers_a_rerun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
