/* How often the regression gate errs, on scripted runs with the noise of a shared machine. */
#include "bench/compare/changes/comparison.h"
#include "tests/unit/synthetic.h"

enum { TRIALS = 100, PLACEMENTS = 4 };

typedef struct {
    Script scripts[2]; /* The anchor, and the solution that may be edited. */
    int32_t rounds;
    const int32_t *sizes;
    int32_t anchor_max_n;
    double placement_noise;
} Scenario;

/* Start-up is most of the time at all but the five largest sizes. */
static const int32_t PROGRAM_SIZES[] = {3, 10, 20, 30, 50, 100, 150, 200, 300, 500, 700, 1000, 0};

static const Scenario PROGRAMS = {.scripts = {{"anchor", SOLUTION_PROGRAM, MODEL_POWER, 2, 60, 1e6},
                                              {"edited", SOLUTION_PROGRAM, MODEL_POWER, 2, 60, 1e6}},
                                  .rounds = 6,
                                  .sizes = PROGRAM_SIZES,
                                  .anchor_max_n = INT32_MAX};

static const Scenario SOLVERS = {.scripts = {{"anchor", SOLUTION_TABLE, MODEL_POWER, 2, 3, 0},
                                             {"edited", SOLUTION_TABLE, MODEL_POWER, 2, 9, 0}},
                                 .rounds = 8,
                                 .sizes = WIDE_SIZES,
                                 .anchor_max_n = INT32_MAX,
                                 .placement_noise = 0.035};

/* Each day has its own speed, and treats each solution a little differently. One sample in 30 is interrupted.
 * The effect of a placement is the same at every size, so that no pooling averages it away. */
static void add_noise(const Run *run, const Scenario *scenario, uint64_t seed) {
    Random random = {.state = ~seed};
    const double day = 0.15 * normal(&random);
    FOR_EACH (const Solution, solution, run->solutions) {
        const double own_day = 0.01 * normal(&random);
        double placements[PLACEMENTS];
        FOR_EACH_OF (double, placement, placements, PLACEMENTS) {
            *placement = scenario->placement_noise * normal(&random);
        }
        FOR_EACH (Sample, sample, run->samples) {
            if (text_equal(sample->solver, solution->name)) {
                const double interruption = uniform(&random) < 1 / 30.0 ? uniform(&random) / 2 : 0;
                sample->cpu_ns *= exp(day + own_day + placements[sample->round % PLACEMENTS] + interruption);
            }
        }
    }
}

/* `code` stands for the source of the edited solution, whose work takes `factor` times as long. */
static Run scripted_run(const Scenario *scenario, uint64_t seed, const char *code, double factor) {
    Script scripts[] = {scenario->scripts[0], scenario->scripts[1]};
    scripts[1].coefficient_ns *= factor;
    Run run = synthetic_run(scripts, 2, (Conditions){seed, scenario->rounds, 0.03, 1, scenario->sizes});
    add_noise(&run, scenario, seed);
    FOR_EACH (Solution, solution, run.solutions) {
        const bool is_anchor = solution == ITEMS(Solution, run.solutions);
        solution->sha256 = solution->code_sha256 = text_of(is_anchor ? "the anchor" : code);
    }
    for (guint i = run.samples->len; i-- > 0;) {
        const Sample *sample = &AT(Sample, run.samples, i);
        if (text_equal(sample->solver, "anchor") && sample->n > scenario->anchor_max_n) {
            g_array_remove_index(run.samples, i);
        }
    }
    return run;
}

static int32_t alarms_of(const Scenario *scenario, const char *new_code, double factor) {
    int32_t alarms = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        g_auto(Run) first = scripted_run(scenario, 2 * trial, "old", 1);
        g_auto(Run) second = scripted_run(scenario, 2 * trial + 1, new_code, factor);
        g_auto(Analysis) before = analyze(&first);
        g_auto(Analysis) after = analyze(&second);
        g_auto(Comparison) comparison = compare_runs(&before, &after, DEFAULT_THRESHOLD);
        alarms += is_worse(&comparison);
    }
    print_message("%s code, %.2f times as slow: %d alarms in %d trials\n", new_code, factor, alarms, TRIALS);
    return alarms;
}

static void assert_gate_holds(const Scenario *scenario, double slowdown) {
    const int32_t on_unchanged_code = alarms_of(scenario, "old", 1);
    const int32_t on_harmless_edit = alarms_of(scenario, "new", 1);
    const int32_t on_slowdown = alarms_of(scenario, "new", slowdown);
    assert_int_equal(on_unchanged_code, 0);
    assert_in_range(on_harmless_edit, 0, 9); /* A chance of 5% seldom gives more in 100 trials. */
    assert_in_range(on_slowdown, 90, TRIALS);
}

TEST(a_program_that_is_15_percent_slower_is_caught) {
    assert_gate_holds(&PROGRAMS, 1.15);
}

TEST(a_solver_that_is_15_percent_slower_is_caught_in_spite_of_its_placements) {
    assert_gate_holds(&SOLVERS, 1.15);
}

TEST(an_anchor_that_stops_at_small_sizes_still_serves) {
    Scenario brute_force = PROGRAMS;
    brute_force.scripts[0].coefficient_ns = 2e4;
    brute_force.anchor_max_n = 100;
    assert_in_range(alarms_of(&brute_force, "new", 1.15), 75, TRIALS);
    assert_gate_holds(&brute_force, 1.37);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_that_is_15_percent_slower_is_caught),
        cmocka_unit_test(a_solver_that_is_15_percent_slower_is_caught_in_spite_of_its_placements),
        cmocka_unit_test(an_anchor_that_stops_at_small_sizes_still_serves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
