#include "bench/compare/changes/comparison_report.h"
#include "bench/compare/members.h"
#include "bench/model/stats/rank_test.h"
#include "solvers/board.h"
#include "tests/unit/synthetic.h"

enum { ALL_N = BOARD_MAX_N };

static const Script TABLES[] = {{"dp", SOLUTION_TABLE, MODEL_POWER, 2, 3, 0},
                                {"memo", SOLUTION_TABLE, MODEL_POWER, 2, 9, 0},
                                {"other", SOLUTION_TABLE, MODEL_POWER, 2, 1, 0}};

typedef struct {
    Run first, second;
} Pair;

static void pair_clear(Pair *pair) {
    run_clear(&pair->first);
    run_clear(&pair->second);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pair, pair_clear)

/* Two commits, and no counts. */
static Pair pair_of(const Script *scripts, size_t count, int32_t rounds, const int32_t *sizes) {
    Pair pair = {synthetic_run(scripts, count, (Conditions){1, rounds, 0.03, 1, sizes}),
                 synthetic_run(scripts, count, (Conditions){2, rounds, 0.03, 1, sizes})};
    set_build(&pair.first, "old", "gcc");
    set_build(&pair.second, "new", "gcc");
    return pair;
}

static Pair tables(int32_t rounds) {
    return pair_of(TABLES, G_N_ELEMENTS(TABLES), rounds, WIDE_SIZES);
}

static void count_all(Pair *pair, double dp_factor) {
    FOR_EACH_OF (const Script, script, TABLES, G_N_ELEMENTS(TABLES)) {
        add_counts(&pair->first, script->name, 50, 2);
        add_counts(&pair->second, script->name, script == TABLES ? 50 * dp_factor : 50, 2);
    }
}

static void set_status(const Run *run, const char *solver, int32_t from_n, Status status) {
    FOR_EACH (Sample, sample, run->samples) {
        if (text_equal(sample->solver, solver) && sample->n >= from_n) {
            sample->status = status;
        }
    }
}

/* All that `compare` prints, with single spaces for white space. */
static Text said_with_threshold(const Pair *pair, double threshold, bool worse) {
    g_autoptr(GArray) members = ARRAY_OF(Member);
    PUSH(Member, members, {.folder = "before", .run = pair->first});
    PUSH(Member, members, {.folder = "after", .run = pair->second});
    /* A scripted run lacks what its report says of its circumstances. */
    g_autoptr(GArray) command_line = ARRAY_OF(Text);
    FOR_EACH (Member, member, members) {
        member->run.start.command_line = command_line;
        member->run.build.compiler = text_of("gcc");
    }
    members_analyze(members);
    g_auto(Comparison) comparison =
        compare_runs(&AT(Member, members, 0).analysis, &AT(Member, members, 1).analysis, threshold);
    g_autoptr(GString) text = comparison_summary(&comparison, members, true, NULL);
    FOR_EACH (Member, member, members) {
        member_forget(member);
    }
    if (is_worse(&comparison) != worse || strstr(text->str, "(unknown)")) {
        fail_msg("expected %s:\n%s", worse ? "worse" : "nothing worse", text->str);
    }
    g_strdelimit(text->str, "\n", ' ');
    while (g_string_replace(text, "  ", " ", 0) > 0) {
    }
    return text_of(text->str);
}

static Text said(const Pair *pair, bool worse) {
    return said_with_threshold(pair, DEFAULT_THRESHOLD, worse);
}

static void assert_concludes(Text text, const char *conclusion) {
    assert_string_equal(strstr(text, "Conclusion: "), text_format("Conclusion: %s ", conclusion));
}

/* So many rows of the table of points end with those words. */
static void assert_points(Text text, const char *ending, guint count) {
    g_autofree char *points = g_strndup(text, (gsize)(strstr(text, "Run 1 ") - text));
    g_auto(GStrv) parts = g_strsplit(points, ending, -1);
    assert_int_equal(g_strv_length(parts) - 1, count);
}

#define WORSE "the second run is worse. - "
#define MIXED "the second run is worse in some ways, and better in others. - "
#define UNSURE "nothing is shown to be worse, but a change cannot be ruled out. - "
#define SLOWER "Slower, at some sizes or all: "
#define FASTER "Faster, at some sizes or all: "

TEST(a_slower_machine_is_no_change) {
    g_auto(Pair) pair = tables(15);
    scale_times(&pair.second, NULL, 0, ALL_N, 1.5);
    count_all(&pair, 1);
    set_build(&pair.second, "old", "gcc");
    assert_contains(said(&pair, false), "Conclusion: no detectable change.");
    scale_times(&pair.second, NULL, 0, ALL_N, 3);
    assert_points(said(&pair, false), " no detectable change", 32);
}

TEST(a_slower_solver_is_flagged_alone) {
    g_auto(Pair) pair = tables(15);
    scale_times(&pair.second, "memo", 0, ALL_N, 1.2);
    assert_concludes(said(&pair, true), WORSE SLOWER "memo.");
    count_all(&pair, 1);
    AT(Solution, pair.first.solutions, 0).code_sha256 = AT(Solution, pair.second.solutions, 0).code_sha256 =
        "dp";
    scale_times(&pair.second, NULL, 0, ALL_N, 0.8);
    assert_points(said(&pair, true), " dp slower ", 16);
}

TEST(a_significant_change_under_the_threshold_is_none) {
    g_auto(Pair) pair = tables(200);
    scale_times(&pair.second, "memo", 0, ALL_N, 1.025);
    assert_concludes(said(&pair, false), "no detectable change.");
}

TEST(a_slower_baseline_does_not_make_the_others_faster) {
    g_auto(Pair) pair = tables(15);
    scale_times(&pair.second, "dp", 0, ALL_N, 1.3);
    assert_concludes(said(&pair, true), WORSE SLOWER "dp.");
    g_auto(Pair) two = pair_of(TABLES, 2, 15, WIDE_SIZES);
    scale_times(&two.second, "dp", 0, ALL_N, 10);
    assert_concludes(said(&two, true), WORSE SLOWER "dp.");
}

TEST(a_steady_baseline_is_not_blamed_when_all_others_slow_down) {
    g_auto(Pair) pair = tables(15);
    scale_times(&pair.second, "memo", 0, ALL_N, 1.6);
    scale_times(&pair.second, "other", 0, ALL_N, 1.6);
    assert_concludes(said(&pair, true), WORSE SLOWER "memo, other.");
}

TEST(a_build_that_slows_all_alike_is_worse_unless_the_machine_is_another) {
    g_auto(Pair) pair = tables(15);
    scale_times(&pair.second, NULL, 0, ALL_N, 5);
    assert_concludes(said(&pair, true), WORSE SLOWER "dp, memo, other.");
    pair.second.machine.cpu = text_of("another");
    scale_times(&pair.second, "memo", 0, ALL_N, 1.7);
    assert_contains(said(&pair, false), "the machine alone could have done that: memo, other.");
}

TEST(a_solver_that_newly_fails_is_worse) {
    const Status failures[] = {STATUS_WRONG, STATUS_CRASH, STATUS_TIMEOUT, STATUS_MEMORY, STATUS_SKIPPED};
    FOR_EACH_OF (const Status, failure, failures, G_N_ELEMENTS(failures)) {
        g_auto(Pair) pair = tables(15);
        set_status(&pair.second, "memo", 12, *failure);
        assert_concludes(said(&pair, true), WORSE "Newly failing: memo.");
        assert_contains(said(&(Pair){pair.second, pair.first}, false), "Failing less than before: memo.");
    }
}

TEST(a_wrong_answer_counts_where_the_first_run_did_not_look) {
    g_auto(Pair) pair = {synthetic_run(TABLES, 2, (Conditions){1, 6, 0.03, 1, SMALL_SIZES}),
                         synthetic_run(TABLES, 2, (Conditions){2, 6, 0.03, 1, WIDE_SIZES})};
    set_status(&pair.second, "memo", 24, STATUS_WRONG);
    assert_contains(said(&pair, true), "memo open, N=24 not measured wrong Newly failing");
    set_status(&pair.first, "memo", 20, STATUS_WRONG);
    set_status(&pair.second, "memo", 20, STATUS_WRONG);
    assert_contains(said(&pair, false), "in what could be compared");
}

TEST(a_timeout_just_past_the_limit_is_no_new_failure) {
    g_auto(Pair) pair = tables(15);
    AT(Study, pair.second.studies, 0).time_limit_ns = 1.2 * true_time(&TABLES[1], 1024);
    set_status(&pair.second, "memo", 1024, STATUS_TIMEOUT);
    assert_contains(said(&pair, false), "ok timeout Close to the limit");
    set_status(&pair.second, "memo", 1024, STATUS_WRONG);
    assert_contains(said(&pair, true), "Newly failing: memo.");
}

TEST(a_slightly_larger_factor_is_a_much_slower_search) {
    Script scripts[] = {TABLES[0], {"bfs", SOLUTION_SEARCH, MODEL_EXPONENTIAL, 3.30, 0.05, 0}};
    g_auto(Pair) pair = {.first = synthetic_run(scripts, 2, (Conditions){1, 15, 0.03, 1, SMALL_SIZES})};
    scripts[1].value = 3.45;
    pair.second = synthetic_run(scripts, 2, (Conditions){2, 15, 0.03, 1, SMALL_SIZES});
    const Text text = said(&pair, true);
    assert_contains(text, "bfs is slower, measured against dp. On open boards at N=20 it takes 2.4");
    assert_concludes(text, WORSE SLOWER "bfs.");
}

TEST(a_curve_that_steepens_by_faster_small_boards_is_not_worse) {
    g_auto(Pair) pair = tables(15);
    scale_times(&pair.second, "memo", 0, 128, 0.5);
    assert_contains(said(&pair, false), "the second run is better");
}

TEST(a_gain_on_small_boards_hides_no_loss_on_large_ones) {
    for (int32_t rounds = 6; rounds <= 15; rounds += 9) {
        g_auto(Pair) pair = tables(rounds);
        scale_times(&pair.second, "memo", 0, 90, 0.7);
        scale_times(&pair.second, "memo", 91, ALL_N, 20);
        assert_contains(said(&pair, true), MIXED SLOWER "memo. - " FASTER "memo.");
    }
}

TEST(seven_rounds_show_a_program_that_is_ten_times_slower) {
    const Script scripts[] = {TABLES[0],
                              TABLES[1],
                              {"mine", SOLUTION_PROGRAM, MODEL_POWER, 2, 5, 1e6},
                              {"yours", SOLUTION_PROGRAM, MODEL_POWER, 2, 5, 1e6}};
    for (size_t count = 3; count <= G_N_ELEMENTS(scripts); count++) {
        g_auto(Pair) pair = pair_of(scripts, count, 7, WIDE_SIZES);
        scale_times(&pair.second, "mine", 0, ALL_N, 10);
        const Text text = said(&pair, true);
        assert_points(text, count == 3 ? ") slower " : ") yours slower ", 16);
        assert_concludes(text, WORSE SLOWER "mine.");
    }
}

TEST(different_boards_of_one_name_are_not_compared) {
    g_auto(Pair) pair = pair_of(TABLES, 2, 15, (const int32_t[]){16, 0});
    const Text name = text_of("file:b.txt#1");
    FOR_EACH_OF (const Run, run, &pair.first, 2) {
        AT(Text, main_study(run)->boards, 0) = name;
        PUSH(CustomBoard, run->custom_boards, {name, 16, text_of("a hash")});
        FOR_EACH (Sample, sample, run->samples) {
            sample->board = name;
        }
    }
    scale_times(&pair.second, "memo", 0, ALL_N, 0.034);
    assert_contains(said(&pair, false), FASTER "memo.");
    AT(CustomBoard, pair.second.custom_boards, 0).sha256 = text_of("another");
    assert_contains(said(&pair, false), "different boards in the runs: file:b.txt#1.");
    assert_concludes(said(&pair, false), "the runs have nothing in common to compare.");
}

TEST(changed_code_that_is_slower_is_worse_though_its_counts_are_equal) {
    g_auto(Pair) pair = tables(15);
    count_all(&pair, 1);
    scale_times(&pair.second, "memo", 0, ALL_N, 1.37);
    const Text text = said(&pair, true);
    assert_concludes(text, WORSE SLOWER "memo.");
    assert_contains(text, "Its counts and its memory do not explain that.");
}

TEST(the_same_code_is_excused_only_what_a_machine_can_do) {
    g_auto(Pair) pair = tables(15);
    count_all(&pair, 1);
    set_build(&pair.second, "old", "gcc");
    scale_times(&pair.second, "memo", 0, ALL_N, 1.37);
    assert_contains(said(&pair, false),
                    "the code is the same, so the cause is the machine or a setting: memo.");
    scale_times(&pair.second, "memo", 1024, ALL_N, 3);
    assert_concludes(said(&pair, true), WORSE SLOWER "memo.");
}

TEST(a_solution_that_no_longer_builds_is_worse) {
    g_auto(Pair) pair = {synthetic_run(TABLES, 3, (Conditions){1, 6, 0.03, 1, WIDE_SIZES}),
                         synthetic_run(TABLES, 2, (Conditions){2, 6, 0.03, 1, WIDE_SIZES})};
    assert_contains(said(&pair, false), "Not timed in both runs: other.");
    run_leave_out(&pair.second, text_of("other"));
    const Text text = said(&pair, true);
    assert_contains(text, "other ok could not be built Newly failing");
    assert_concludes(text, WORSE "Newly failing: other.");
    assert_contains(said(&(Pair){pair.second, pair.first}, false), "Failing less than before: other.");
}

TEST(more_cache_misses_are_not_the_same_work) {
    g_auto(Pair) pair = tables(15);
    count_all(&pair, 1);
    set_build(&pair.second, "old", "gcc");
    scale_times(&pair.second, "other", 0, ALL_N, 1.3);
    assert_contains(said(&pair, false), "the code is the same");
    LAST(CountRow, pair.second.counts).cache_misses = INT64_C(512) * 512;
    assert_concludes(said(&pair, true), WORSE SLOWER "other.");
}

TEST(more_instructions_are_worse_unless_they_save_time) {
    g_auto(Pair) pair = tables(15);
    count_all(&pair, 1.1);
    assert_concludes(said(&pair, true), WORSE "More instructions, at some sizes or all: dp.");
    scale_times(&pair.second, "dp", 0, ALL_N, 0.7);
    assert_contains(said(&pair, false), FASTER "dp. - More instructions, but in less time: dp.");
}

TEST(the_threshold_decides_which_changes_count) {
    g_auto(Pair) pair = tables(200);
    scale_times(&pair.second, "memo", 0, ALL_N, 1.035);
    assert_concludes(said(&pair, false), "no detectable change.");
    assert_concludes(said_with_threshold(&pair, 0.01, true), WORSE SLOWER "memo.");
    g_auto(Pair) counted = tables(15);
    count_all(&counted, 1.1);
    assert_concludes(said_with_threshold(&counted, 0.2, false), "no detectable change.");
    g_auto(Pair) slightly = tables(15);
    count_all(&slightly, 1.005);
    assert_contains(said_with_threshold(&slightly, 0, true), "More instructions, at some sizes or all: dp.");
}

TEST(the_same_code_is_recognised_across_commits) {
    g_auto(Pair) pair = tables(15);
    FOR_EACH_OF (const Run, run, &pair.first, 2) {
        FOR_EACH (Solution, solution, run->solutions) {
            solution->code_sha256 = solution->name;
        }
    }
    scale_times(&pair.second, "memo", 0, ALL_N, 1.3);
    assert_contains(said(&pair, false),
                    "the code is the same, so the cause is the machine or a setting: memo.");
    AT(Solution, pair.second.solutions, 1).code_sha256 = text_of("edited");
    assert_concludes(said(&pair, true), WORSE SLOWER "memo.");
}

static void set_memory(const Run *run, int64_t bytes) {
    FOR_EACH (Sample, sample, run->samples) {
        sample->memory_bytes = bytes;
    }
}

TEST(a_faster_solver_with_more_instructions_is_explained_by_its_misses_and_memory) {
    g_auto(Pair) pair = tables(15);
    count_all(&pair, 1.1);
    scale_times(&pair.second, "dp", 0, ALL_N, 0.4);
    set_memory(&pair.first, 6 * MIB);
    set_memory(&pair.second, 24 * INT64_C(1024));
    FOR_EACH (CountRow, row, pair.first.counts) {
        if (text_equal(row->solver, "dp") && row->n == 512) {
            row->cache_misses = 200714;
            row->branch_misses = 1; /* These grow 512-fold, but cost next to nothing. */
        }
    }
    const Text text = said(&pair, false);
    assert_contains(text, "dp is faster, measured against memo. On open boards at N=1024 it runs 2.4");
    assert_contains(
        text, "The likely reason is fewer cache misses and less memory, in spite of more instructions.");
    assert_contains(text, "instructions 512 13,107,200 14,417,920 +10.0%");
    assert_contains(text, "cache misses (simulated) 512 200,714 0 -100.0%");
    assert_contains(text, "memory 1024 6 MiB 24 KiB ÷260");
    pair.second.build.version = text_of("a later release");
    assert_contains(said(&pair, false), "The likely reason is fewer cache misses, in spite of");
}

TEST(a_change_of_class_is_named) {
    g_auto(Pair) pair = tables(15);
    add_counts(&pair.first, "dp", 50, 2);
    add_counts(&pair.second, "dp", 50, 3);
    const Text text = said(&pair, true);
    assert_contains(text, "On open boards, dp went from Θ(N²) to Θ(N³).");
    assert_contains(text, "In another complexity class: dp.");
}

/* Gives dp that source. Each line runs so many instructions at the last size, and 1 at the others. */
static void add_lines(const Run *run, const char *source, const int32_t *instructions, int64_t last_n) {
    PUSH(Source, run->sources, {.solver = text_of("dp"), .file = text_of("dp.c"), .text = text_of(source)});
    const Profile profile = profile_new(text_of("dp"), text_of("open"), UNIT_INSTRUCTIONS);
    for (int64_t n = 8; n <= last_n; n *= 2) {
        PUSH(ProfileSize, profile.sizes, {.n = n, .inputs = 1, .total = 1, .nodes = UNKNOWN_COUNT});
    }
    for (int32_t line = 1; instructions[line - 1] > 0; line++) {
        PUSH(Group, profile.groups,
             {.line = line, .width = 2, .executions = {1, instructions[line - 1] / 2.0, 1}});
    }
    PUSH(Profile, run->profiles, profile);
}

TEST(lines_are_matched_by_their_text_at_a_size_that_both_runs_counted) {
    g_auto(Pair) pair = tables(15);
    count_all(&pair, 1.1);
    add_lines(&pair.first, "loop;\nold();\nadd;\nrare;\n", (const int32_t[]){1000, 4000, 2000, 10, 0}, 16);
    add_lines(&pair.second, "new();\r\n  loop;\r\n  add;\r\nrare;",
              (const int32_t[]){3000, 1000, 8000, 20, 0}, 32);
    assert_contains(
        said(&pair, true),
        "line source dp 16 +6,000 3 add; dp 16 -4,000 2 (old) old(); dp 16 +3,000 1 (new) new(); Conclusion");
}

TEST(an_edited_line_is_matched_with_its_new_version) {
    g_auto(Pair) pair = tables(15);
    count_all(&pair, 1.1);
    add_lines(&pair.first, "ways[r][c][LEFT] = ways[r][c - 1][LEFT];\nways[r][c][UP] = ways[r - 1][c][UP];",
              (const int32_t[]){5000, 3000, 0}, 16);
    add_lines(&pair.second, "row[c][UP] = above[c][UP];\nrow[c][LEFT] = row[c - 1][LEFT];",
              (const int32_t[]){3800, 5000, 0}, 16);
    assert_contains(said(&pair, true), "line source dp 16 +800 1 row[c][UP] = above[c][UP]; Conclusion");
}

TEST(a_wrong_answer_while_counted_is_a_new_failure) {
    g_auto(Pair) pair = tables(15);
    count_all(&pair, 1);
    AT(CountRow, pair.second.counts, 0).status = STATUS_WRONG;
    const Text text = said(&pair, true);
    assert_contains(text, "dp open, N=8, in counts.csv ok wrong Newly failing");
    assert_contains(text, "dp failed while it was counted: wrong.");
    AT(CountRow, pair.second.counts, 0).status = STATUS_CRASH;
    assert_contains(said(&pair, false), "dp failed while it was counted: crash.");
}

TEST(few_rounds_give_no_all_clear) {
    g_auto(Pair) pair = tables(2);
    scale_times(&pair.second, "memo", 0, ALL_N, 2);
    assert_contains(said(&pair, false), UNSURE);
}

TEST(a_few_bad_rounds_do_not_make_a_solver_slower) {
    static const double ROUND_FACTORS[] = {0.97, 0.98, 1.07, 1.09, 1.1, 1.16};
    g_auto(Pair) pair = pair_of(TABLES, 2, 6, WIDE_SIZES);
    FOR_EACH (Sample, sample, pair.second.samples) {
        if (text_equal(sample->solver, "memo")) {
            sample->cpu_ns *= ROUND_FACTORS[sample->round - 1];
        }
    }
    assert_concludes(said(&pair, false), "no detectable change.");
}

TEST(noise_alone_seldom_raises_an_alarm) {
    enum { TRIALS = 100 };
    int32_t alarms = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        g_auto(Pair) pair = {synthetic_run(TABLES, 3, (Conditions){2 * seed, 6, 0.08, 1, WIDE_SIZES}),
                             synthetic_run(TABLES, 3, (Conditions){2 * seed + 1, 6, 0.08, 1, WIDE_SIZES})};
        g_auto(Analysis) before = analyze(&pair.first);
        g_auto(Analysis) after = analyze(&pair.second);
        g_auto(Comparison) comparison = compare_runs(&before, &after, DEFAULT_THRESHOLD);
        alarms += conclusion_of(&comparison) <= CONCLUSION_BETTER;
    }
    print_message("%d false alarms in %d pairs\n", alarms, TRIALS);
    assert_true(alarms <= 0.05 * TRIALS);
}

/* Of the 252 orderings of five against five, 1 + 1 + 2 have at most two inversions. */
TEST(the_tests_match_their_tables) {
    g_autoptr(GArray) one = g_array_append_vals(ARRAY_OF(double), (const double[]){1, 2, 3, 4, 7}, 5);
    g_autoptr(GArray) other = g_array_append_vals(ARRAY_OF(double), (const double[]){5, 6, 8, 9, 10}, 5);
    assert_near(rank_test_p(one, other), 2 * 4 / 252.0, 1e-12);
    assert_near(rank_test_p(one, one), 1, 1e-12);
    assert_near(student_tail(12.7062, 1), 0.05, 1e-5);
    assert_near(student_tail(4.30265, 2), 0.05, 1e-5);
    assert_near(student_tail(6.86883, 5), 0.001, 1e-6);
    assert_near(student_tail(-2.97684, 14), 0.01, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slower_machine_is_no_change),
        cmocka_unit_test(a_slower_solver_is_flagged_alone),
        cmocka_unit_test(a_significant_change_under_the_threshold_is_none),
        cmocka_unit_test(a_slower_baseline_does_not_make_the_others_faster),
        cmocka_unit_test(a_steady_baseline_is_not_blamed_when_all_others_slow_down),
        cmocka_unit_test(a_build_that_slows_all_alike_is_worse_unless_the_machine_is_another),
        cmocka_unit_test(a_solver_that_newly_fails_is_worse),
        cmocka_unit_test(a_wrong_answer_counts_where_the_first_run_did_not_look),
        cmocka_unit_test(a_timeout_just_past_the_limit_is_no_new_failure),
        cmocka_unit_test(a_slightly_larger_factor_is_a_much_slower_search),
        cmocka_unit_test(a_curve_that_steepens_by_faster_small_boards_is_not_worse),
        cmocka_unit_test(a_gain_on_small_boards_hides_no_loss_on_large_ones),
        cmocka_unit_test(seven_rounds_show_a_program_that_is_ten_times_slower),
        cmocka_unit_test(different_boards_of_one_name_are_not_compared),
        cmocka_unit_test(changed_code_that_is_slower_is_worse_though_its_counts_are_equal),
        cmocka_unit_test(the_same_code_is_excused_only_what_a_machine_can_do),
        cmocka_unit_test(a_solution_that_no_longer_builds_is_worse),
        cmocka_unit_test(more_cache_misses_are_not_the_same_work),
        cmocka_unit_test(more_instructions_are_worse_unless_they_save_time),
        cmocka_unit_test(the_threshold_decides_which_changes_count),
        cmocka_unit_test(the_same_code_is_recognised_across_commits),
        cmocka_unit_test(a_faster_solver_with_more_instructions_is_explained_by_its_misses_and_memory),
        cmocka_unit_test(a_change_of_class_is_named),
        cmocka_unit_test(lines_are_matched_by_their_text_at_a_size_that_both_runs_counted),
        cmocka_unit_test(an_edited_line_is_matched_with_its_new_version),
        cmocka_unit_test(a_wrong_answer_while_counted_is_a_new_failure),
        cmocka_unit_test(few_rounds_give_no_all_clear),
        cmocka_unit_test(a_few_bad_rounds_do_not_make_a_solver_slower),
        cmocka_unit_test(noise_alone_seldom_raises_an_alarm),
        cmocka_unit_test(the_tests_match_their_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
