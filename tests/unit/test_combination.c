#include "bench/replicate/combination_report.h"
#include "bench/report/subject.h"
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
    int32_t rows; /* that the claim has; the rest is of the first */
    guint runs;
    Agreement agreement;
    Estimate estimate;
} Outcome;

static Outcome combined(const Runs *all, const char *key) {
    Analysis analyses[MOST_RUNS];
    Findings findings[MOST_RUNS];
    g_autoptr(GArray) members = ARRAY_OF(Member);
    for (size_t i = 0; i < all->count; i++) {
        analyses[i] = analyze(&all->runs[i]);
        findings[i] = findings_of(&analyses[i]);
        PUSH(Member, members, {"folder", .findings = &findings[i]});
    }
    g_auto(Combination) combination = combine_runs(members);
    g_autoptr(GString) summary = combination_summary(&combination, "out");
    Outcome outcome = {.headline = text_of(g_strdelimit(summary->str, "\n", ' '))};
    FOR_EACH (const JointClaim, joint, combination.claims) {
        if (joint->claim.key == text_of(key) && outcome.rows++ == 0) {
            outcome = (Outcome){outcome.headline, 1, joint->witnesses->len, joint->agreement,
                                joint->claim.value.estimate};
        }
    }
    for (size_t i = 0; i < all->count; i++) {
        findings_clear(&findings[i]);
        analysis_clear(&analyses[i]);
    }
    return outcome;
}

#define ALL_CONFIRMED "all claims of scope any confirmed"

TEST(two_compilers_confirm_a_class_and_keep_their_counts_apart) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 50, 2);
    add_run(&all, "clang", 40, 2);
    assert_contains(combined(&all, "").headline, ALL_CONFIRMED);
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
    assert_contains(outcome.headline, "Θ(N²) (runs 1–2); Θ(N³) (run 3)");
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
    assert_contains(outcome.headline, "no claim of scope any could be confirmed");
    add_run(&all, "gcc", 50, 2);
    assert_contains(combined(&all, "").headline, "0 held in every run");
}

TEST(runs_without_such_claims_confirm_nothing) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 0, 0);
    add_run(&all, "gcc", 0, 0);
    assert_contains(combined(&all, "").headline, "no claim of scope any could be confirmed");
}

TEST(counts_must_agree_within_a_build) {
    g_auto(Runs) all = {0};
    add_run(&all, "gcc", 50, 2);
    Run *second = add_run(&all, "gcc", 50.25, 2);
    assert_int_equal(combined(&all, "instructions/dp/open/256").agreement, AGREEMENT_CONTRADICTED);
    second->build.sha256 = text_of("another checkout");
    assert_int_equal(combined(&all, "instructions/dp/open/256").agreement, AGREEMENT_CONFIRMED);
    add_run(&all, "gcc", 55, 2)->machine.cpu = text_of("another");
    assert_contains(combined(&all, "").headline, "should be the same within a build");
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
    assert_contains(outcome.headline, "memo stands for different programs (run 1; run 2)");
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
        cmocka_unit_test(a_dirty_tree_or_another_code_path_is_another_build),
        cmocka_unit_test(different_programs_of_one_name_are_kept_apart),
        cmocka_unit_test(runs_of_one_setup_are_pooled_and_others_never),
        cmocka_unit_test(a_fit_is_pooled_only_over_the_same_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
