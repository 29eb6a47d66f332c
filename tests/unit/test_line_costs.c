/* Which line costs most on the largest input, and which count stands for a program, on scripted counts and
 * times. */
#include "bench/report/explanation.h"
#include "bench/report/findings/explained.h"
#include "bench/report/general.h"
#include "tests/unit/support.h"

enum { LARGEST_N = 1000000, COUNTED_N = 4096 };

typedef double (*Law)(double n);

static double once(double n G_GNUC_UNUSED) {
    return 1;
}

static double linear(double n) {
    return n;
}

static double seldom(double n) {
    return n / 1024;
}

static double sorting(double n) {
    return n * log2(n);
}

static double square(double n) {
    return n * n;
}

/* A program of three lines, of which nothing is counted yet. */
static Run empty_run(void) {
    const ProblemFacts facts = {.min_n = 1,
                                .max_n = LARGEST_N,
                                .judges = {{.name = "judge",
                                            .max_n = LARGEST_N,
                                            .time_limit_ns = SECOND_NS,
                                            .memory_limit_bytes = 1024 * MIB}},
                                .judge_count = 1,
                                .families = {{.name = "plain", .limit_factor = NAN}},
                                .family_count = 1};
    Run run = run_new(&facts);
    PUSH(Solution, run.solutions, {.name = "sums", .kind = SOLUTION_PROGRAM, .file = "sums.c"});
    PUSH(Study, run.studies,
         {.solvers = PUSH(Text, ARRAY_OF(Text), "sums"),
          .boards = PUSH(Text, ARRAY_OF(Text), "plain"),
          .sizes = ARRAY_OF(int32_t)});
    PUSH(Source, run.sources, {.solver = "sums", .file = "sums.c", .text = "read\nwork\nprint\n"});
    Profile profile = profile_new("sums", "plain", UNIT_INSTRUCTIONS);
    for (int64_t n = 8; n <= COUNTED_N; n *= 2) {
        PUSH(ProfileSize, profile.sizes, {.n = n, .inputs = 1, .nodes = UNKNOWN_COUNT});
    }
    PUSH(Profile, run.profiles, profile);
    return run;
}

static Profile *profile_in(const Run *run) {
    return ITEMS(Profile, run->profiles);
}

static void fill(const Run *run, Law law, double *counts) {
    for (guint size = 0; size < profile_in(run)->sizes->len; size++) {
        counts[size] = law((double)AT(ProfileSize, profile_in(run)->sizes, size).n);
    }
}

static void add_line(const Run *run, GArray *groups, int32_t line, int64_t width, Law law) {
    PUSH(Group, groups, {.kind = GROUP_OWN, .line = line, .width = width});
    fill(run, law, LAST(Group, groups).executions);
}

static void add_work(const Run *run, int32_t line, int64_t width, Law law) {
    add_line(run, profile_in(run)->groups, line, width, law);
    FOR_EACH (ProfileSize, size, profile_in(run)->sizes) {
        size->total += (double)width * law((double)size->n);
    }
}

static void add_largest_run(const Run *run, double cpu_ns, double system_ns, int64_t bytes) {
    PUSH(Check, run->checks,
         {.solver = "sums",
          .judge = "judge",
          .board = "plain",
          .n = LARGEST_N,
          .status = cpu_ns > SECOND_NS ? STATUS_TIMEOUT : STATUS_OK,
          .cpu_ns = cpu_ns,
          .system_ns = system_ns,
          .memory_bytes = bytes});
}

static double share_of(const Run *run, int32_t line) {
    g_auto(Analysis) analysis = analyze(run);
    return AT(ListedLine, ITEMS(FamilyResult, analysis.results)->listing.lines, line - 1).share;
}

static Text explanation_of(const Run *run) {
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_new(&analysis, &GENERAL_SUBJECT);
    g_autoptr(GArray) inputs =
        PUSH(LargestInput, ARRAY_OF(LargestInput),
             {.judge = main_judge(&run->problem), .board = "plain", .n = LARGEST_N, .nodes = UNKNOWN_COUNT});
    find_explanation(&findings, &(const LargestInputs){.inputs = inputs, .has_time_limit = true}, NULL);
    g_autoptr(GString) text = explanation_text(&findings);
    return text_of(text->str);
}

TEST(a_share_is_that_of_the_largest_input) {
    g_auto(Run) run = empty_run();
    add_work(&run, 1, 10000, linear);
    add_work(&run, 2, 1, square);
    assert_near(share_of(&run, 2), LARGEST_N / (LARGEST_N + 10000.0), 1e-6);
    assert_contains(explanation_of(&run),
                    "Counted from N=8 to 4096, with the shares projected to N=1,000,000:");
}

TEST(the_share_of_a_python_line_goes_by_its_bytecodes_unless_it_was_sampled) {
    g_auto(Run) run = empty_run();
    add_work(&run, 1, 900, linear);
    add_line(&run, profile_in(&run)->traced_lines, 1, 30, linear);
    add_line(&run, profile_in(&run)->traced_lines, 2, 10, linear);
    assert_near(share_of(&run, 2), 0.25, 1e-6);
    add_work(&run, 2, 8100, linear);
    assert_near(share_of(&run, 2), 0.9, 1e-6);
    assert_contains(explanation_of(&run), "These shares are rough");
}

/* Line 1 runs three times the instructions of line 3, and reads now and then. */
static Run reading_and_printing(Law writes) {
    Run run = empty_run();
    add_work(&run, 1, 300, linear);
    add_work(&run, 3, 100, linear);
    add_line(&run, profile_in(&run)->system_calls, 1, 1, seldom);
    add_line(&run, profile_in(&run)->system_calls, 3, 1, writes);
    return run;
}

TEST(system_calls_weigh_what_the_kernel_took_on_this_machine) {
    static const double KERNEL_SHARES[] = {0.1, 0.8};
    FOR_EACH_OF (const double, kernel, KERNEL_SHARES, G_N_ELEMENTS(KERNEL_SHARES)) {
        g_auto(Run) run = reading_and_printing(linear);
        add_largest_run(&run, 3 * SECOND_NS, *kernel * 3 * SECOND_NS, MIB);
        assert_near(share_of(&run, 3), *kernel + (1 - *kernel) / 4, 0.002);
    }
}

TEST(a_line_that_flushes_is_the_cause_and_is_told_why) {
    g_auto(Run) run = reading_and_printing(linear);
    add_largest_run(&run, 3 * SECOND_NS, 2.4 * SECOND_NS, MIB);
    assert_contains(explanation_of(&run), "The cause is line 3.\n"
                                          "Line 3 costs most, with about 85% of the time at N=1,000,000.\n"
                                          "It makes about 1,000,000 system calls");
    assert_contains(explanation_of(&run), "These shares estimate the time");
}

static double erratic(double n) {
    return n * (fmod(log2(n), 2) == 0 ? 1 : 1.5);
}

TEST(its_system_calls_show_the_class_of_a_line_whose_instructions_do_not) {
    g_auto(Run) run = empty_run();
    add_work(&run, 1, 3000, linear);
    add_work(&run, 3, 10, erratic);
    add_line(&run, profile_in(&run)->system_calls, 3, 1, linear);
    add_largest_run(&run, 3 * SECOND_NS, 2.4 * SECOND_NS, MIB);
    assert_contains(explanation_of(&run), "The cause is line 3.");
}

static double doubling(double n) {
    return exp2(n);
}

TEST(a_python_line_that_runs_seldom_is_the_cause_if_its_built_ins_explode) {
    g_auto(Run) run = empty_run();
    for (guint size = 0; size < profile_in(&run)->sizes->len; size++) {
        AT(ProfileSize, profile_in(&run)->sizes, size).n = 8 + size;
    }
    add_work(&run, 1, 100, doubling);
    add_work(&run, 2, 900, doubling);
    add_line(&run, profile_in(&run)->traced_lines, 1, 10, doubling);
    add_line(&run, profile_in(&run)->traced_lines, 2, 10, linear);
    assert_contains(explanation_of(&run), "The cause is line 2.");
}

TEST(the_kernels_time_for_memory_is_not_charged_to_a_few_writes) {
    g_auto(Run) run = reading_and_printing(seldom);
    add_largest_run(&run, 3 * SECOND_NS, 2.4 * SECOND_NS, 800 * MIB);
    assert_near(share_of(&run, 3), 0.25, 0.04);
    assert_null(strstr(explanation_of(&run), "system calls"));
}

TEST(a_run_of_a_few_ticks_or_from_an_older_release_does_not_weigh_system_calls) {
    g_auto(Run) run = reading_and_printing(linear);
    add_largest_run(&run, 3 * SECOND_NS, NAN, MIB);
    add_largest_run(&run, 8 * MILLISECOND_NS, 4 * MILLISECOND_NS, MIB);
    assert_near(share_of(&run, 3), 0.25, 1e-6);
}

TEST(both_lines_are_named_if_the_class_and_the_cost_lie_apart) {
    g_auto(Run) run = empty_run();
    add_work(&run, 1, 598, linear);
    add_work(&run, 2, 10, sorting);
    add_largest_run(&run, 3 * SECOND_NS, 0, MIB);
    const Text text = explanation_of(&run);
    assert_contains(text, "Line 2 grows fastest, but line 1 costs most at N=1,000,000.");
    assert_null(strstr(text, "The cause"));
}

static Run with_steps(Law runs_of_line, Law calls) {
    Run run = empty_run();
    add_work(&run, 1, 10, linear);
    add_work(&run, 2, 10, square);
    add_line(&run, profile_in(&run)->line_runs, 1, 1, linear);
    add_line(&run, profile_in(&run)->line_runs, 2, 1, runs_of_line);
    if (calls) {
        profile_in(&run)->recursion = (Recursion){.line = 2, .name = "solve"};
        fill(&run, calls, profile_in(&run)->recursion.calls);
    }
    return run;
}

TEST(calls_are_the_steps_unless_they_understate_the_work) {
    g_auto(Run) memo = with_steps(square, square);
    assert_contains(explanation_of(&memo),
                    "At N=4096, the largest input that was counted, solve() is called 16,777,216 times.");
    g_auto(Run) quicksort = with_steps(square, linear);
    assert_contains(explanation_of(&quicksort), "line 2 runs 16,777,216 times.");
}

TEST(a_line_that_runs_once_gives_no_steps_and_nor_does_a_run_without_their_counts) {
    g_auto(Run) run = with_steps(once, NULL);
    assert_null(strstr(explanation_of(&run), "that was counted"));
    g_auto(Run) with_helper = with_steps(once, seldom);
    assert_null(strstr(explanation_of(&with_helper), "that was counted"));
    g_array_set_size(profile_in(&run)->line_runs, 0);
    assert_null(strstr(explanation_of(&run), "that was counted"));
}

TEST(steps_are_stored_with_their_gaps_which_no_other_count_may_have) {
    g_auto(Run) run = with_steps(square, square);
    const guint top = profile_in(&run)->sizes->len - 1;
    profile_in(&run)->recursion.calls[top] = LAST(Group, profile_in(&run)->line_runs).executions[top] = NAN;
    g_autoptr(GString) json = profiles_to_json(run.profiles, run.sources);
    g_array_set_size(run.profiles, 0);
    assert_true(profiles_from_json(json, PROFILES_FILE, run.profiles, run.sources, NULL));
    assert_contains(explanation_of(&run),
                    "At N=2048, the largest input that was counted, solve() is called 4,194,304");

    g_string_replace(json, "line_runs", "system_calls", 0);
    g_array_set_size(run.profiles, 0);
    assert_false(profiles_from_json(json, PROFILES_FILE, run.profiles, run.sources, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_share_is_that_of_the_largest_input),
        cmocka_unit_test(the_share_of_a_python_line_goes_by_its_bytecodes_unless_it_was_sampled),
        cmocka_unit_test(system_calls_weigh_what_the_kernel_took_on_this_machine),
        cmocka_unit_test(a_line_that_flushes_is_the_cause_and_is_told_why),
        cmocka_unit_test(its_system_calls_show_the_class_of_a_line_whose_instructions_do_not),
        cmocka_unit_test(a_python_line_that_runs_seldom_is_the_cause_if_its_built_ins_explode),
        cmocka_unit_test(the_kernels_time_for_memory_is_not_charged_to_a_few_writes),
        cmocka_unit_test(a_run_of_a_few_ticks_or_from_an_older_release_does_not_weigh_system_calls),
        cmocka_unit_test(both_lines_are_named_if_the_class_and_the_cost_lie_apart),
        cmocka_unit_test(calls_are_the_steps_unless_they_understate_the_work),
        cmocka_unit_test(a_line_that_runs_once_gives_no_steps_and_nor_does_a_run_without_their_counts),
        cmocka_unit_test(steps_are_stored_with_their_gaps_which_no_other_count_may_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
