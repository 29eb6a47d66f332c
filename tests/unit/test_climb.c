/* How explain chooses what to time and what to count, on scripted costs. */
#include "bench/measure/climb.h"
#include "bench/measure/ladders/shapes.h"
#include "bench/measure/ladders/timing.h"
#include "bench/model/verdicts.h"
#include "bench/pipes/facts.h"
#include "tests/unit/fake.h"

#define AIM_NS (400 * MILLISECOND_NS)
#define HUGE_N INT64_C(1000000000000000000)

typedef struct {
    int64_t last_n;
    double last_ns, spent_ns;
} Climbed;

/* The program starts in 1 ms, and then takes 10 ms at N=64, where counting ended. Its time grows as N^power,
 * and its counts as N^counted_power. A run is stopped at 4 s. */
static Climbed climb_to(int64_t top_n, double power, double counted_power) {
    g_auto(Profile) profile = profile_new("p", "any", UNIT_INSTRUCTIONS);
    PUSH(ProfileSize, profile.sizes, {.n = 1});
    for (int64_t n = 32; n <= 64; n *= 2) {
        PUSH(ProfileSize, profile.sizes, {.n = n, .total = 6e7 * pow((double)n / 64, counted_power)});
    }
    g_auto(Climb) climb = climb_new(&profile, top_n, AIM_NS);
    Climbed climbed = {0};
    for (int64_t n = 1; n != NO_SIZE; n = next_climbed_size(&climb)) {
        Sample sample = sample_at("p", "any", n, 1);
        sample.cpu_ns = MILLISECOND_NS + (n > 1 ? 10 * MILLISECOND_NS * pow((double)n / 64, power) : 0);
        sample.status = sample.cpu_ns > 4 * SECOND_NS ? STATUS_TIMEOUT : STATUS_OK;
        climb_add(&climb, &sample);
        climbed =
            (Climbed){.last_n = n, .last_ns = sample.cpu_ns, .spent_ns = climbed.spent_ns + sample.cpu_ns};
    }
    return climbed;
}

TEST(a_climb_ends_near_its_aim_and_spends_little_on_the_way) {
    for (int32_t halves = 1; halves <= 6; halves++) {
        const Climbed climbed = climb_to(HUGE_N, halves / 2.0, halves / 2.0);
        assert_true(climbed.last_ns > 0.9 * AIM_NS && climbed.last_ns < 1.1 * AIM_NS);
        assert_true(climbed.spent_ns < 1.6 * AIM_NS);
    }
}

TEST(a_climb_heeds_times_that_grow_faster_than_the_counts) {
    assert_true(climb_to(HUGE_N, 2, 1).last_ns < 1.5 * AIM_NS);
}

TEST(a_climb_goes_to_a_largest_input_that_is_within_reach) {
    assert_int_equal(climb_to(640, 2, 2).last_n, 640);
    assert_int_equal(climb_to(HUGE_N, 0.1, 0.1).last_n, HUGE_N);
}

/* Takes the largest inputs of two families, where the program needs that long for each of the 256 cells. */
static VerdictKind verdict_on_largest(double cell_ns, double limit_ns, guint *samples) {
    const Actor actor = {.name = "p", .kind = SOLUTION_PROGRAM, .unit_ns = cell_ns};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &actor, 1, "open", (const int32_t[]){0}, 1);
    g_autoptr(GArray) families = PUSH(Text, PUSH(Text, ARRAY_OF(Text), "walled-goal"), "barrier");
    assert_true(check_largest_inputs(&harness, families, 16, limit_ns, NULL));
    *samples = run.samples->len;
    return verdict_of(&run, "p", main_judge(&run.problem)).kind;
}

TEST(the_largest_inputs_give_a_verdict_only_as_far_as_they_were_run) {
    guint samples = 0;
    assert_true(verdict_on_largest(1e3, 2 * SECOND_NS, &samples) == VERDICT_PASSES && samples == 2);
    assert_true(verdict_on_largest(1e8, 2 * SECOND_NS, &samples) == VERDICT_TOO_SLOW && samples == 1);
    assert_true(verdict_on_largest(1e8, SECOND_NS / 10, &samples) == VERDICT_NOT_MEASURED && samples == 1);
}

TEST(a_time_near_the_limit_is_not_measured_again_once_the_verdict_is_settled) {
    guint samples = 0;
    assert_true(verdict_on_largest(1.8 * SECOND_NS / 256, 2 * SECOND_NS, &samples) == VERDICT_TOO_SLOW);
    assert_int_equal(samples, 2);
    assert_int_equal(calls->len, 3);
}

static double random_cost(int64_t n) {
    return 1000 * (double)n;
}

static bool count_shape(void *runs, Text shape, int64_t n, SizeResult *result, GError **error G_GNUC_UNUSED) {
    ++*(int32_t *)runs;
    const double factor = text_equal(shape, "triple")   ? 3
                          : text_equal(shape, "square") ? 1 + (double)n / 4000
                                                        : 1.1;
    *result = (SizeResult){.status = text_equal(shape, "crash") ? STATUS_CRASH : STATUS_OK,
                           .cost = factor * random_cost(n)};
    return true;
}

static Text worst_of(const char *one, const char *other, int64_t max_n) {
    g_autoptr(GArray) shapes = PUSH(Text, PUSH(Text, PUSH(Text, ARRAY_OF(Text), "random"), one), other);
    g_autoptr(GArray) counted = ARRAY_OF(SizeCost);
    for (int64_t n = 2; n <= MIN(max_n, 32768); n *= 2) {
        add_size_cost(counted, n, random_cost(n));
    }
    const ShapeRules rules = {.shapes = shapes, .counted = counted, .budget = 60e6, .max_n = max_n};
    int32_t runs = 0;
    Text worst = NULL;
    assert_true(find_worst_shape(&rules, count_shape, &runs, &worst, NULL));
    assert_in_range(runs, 1, 4);
    return worst;
}

TEST(the_worst_shape_is_the_one_that_costs_most_at_the_largest_size) {
    assert_null(worst_of("alike", "alike", 100000));
    assert_string_equal(worst_of("alike", "triple", 100000), "triple");
    assert_string_equal(worst_of("triple", "square", 100000), "square");
    assert_string_equal(worst_of("triple", "square", 4096), "triple");
    assert_string_equal(worst_of("triple", "crash", 100000), "crash");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_climb_ends_near_its_aim_and_spends_little_on_the_way),
        cmocka_unit_test(a_climb_heeds_times_that_grow_faster_than_the_counts),
        cmocka_unit_test(a_climb_goes_to_a_largest_input_that_is_within_reach),
        cmocka_unit_test(the_largest_inputs_give_a_verdict_only_as_far_as_they_were_run),
        cmocka_unit_test(a_time_near_the_limit_is_not_measured_again_once_the_verdict_is_settled),
        cmocka_unit_test(the_worst_shape_is_the_one_that_costs_most_at_the_largest_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
