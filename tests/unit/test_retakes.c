/* Disturbed rounds are measured again, on a scripted machine that is slow for a while. */
#include "bench/model/paces.h"
#include "bench/pipes/facts.h"
#include "tests/unit/fake.h"

enum { ROUNDS = 15, SAMPLES_A_ROUND = 8, PLANNED = ROUNDS * SAMPLES_A_ROUND };

static const Actor TWO_TABLES[] = {{.name = "a", .kind = SOLUTION_TABLE, .unit_ns = 3e4},
                                   {.name = "b", .kind = SOLUTION_TABLE, .unit_ns = 5e4}};

/* The machine's time for each sample is multiplied by this, by the sample's number after the pilot. */
static double (*slowness)(guint sample, const Actor *actor);
static GArray *dropped_samples;

static bool act_slowly(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const guint number = calls->len;
    const bool acted = act(solution, job, outcome, error);
    outcome->values.cpu_ns *= slowness(number, solution);
    return acted;
}

static bool note_dropped(const void *place G_GNUC_UNUSED, const Run *run G_GNUC_UNUSED, const GArray *dropped,
                         GError **error G_GNUC_UNUSED) {
    g_array_append_vals(dropped_samples, dropped->data, dropped->len);
    return true;
}

static Run run_on(double (*machine)(guint, const Actor *)) {
    Run run = run_new(pipe_facts());
    g_auto(Harness) harness =
        fake_harness(&run, TWO_TABLES, 2, "open", (const int32_t[]){3, 4, 5, 6, 0}, ROUNDS);
    assert_true(stage_pilot(&harness, NULL));
    FOR_EACH (PlanPoint, point, run.plan) {
        point->sample_ns = MILLISECOND_NS;
    }
    slowness = machine;
    harness.runners[0].timed.run = harness.runners[1].timed.run = act_slowly;
    harness.recorder.replace_samples = note_dropped;
    g_array_set_size(calls, 0);
    g_array_set_size(dropped_samples, 0);
    assert_true(stage_rounds(&harness, NULL));
    assert_int_equal(run.samples->len, PLANNED);
    return run;
}

static double slow_in_rounds_3_and_4(guint sample, const Actor *actor G_GNUC_UNUSED) {
    return sample >= 2 * SAMPLES_A_ROUND && sample < 4 * SAMPLES_A_ROUND ? 1.71 : 1;
}

TEST(disturbed_rounds_are_replaced_and_their_samples_are_kept_aside) {
    g_auto(Run) run = run_on(slow_in_rounds_3_and_4);
    assert_near(paces_of(run.samples).drift, 0, 1e-9);
    assert_int_equal(calls->len, PLANNED + 2 * SAMPLES_A_ROUND);
    assert_int_equal(dropped_samples->len, 2 * SAMPLES_A_ROUND);
    FOR_EACH (const Sample, sample, dropped_samples) {
        assert_in_range(sample->round, 3, 4);
    }
}

static double a_little_slow_in_round_3(guint sample, const Actor *actor G_GNUC_UNUSED) {
    return sample / SAMPLES_A_ROUND == 2 ? 1.14 : 1;
}

TEST(a_steady_run_takes_no_extra_sample) {
    g_auto(Run) run G_GNUC_UNUSED = run_on(a_little_slow_in_round_3);
    assert_int_equal(calls->len, PLANNED);
}

static double ever_slower(guint sample, const Actor *actor G_GNUC_UNUSED) {
    const guint round = sample / SAMPLES_A_ROUND;
    return 1 + 0.05 * round;
}

TEST(the_extra_time_is_bounded_and_a_slower_retake_is_not_kept) {
    g_auto(Run) run = run_on(ever_slower);
    assert_in_range(calls->len, PLANNED + SAMPLES_A_ROUND, PLANNED + PLANNED / 5);
    assert_near(paces_of(run.samples).drift, 0.7, 1e-9);
}

/* The second try of round 3 is slower for b than the first was, but the machine as a whole is faster. */
static double unequal(guint sample, const Actor *actor) {
    if (sample / SAMPLES_A_ROUND == 2) {
        return actor == &TWO_TABLES[0] ? 3 : 1;
    }
    return sample >= PLANNED && actor == &TWO_TABLES[1] ? 1.1 : 1;
}

TEST(a_round_is_replaced_as_a_whole_whoever_gains) {
    g_auto(Run) run = run_on(unequal);
    FOR_EACH (const Sample, sample, run.samples) {
        if (sample->round == 3) {
            const double unit_ns = text_equal(sample->solver, "a") ? 3e4 : 1.1 * 5e4;
            assert_near(sample->cpu_ns / (double)sample->work, unit_ns, 1e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(disturbed_rounds_are_replaced_and_their_samples_are_kept_aside),
        cmocka_unit_test(a_steady_run_takes_no_extra_sample),
        cmocka_unit_test(the_extra_time_is_bounded_and_a_slower_retake_is_not_kept),
        cmocka_unit_test(a_round_is_replaced_as_a_whole_whoever_gains),
    };
    dropped_samples = ARRAY_OF(Sample);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
