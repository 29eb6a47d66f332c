#include "bench/compare/combine/combination_report.h"
#include "solvers/board.h"
#include "tests/unit/synthetic.h"

enum { MOST_RUNS = 6 };

static const Script TABLES[] = {{"dp", SOLUTION_TABLE, MODEL_POWER, 2, 3, 0},
                                {"memo", SOLUTION_TABLE, MODEL_POWER, 2, 9, 0}};

typedef struct {
    Run runs[MOST_RUNS];
    size_t count;
} Runs;

static void runs_clear(Runs *all) {
    FOR_EACH_OF (Run, run, all->runs, all->count) {
        run_clear(run);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Runs, runs_clear)

/* dp's counts are coefficient * N^degree, or absent for a coefficient of 0. */
static Run *add_run(Runs *all, const char *compiler, double coefficient, double degree) {
    Run *run = &all->runs[all->count++];
    *run = synthetic_run(TABLES, 2, (Conditions){all->count, 6, 0.01, 1, WIDE_SIZES});
    set_build(run, "a commit", compiler);
    run->start.command_line = ARRAY_OF(Text);
    if (coefficient > 0) {
        add_counts(run, "dp", coefficient, degree);
    }
    return run;
}

typedef struct {
    Text headline;
    int32_t rows; /* The claim has this many rows. The members below describe the first. */
    guint runs;
    Agreement agreement;
    Estimate estimate;
} Outcome;

static Outcome combined(const Runs *all, const char *key) {
    g_autoptr(GArray) members = ARRAY_OF(Member);
    FOR_EACH_OF (const Run, run, all->runs, all->count) {
        PUSH(Member, members, {.folder = "folder", .run = *run});
    }
    members_analyze(members);
    g_auto(Combination) combination = combine_runs(members);
    g_autoptr(GString) summary = combination_summary(&combination, "out");
    g_strdelimit(summary->str, "\n", ' ');
    while (g_string_replace(summary, "  ", " ", 0) > 0) {
    }
    Outcome outcome = {.headline = text_of(summary->str)};
    FOR_EACH (const Question, question, combination.questions) {
        if (!text_equal(question->claim->key, key)) {
            continue;
        }
        const JointClaim *first = &AT(JointClaim, question->joints, 0);
        outcome.rows += (int32_t)question->joints->len;
        outcome.runs = first->values->len;
        outcome.agreement = first->agreement;
        outcome.estimate = first->claim.value.estimate;
    }
    FOR_EACH (Member, member, members) {
        member_forget(member);
    }
    return outcome;
}

#define ALL_CONFIRMED "The runs agree on every finding that they share"
#define NONE_CONFIRMED "The runs share no finding that they could confirm"

TEST(two_compilers_confirm_a_class_and_keep_their_counts_apart) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 50, 2);
    add_run(&all, "clang", 40, 2);
    const Text headline = combined(&all, "").headline;
    assert_contains(headline,
                    "agree on 1 of the 2 findings that they share, and contradict each other on none");
    assert_contains(headline, "dp: complexity class (open) Θ(N²) Θ(N²) yes");
    assert_contains(headline, "dp: instructions at N=512 (open) 13,107,200 10,485,760 another build");
    assert_int_equal(combined(&all, "instructions/dp/open/256").rows, 2);
    assert_int_equal(combined(&all, "time/dp/open/256").rows, 2);
}

TEST(a_different_class_is_the_headline) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 50, 2);
    add_run(&all, "gcc", 50, 2);
    add_run(&all, "clang", 50, 3);
    const Outcome outcome = combined(&all, "class/dp/open");
    assert_int_equal(outcome.agreement, AGREEMENT_CONTRADICTED);
    assert_true(g_str_has_prefix(outcome.headline, "The runs disagree"));
    assert_contains(outcome.headline, "Θ(N²) Θ(N²) (run 2); Θ(N³) (run 3) NO");
    assert_null(strstr(outcome.headline, ALL_CONFIRMED));
}

TEST(a_coarser_class_neither_contradicts_nor_confirms) {
    g_auto(Runs) all = {0};
    PUSH(BoardFacts, add_run(&all, "gcc", 0, 0)->board_facts,
         {text_of("open"), 32, .nodes_median = INT64_C(1) << 50});
    assert_null(strstr(combined(&all, "").headline, ALL_CONFIRMED));
    add_run(&all, "gcc", 50, 2);
    const Outcome outcome = combined(&all, "class/dp/open");
    assert_true(outcome.runs == 2 && outcome.agreement == AGREEMENT_UNCONFIRMED);
    assert_contains(outcome.headline, NONE_CONFIRMED);
    add_run(&all, "gcc", 50, 2);
    assert_contains(combined(&all, "").headline, "polynomial by time Θ(N²) yes");
}

TEST(runs_without_such_claims_confirm_nothing) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 0, 0);
    add_run(&all, "gcc", 0, 0);
    assert_contains(combined(&all, "").headline, NONE_CONFIRMED);
}

TEST(counts_must_agree_within_a_build) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 50, 2);
    Run *second = add_run(&all, "gcc", 50.25, 2);
    assert_int_equal(combined(&all, "instructions/dp/open/256").agreement, AGREEMENT_CONTRADICTED);
    second->build.sha256 = text_of("another checkout");
    assert_int_equal(combined(&all, "instructions/dp/open/256").agreement, AGREEMENT_CONFIRMED);
    assert_contains(combined(&all, "").headline, "yes, closely, all 9 counts");
    add_run(&all, "gcc", 55, 2)->machine.cpu = text_of("another");
    assert_contains(combined(&all, "").headline, "13,107,200 13,172,736 (run 2); 14,417,920 (run 3) NO");
}

TEST(equal_counts_confirm_each_other_whatever_their_builds) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 50, 2);
    set_build(add_run(&all, "gcc", 50, 2), "a later commit", "another gcc");
    const Outcome outcome = combined(&all, "instructions/dp/open/64");
    assert_true(outcome.rows == 1 && outcome.agreement == AGREEMENT_CONFIRMED);
    assert_contains(outcome.headline,
                    ALL_CONFIRMED " (2 of 2). All 9 of their instruction counts are exactly equal.");
}

TEST(a_build_is_its_code_compiler_and_flags_whatever_the_commit) {
    g_auto(Runs) all = {0};
    Run *first = add_run(&all, "gcc", 50, 2);
    Run *second = add_run(&all, "gcc", 55, 2);
    set_build(second, "a later commit", "gcc");
    assert_int_equal(combined(&all, "instructions/dp/open/256").rows, 2);
    AT(Solution, first->solutions, 0).code_sha256 = text_of("one hash");
    AT(Solution, second->solutions, 0).code_sha256 = text_of("one hash");
    assert_int_equal(combined(&all, "instructions/dp/open/256").agreement, AGREEMENT_CONTRADICTED);
    second->build.flags = text_of("-O3");
    assert_int_equal(combined(&all, "instructions/dp/open/256").rows, 2);
    second->build.flags = first->build.flags;
    AT(Solution, second->solutions, 0).code_sha256 = text_of("edited");
    assert_int_equal(combined(&all, "instructions/dp/open/256").rows, 2);
}

TEST(one_count_that_differs_is_shown_though_no_report_cites_it) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 50, 2);
    AT(CountRow, add_run(&all, "gcc", 50, 2)->counts, 0).instructions += 1;
    const Text headline = combined(&all, "").headline;
    assert_contains(headline, "8 of their 9 instruction counts are exactly equal");
    assert_contains(headline, "dp: instructions at N=8 (open) 3,200 3,201 NO");
}

TEST(what_only_one_run_measured_does_not_count_against_the_result) {
    g_auto(Runs) all = {0};
    Run *first = add_run(&all, "gcc", 50, 2);
    PUSH(Solution, first->solutions, {.name = text_of("extra"), .kind = SOLUTION_TABLE});
    add_counts(first, "extra", 7, 2);
    add_counts(first, "memo", 70, 2);
    PUSH(Text, first->start.command_line, "pipebench");
    PUSH(Text, first->start.command_line, "--preset=full");
    add_counts(add_run(&all, "gcc", 50, 2), "memo", 70, 2);
    const Text headline = combined(&all, "").headline;
    assert_contains(headline, ALL_CONFIRMED " (4 of 4)");
    assert_contains(headline, "Only run 1 has extra. To measure that too:");
    assert_contains(headline, "--preset=full");
}

TEST(runs_are_told_apart_by_their_pilots_and_not_by_their_samples) {
    g_auto(Runs) all = {0};
    for (int32_t i = 0; i < 2; i++) {
        PUSH(PlanPoint, add_run(&all, "gcc", 50, 2)->plan,
             {.solver = text_of("dp"),
              .board = text_of("open"),
              .n = 3,
              .rounds = ARRAY_OF(int32_t),
              .sample_ns = 5001});
    }
    assert_contains(combined(&all, "").headline, "There is only one run here");
    all.runs[1].start.time = all.runs[0].start.time;
    AT(PlanPoint, all.runs[1].plan, 0).sample_ns = 5002;
    assert_contains(combined(&all, "").headline, ALL_CONFIRMED);
}

TEST(a_dirty_tree_or_another_code_path_is_another_build) {
    g_auto(Runs) all = {0};
    Run *first = add_run(&all, "gcc", 50, 2);
    Run *second = add_run(&all, "gcc", 20, 2);
    AT(Solution, first->solutions, 0).variant = text_of("portable");
    AT(Solution, second->solutions, 0).variant = text_of("avx2");
    assert_int_equal(combined(&all, "instructions/dp/open/256").rows, 2);
    assert_int_equal(combined(&all, "ratio/memo/open/256").rows, 2);
    assert_int_equal(combined(&all, "time/memo/open/256").rows, 1);
    first->build.commit = second->build.commit = text_of("abc-dirty");
    first->build.sha256 = second->build.sha256 = text_of("one executable");
    assert_int_equal(combined(&all, "time/memo/open/256").rows, 1);
    second->build.sha256 = text_of("another");
    assert_int_equal(combined(&all, "time/memo/open/256").rows, 2);
}

TEST(different_programs_of_one_name_are_kept_apart) {
    g_auto(Runs) all = {0};
    for (int32_t i = 0; i < 2; i++) {
        Solution *program = &AT(Solution, add_run(&all, "gcc", 0, 0)->solutions, 1);
        program->kind = SOLUTION_PROGRAM;
        program->sha256 = text_format("source %d", i);
    }
    const Outcome outcome = combined(&all, "time/memo/open/256");
    assert_int_equal(outcome.rows, 2);
    assert_contains(outcome.headline, "stands for different programs in the runs: memo.");
}

TEST(runs_of_one_setup_are_pooled_and_others_never) {
    g_auto(Runs) all = {0};
    for (int32_t runs = 1; runs <= FEWEST_RUNS_FOR_INTERVAL; runs++) {
        scale_times(add_run(&all, "gcc", 0, 0), "memo", 0, BOARD_MAX_N, pow(1.1, runs - 3));
        assert_int_equal(isnan(combined(&all, "ratio/memo/open/256").estimate.low) != 0,
                         runs < FEWEST_RUNS_FOR_INTERVAL);
    }
    Run *elsewhere = add_run(&all, "gcc", 0, 0);
    elsewhere->machine.l3_bytes = 1;
    scale_times(elsewhere, "memo", 0, BOARD_MAX_N, 10);
    const Outcome outcome = combined(&all, "ratio/memo/open/256");
    assert_true(outcome.rows == 2 && outcome.runs == FEWEST_RUNS_FOR_INTERVAL);
    assert_near(outcome.estimate.value, 3, 0.05);
    assert_true(outcome.estimate.low < 3 / 1.21 && outcome.estimate.high > 3 * 1.21);
}

TEST(a_fit_is_pooled_only_over_the_same_sizes) {
    g_auto(Runs) all = {0};
    for (int32_t i = 0; i < 2; i++) {
        const Study *study = main_study(add_run(&all, "gcc", 0, 0));
        PUSH(Text, study->solvers, text_of("dp"));
        PUSH(int32_t, study->sizes, 512 << i);
    }
    assert_int_equal(combined(&all, "exponent/dp/open").rows, 2);
    assert_int_equal(combined(&all, "time/dp/open/256").rows, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_compilers_confirm_a_class_and_keep_their_counts_apart),
        cmocka_unit_test(a_different_class_is_the_headline),
        cmocka_unit_test(a_coarser_class_neither_contradicts_nor_confirms),
        cmocka_unit_test(runs_without_such_claims_confirm_nothing),
        cmocka_unit_test(counts_must_agree_within_a_build),
        cmocka_unit_test(equal_counts_confirm_each_other_whatever_their_builds),
        cmocka_unit_test(a_build_is_its_code_compiler_and_flags_whatever_the_commit),
        cmocka_unit_test(one_count_that_differs_is_shown_though_no_report_cites_it),
        cmocka_unit_test(what_only_one_run_measured_does_not_count_against_the_result),
        cmocka_unit_test(runs_are_told_apart_by_their_pilots_and_not_by_their_samples),
        cmocka_unit_test(a_dirty_tree_or_another_code_path_is_another_build),
        cmocka_unit_test(different_programs_of_one_name_are_kept_apart),
        cmocka_unit_test(runs_of_one_setup_are_pooled_and_others_never),
        cmocka_unit_test(a_fit_is_pooled_only_over_the_same_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
