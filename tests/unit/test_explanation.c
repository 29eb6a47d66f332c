/* What `explain` says of the largest input, on scripted counts and times. */
#include "bench/report/explanation.h"
#include "bench/report/findings/largest_inputs.h"
#include "bench/report/findings/program.h"
#include "bench/report/general.h"
#include "tests/unit/support.h"

#define HUGE_N INT64_C(1000000000000000000)

/* A linear program that takes 1 ms to start, and then 1 ns for each N. Its last size takes `last_factor`
 * times as long as that. */
static Run linear_run(double last_factor) {
    const ProblemFacts facts = {
        .min_n = 1,
        .max_n = INT32_MAX,
        .judges = {{.name = text_of("judge"), .max_n = INT32_MAX, .time_limit_ns = SECOND_NS}},
        .judge_count = 1,
        .families = {{.name = text_of("input"), .limit_factor = NAN}},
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
    Group loop = {.line = NO_LINE, .width = 4};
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

static Text explained(double last_factor, int64_t n, bool has_limit) {
    g_auto(Run) run = linear_run(last_factor);
    g_auto(Analysis) analysis = analyze(&run);
    g_auto(Findings) findings = findings_new(&analysis, &GENERAL_SUBJECT);
    g_autoptr(GArray) inputs =
        PUSH(LargestInput, ARRAY_OF(LargestInput),
             {.judge = main_judge(&run.problem), .board = text_of("input"), .n = n, .nodes = UNKNOWN_COUNT});
    find_about_program(&findings);
    find_largest_inputs(&findings, inputs, has_limit);
    g_autoptr(GString) text = explanation_text(&findings);
    return text_of(text->str);
}

TEST(a_size_that_was_run_has_its_measured_time) {
    assert_contains(explained(1, 250000000, true),
                    "At N=250,000,000 it takes 250 ms, within the limit of 1 s.");
}

/* The true time is 32 years. */
TEST(a_size_beyond_32_bits_gets_a_range) {
    assert_contains(explained(1, HUGE_N, false),
                    "At N=1,000,000,000,000,000,000 it would take 10 to 93 years.");
}

TEST(a_range_is_over_or_within_a_limit_only_as_a_whole) {
    assert_contains(explained(1, 300000000, true), ", within the limit of 1 s.");
    assert_contains(explained(1, 900000000, true), ", which is near the limit of 1 s.");
    assert_contains(explained(1, 2000000000, true), ", over the limit of 1 s.");
}

TEST(times_that_leave_the_counts_give_no_projection) {
    const Text text = explained(3, HUGE_N, true);
    assert_contains(text, "At N=250,000,000 it takes 750 ms. Its times do not grow steadily enough");
    assert_null(strstr(text, "would take"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_size_that_was_run_has_its_measured_time),
        cmocka_unit_test(a_size_beyond_32_bits_gets_a_range),
        cmocka_unit_test(a_range_is_over_or_within_a_limit_only_as_a_whole),
        cmocka_unit_test(times_that_leave_the_counts_give_no_projection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
