/* What `explain` says of the largest input, on scripted counts and times. */
#include "bench/report/explanation.h"
#include "bench/report/findings/explained.h"
#include "bench/report/general.h"
#include "tests/unit/support.h"

#define HUGE_N INT64_C(1000000000000000000)

/* A linear program that takes 1 ms to start, and then 1 ns for each N. Its last size takes `last_factor`
 * times as long as that. */
static Run linear_run(double last_factor) {
    const ProblemFacts facts = {.min_n = 1,
                                .max_n = INT32_MAX,
                                .judges = {{.name = text_of("judge"),
                                            .max_n = INT32_MAX,
                                            .time_limit_ns = SECOND_NS,
                                            .memory_limit_bytes = 256 * MIB}},
                                .judge_count = 1,
                                .families = {{.name = text_of("random"), .limit_factor = NAN}},
                                .family_count = 1};
    Run run = run_new(&facts);
    const Text name = text_of("loop");
    const Text family = facts.families[0].name;
    PUSH(Solution, run.solutions, {.name = name, .kind = SOLUTION_PROGRAM, .file = text_of("loop.c")});
    PUSH(Study, run.studies,
         {.solvers = PUSH(Text, ARRAY_OF(Text), name),
          .boards = PUSH(Text, ARRAY_OF(Text), family),
          .sizes = ARRAY_OF(int32_t)});
    Profile profile = profile_new(name, family, UNIT_INSTRUCTIONS);
    Group loop = {.line = 7, .width = 4};
    for (int64_t n = 2; n < 5000000; n *= 4) {
        loop.executions[profile.sizes->len] = (double)n;
        PUSH(ProfileSize, profile.sizes,
             {.n = n, .inputs = 1, .total = 4 * (double)n, .nodes = UNKNOWN_COUNT});
    }
    PUSH(Group, profile.groups, loop);
    PUSH(Profile, run.profiles, profile);
    static const int64_t SIZES[] = {1, 10000000, 50000000, 250000000};
    FOR_EACH_OF (const int64_t, n, SIZES, G_N_ELEMENTS(SIZES)) {
        for (int32_t round = 1; round <= 2; round++) {
            Sample sample = sample_at(name, family, *n, round);
            sample.cpu_ns = sample.wall_ns = MILLISECOND_NS + (double)*n * (*n == SIZES[3] ? last_factor : 1);
            PUSH(Sample, run.samples, sample);
        }
    }
    return run;
}

static Text explanation_of(const Run *run, int64_t n, LargestInputs largest) {
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_new(&analysis, &GENERAL_SUBJECT);
    g_autoptr(GArray) inputs = ARRAY_OF(LargestInput);
    FOR_EACH_OF (const InputFamily, family, run->problem.families, run->problem.family_count) {
        PUSH(LargestInput, inputs,
             {.judge = main_judge(&run->problem), .board = family->name, .n = n, .nodes = UNKNOWN_COUNT});
    }
    largest.inputs = inputs;
    find_explanation(&findings, &largest, NULL);
    g_autoptr(GString) text = explanation_text(&findings);
    return text_of(text->str);
}

static Text explained(double last_factor, int64_t n) {
    g_auto(Run) run = linear_run(last_factor);
    return explanation_of(&run, n, (LargestInputs){0});
}

static const LargestInputs BOTH_LIMITS = {.has_time_limit = true, .has_memory_limit = true};

/* Runs the largest input as explain does, with the status that the judge gives it. A time that is NaN was
 * stopped at 2 s. */
static void add_largest(Run *run, const char *family, int64_t n, Status status, double cpu_ns,
                        int64_t bytes) {
    Sample sample = sample_at("loop", family, n, 1);
    sample.status = isnan(cpu_ns) ? STATUS_TIMEOUT : STATUS_OK;
    sample.cause = isnan(cpu_ns) ? (Cause){.code = CAUSE_LIMIT, .limit_ns = 2 * SECOND_NS} : (Cause){0};
    sample.cpu_ns = cpu_ns;
    sample.memory_bytes = bytes;
    PUSH(Sample, run->samples, sample);
    PUSH(Check, run->checks,
         {.solver = "loop",
          .judge = "judge",
          .board = family,
          .n = n,
          .status = status,
          .cpu_ns = cpu_ns,
          .memory_bytes = bytes});
}

TEST(a_program_that_is_fast_enough_gets_its_time_and_memory_and_no_cause) {
    g_auto(Run) run = linear_run(1);
    add_largest(&run, "random", 300000000, STATUS_OK, 301 * MILLISECOND_NS, 3 * MIB);
    const Text text = explanation_of(&run, 300000000, BOTH_LIMITS);
    assert_true(g_str_has_prefix(text,
                                 "Within the limits: at N=300,000,000 it takes 300 ms and 3 MiB, and the "
                                 "limits are 1 s and 256 MiB.\nloop.c grows as Θ(N) on these inputs.\n"));
}

TEST(a_stopped_run_gives_the_verdict_and_the_low_end_of_the_range) {
    g_auto(Run) run = linear_run(1);
    add_largest(&run, "random", 2100000000, STATUS_TIMEOUT, NAN, UNKNOWN_COUNT);
    const Text text = explanation_of(&run, 2100000000, BOTH_LIMITS);
    assert_true(g_str_has_prefix(
        text, "Too slow: at N=2,100,000,000 it would take 2.0 to 3.4 s, and the limit is 1 s."));
    assert_contains(text, "The cause is line 7.");
}

TEST(no_verdict_is_told_by_a_limit_that_nobody_gave) {
    g_auto(Run) run = linear_run(1);
    add_largest(&run, "random", 300000000, STATUS_MEMORY, 301 * MILLISECOND_NS, 770 * MIB);
    assert_true(
        g_str_has_prefix(explanation_of(&run, 300000000, (LargestInputs){.has_memory_limit = true}),
                         "Too much memory: at N=300,000,000 it takes 300 ms and 770 MiB, and the limit "
                         "is 256 MiB.\nloop.c"));
    assert_true(g_str_has_prefix(explanation_of(&run, 300000000, (LargestInputs){0}),
                                 "At N=300,000,000 it takes 300 ms and 770 MiB.\nloop.c"));
}

TEST(the_slowest_shape_is_named_in_the_readers_words) {
    g_auto(Run) run = linear_run(1);
    run.problem.families[run.problem.family_count++] = (InputFamily){.name = "wide", .limit_factor = NAN};
    PUSH(Text, AT(Study, run.studies, 0).boards, "wide");
    add_largest(&run, "random", 300000000, STATUS_OK, 301 * MILLISECOND_NS, MIB);
    add_largest(&run, "wide", 300000000, STATUS_OK, 600 * MILLISECOND_NS, MIB);
    const Text text = explanation_of(&run, 300000000, (LargestInputs){.has_shapes = true});
    assert_contains(text, "it takes 600 ms and 1 MiB.\nloop.c grows as Θ(N), most on wide ranges.");
}

/* The true times are 30 s and 32 years. */
TEST(a_long_run_gives_a_narrow_range_also_beyond_32_bits) {
    assert_contains(explained(1, INT64_C(30000000000)), "At N=30,000,000,000 it would take 22 to 52 s.");
    assert_contains(explained(1, HUGE_N), "At N=1,000,000,000,000,000,000 it would take 14 to 93 years.");
}

/* The cost has fallen from 1 ns to 0.8, since 12.5 ms are spent only once. Then 0.75 ns is the true cost. */
TEST(a_range_follows_a_cost_that_is_still_changing) {
    assert_contains(explained(0.8, INT64_C(4000000000)), "it would take 2.4 to 5.3 s.");
    assert_contains(explained(1.5, INT64_C(4000000000)), "it would take 4.8 to 11 s.");
}

TEST(times_that_leave_the_counts_give_no_projection) {
    const Text text = explained(3, HUGE_N);
    assert_contains(text, "At N=250,000,000 it takes 750 ms. Its times do not grow steadily enough");
    assert_null(strstr(text, "would take"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_that_is_fast_enough_gets_its_time_and_memory_and_no_cause),
        cmocka_unit_test(a_stopped_run_gives_the_verdict_and_the_low_end_of_the_range),
        cmocka_unit_test(no_verdict_is_told_by_a_limit_that_nobody_gave),
        cmocka_unit_test(the_slowest_shape_is_named_in_the_readers_words),
        cmocka_unit_test(a_long_run_gives_a_narrow_range_also_beyond_32_bits),
        cmocka_unit_test(a_range_follows_a_cost_that_is_still_changing),
        cmocka_unit_test(times_that_leave_the_counts_give_no_projection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
