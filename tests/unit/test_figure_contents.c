/* What the figures of a scripted run draw and say. */
#include "bench/pipes/exact_data.h"
#include "bench/problems.h"
#include "bench/report/figures/figures.h"
#include "tests/unit/synthetic.h"

static const Script SCRIPTS[] = {{"dp", SOLUTION_TABLE, MODEL_POWER, 2, 3, 20},
                                 {"bfs", SOLUTION_SEARCH, MODEL_EXPONENTIAL, 3.3, 0.2, 20},
                                 {"dp-python", SOLUTION_PROGRAM, MODEL_POWER, 2, 2000, 1e7},
                                 {"dfs-cpp", SOLUTION_PROGRAM, MODEL_EXPONENTIAL, 3.3, 0.2, 1e6}};

static Run scripted_run(void) {
    const Conditions conditions = {
        .seed = 1, .rounds = 8, .noise = 0.01, .slowdown = 1, .sizes = SMALL_SIZES};
    Run run = synthetic_run(SCRIPTS, G_N_ELEMENTS(SCRIPTS), conditions);
    run.machine.cpu = text_of("Abacus");
    return run;
}

/* The figure's script, data and caption, or "" if it has nothing to show. */
static Text drawn_from(const Analysis *analysis, const char *name, FigureRequest request) {
    g_auto(Figure) figure = {0};
    if (!figure_named(analysis, subject_of(&analysis->run->problem), name, &request, &figure, &(int32_t){0},
                      NULL)) {
        return "";
    }
    return text_format("%s%s%s", figure.script->str, figure.data->str, figure.standalone_caption);
}

static Text drawn(const Run *run, const char *name, FigureRequest request) {
    g_auto(Analysis) analysis = analyze(run);
    return drawn_from(&analysis, name, request);
}

static void assert_lacks(const char *text, const char *part) {
    assert_true(*text != '\0');
    if (strstr(text, part)) {
        fail_msg("did not expect \"%s\" in \"%s\"", part, text);
    }
}

static bool matches(const char *text, const char *pattern) {
    return g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0);
}

static void add_check(const Run *run, const char *solution, const char *judge, int32_t n, Status status) {
    PUSH(Check, run->checks,
         {.solver = text_of(solution),
          .judge = text_of(judge),
          .board = text_of("open"),
          .n = n,
          .status = status});
}

static FigureRequest for_17069(const Run *run) {
    return (FigureRequest){.judge = &run->problem.judges[JUDGE_17069]};
}

static void become_another_problem(Run *run, int32_t max_n, double time_limit_ns) {
    run->problem =
        (ProblemFacts){.name = text_of("sums"),
                       .title = text_of("50% of $n_1"),
                       .min_n = 3,
                       .max_n = max_n,
                       .judges = {{.name = text_of("sums"), .max_n = max_n, .time_limit_ns = time_limit_ns}},
                       .judge_count = 1};
    use_vocabulary_of(subject_of(&run->problem));
}

TEST(no_panel_holds_a_process_and_a_function) {
    static const char *const FIGURES[] = {"blowup", "scaling", "ratio"};
    g_auto(Run) run = scripted_run();
    for (size_t i = 0; i < G_N_ELEMENTS(FIGURES); i++) {
        const Text figure = drawn(&run, FIGURES[i], (FigureRequest){0});
        assert_contains(figure, "(a) open boards: programs");
        assert_true(matches(figure, "^1,\\d+,open,dfs-cpp,measured,"));
        assert_true(matches(figure, "^2,\\d+,open,bfs,measured,"));
        assert_false(matches(figure, "^1,\\d+,open,(dp|bfs),|^2,\\d+,open,d\\w+-"));
    }
    assert_contains(drawn(&run, "ratio", (FigureRequest){0}), "as fast as dp-python");
    assert_contains(drawn(&run, "scaling", (FigureRequest){0}), ": start-up 10 ms");
}

TEST(a_curve_is_crossed_only_where_it_ends_at_a_limit) {
    g_auto(Run) run = scripted_run();
    assert_lacks(drawn(&run, "blowup", (FigureRequest){0}), "A cross");
    FOR_EACH (Sample, sample, run.samples) {
        if (text_equal(sample->solver, "bfs") && sample->n >= 17) {
            sample->status = STATUS_MEMORY;
        }
    }
    const Text figure = drawn(&run, "blowup", (FigureRequest){0});
    assert_contains(figure, "A cross");
    assert_true(matches(figure, ",bfs,stopped,16,"));
    g_autoptr(GArray) sizes = PUSH(SizeSpan, ARRAY_OF(SizeSpan), {.first = 5, .last = 12});
    assert_lacks(drawn(&run, "blowup", (FigureRequest){.sizes = sizes}), "A cross");
}

TEST(single_samples_at_the_end_of_a_curve_are_drawn_and_named) {
    g_auto(Run) run = scripted_run();
    assert_lacks(drawn(&run, "blowup", (FigureRequest){0}), "only once");
    for (guint i = run.samples->len; i > 0; i--) {
        const Sample *sample = &AT(Sample, run.samples, i - 1);
        if (text_equal(sample->solver, "bfs") && sample->n >= 19 && sample->round > 1) {
            g_array_remove_index(run.samples, i - 1);
        }
    }
    const Text figure = drawn(&run, "blowup", (FigureRequest){0});
    assert_contains(figure, "medians of 8 samples");
    assert_contains(figure, "The largest sizes of bfs were measured only once.");
    assert_true(matches(figure, ",bfs,measured,20,[^,]+,,,seconds,"));
}

TEST(a_program_that_only_17069_finds_wrong_is_marked_only_for_17069) {
    g_auto(Run) run = scripted_run();
    add_check(&run, "dp-python", "17070", 16, STATUS_OK);
    add_check(&run, "dp-python", "17069", 22, STATUS_WRONG);
    assert_lacks(drawn(&run, "blowup", (FigureRequest){0}), "wrong");
    assert_lacks(drawn(&run, "blowup", (FigureRequest){.without_judge = true}), "wrong");
    assert_contains(drawn(&run, "blowup", for_17069(&run)), "dp-python: wrong from N=22");
    assert_contains(drawn(&run, "blowup", for_17069(&run)),
                    "limits and verdicts are those of Baekjoon 17069");
}

TEST(a_wrong_program_is_marked_wherever_it_is_drawn) {
    g_auto(Run) run = scripted_run();
    add_check(&run, "dfs-cpp", "17070", 5, STATUS_WRONG);
    assert_contains(drawn(&run, "scaling", (FigureRequest){.medium = MEDIUM_SLIDE}), "dfs-cpp: wrong");
    assert_contains(drawn(&run, "blowup", (FigureRequest){.without_judge = true}), "dfs-cpp: wrong");
    assert_contains(drawn(&run, "blowup", for_17069(&run)), "dfs-cpp: wrong");
}

TEST(a_program_that_times_out_is_marked_for_that_judge) {
    g_auto(Run) run = scripted_run();
    add_check(&run, "dfs-cpp", "17069", 20, STATUS_TIMEOUT);
    assert_lacks(drawn(&run, "blowup", (FigureRequest){0}), "too slow");
    assert_contains(drawn(&run, "blowup", for_17069(&run)), "dfs-cpp: too slow");
    add_check(&run, "dfs-cpp", "17070", 16, STATUS_TIMEOUT);
    assert_contains(drawn(&run, "blowup", (FigureRequest){0}), "dfs-cpp: too slow");
    assert_lacks(drawn(&run, "blowup", (FigureRequest){.without_judge = true}), "too slow");
}

TEST(too_slow_is_said_only_beside_a_curve_that_shows_it) {
    g_auto(Run) run = scripted_run();
    FOR_EACH (Sample, sample, run.samples) {
        sample->memory_bytes = 1000 * sample->n;
    }
    add_check(&run, "dp-python", "17070", 16, STATUS_TIMEOUT);
    assert_contains(drawn(&run, "blowup", (FigureRequest){0}), "too slow");
    assert_lacks(drawn(&run, "memory", (FigureRequest){0}), "too slow");
    LAST(Check, run.checks).board = text_of("walled-goal");
    assert_lacks(drawn(&run, "blowup", (FigureRequest){0}), "too slow");
    scale_times(&run, "dp-python", 16, 20, 100);
    assert_contains(drawn(&run, "blowup", (FigureRequest){0}), "too slow");
}

TEST(a_failed_size_breaks_a_curve_and_leaves_it_one_name_and_colour) {
    g_auto(Run) run = scripted_run();
    FOR_EACH (Sample, sample, run.samples) {
        if (text_equal(sample->solver, "dp") && sample->n == 10) {
            sample->status = STATUS_TIMEOUT;
        }
    }
    g_autoptr(GArray) dp = PUSH(Text, ARRAY_OF(Text), text_of("dp"));
    const Text figure = drawn(&run, "cost", (FigureRequest){.solutions = dp});
    assert_true(matches(figure, "^1,1,open,dp,measured,9,.*\\n(.*stopped.*\\n)?1,2,open,dp,measured,11,"));
    assert_contains(figure, "array KEY[2] = [\"\", \"dp\"]\narray COLOUR[2] = [1, 1]");
}

TEST(a_crowded_slide_drops_the_classes_from_its_key_and_its_caption) {
    g_auto(Run) run = scripted_run();
    add_counts(&run, "dp", 28, 2);
    FigureRequest request = {.medium = MEDIUM_SLIDE};
    assert_contains(drawn(&run, "blowup", request), "dp: Θ(N²)");
    g_autoptr(GArray) labels = ARRAY_OF(Relabelling);
    PUSH(Relabelling, labels, {.name = text_of("dp"), .text = text_format("%048d", 0)});
    PUSH(Relabelling, labels, {.name = text_of("bfs"), .text = text_format("%048d", 1)});
    request.labels = labels;
    add_check(&run, "bfs", "17070", 5, STATUS_WRONG);
    request.title = text_of("three\nlines\nof title");
    const Text crowded = drawn(&run, "blowup", request);
    assert_lacks(crowded, "Θ(N²)");
    assert_lacks(crowded, "complexity class");
    assert_contains(crowded, "00000000…0000001: wrong");
}

TEST(a_caption_that_stands_alone_says_that_answers_wrap_and_that_a_run_was_disturbed) {
    const Conditions conditions = {
        .seed = 1, .rounds = 8, .noise = 0.001, .slowdown = 1, .sizes = WIDE_SIZES};
    g_auto(Run) run = synthetic_run(SCRIPTS, 1, conditions);
    PUSH(Overflow, run.overflows, {.bits = 64, .n = 41});
    assert_lacks(drawn(&run, "blowup", (FigureRequest){0}), "modulo");
    assert_contains(drawn(&run, "scaling", (FigureRequest){0}), "modulo");
    assert_lacks(drawn(&run, "scaling", (FigureRequest){0}), "disturbed");
    add_counts(&run, "dp", 28, 2);
    FOR_EACH (Sample, sample, run.samples) {
        sample->cpu_ns = sample->wall_ns = sample->cpu_ns * sample->round;
    }
    const Text timed = drawn(&run, "scaling", (FigureRequest){0});
    assert_contains(timed, "Disturbed run");
    assert_contains(timed, ",seconds,disturbed\n");
    assert_contains(timed, "was disturbed");
    const Text counted = drawn(&run, "instructions", (FigureRequest){0});
    assert_lacks(counted, "disturbed");
    assert_contains(counted, "\n1,1,open,dp,measured,8,1792,");
}

/* The time is 1 ms + 0.2 ns * 3.3^N, which is 4.7 s at N=20, 15 s at N=21 and 51 s at N=22. */
TEST(growth_is_projected_on_a_linear_axis_until_it_crosses_the_limit) {
    const Conditions conditions = {
        .seed = 1, .rounds = 8, .noise = 0.001, .slowdown = 1, .sizes = SMALL_SIZES};
    g_auto(Run) run = synthetic_run(&SCRIPTS[3], 1, conditions);
    become_another_problem(&run, 1000, 20 * SECOND_NS);
    const Text growth = drawn(&run, "growth", (FigureRequest){0});
    assert_true(matches(growth, ",projected,22,5[012][.0-9]*,[.0-9]+,[.0-9]+,seconds,"));
    assert_lacks(growth, ",projected,23,");
    assert_contains(growth, "X_SCALE = \"linear\"");
}

TEST(a_panel_shows_the_class_on_its_own_family) {
    g_auto(Run) run = scripted_run();
    add_counts(&run, "dp", 28, 2);
    g_auto(Analysis) analysis = analyze(&run);
    assert_contains(drawn_from(&analysis, "blowup", (FigureRequest){0}), "dp: Θ(N²)\"");
    /* This is as if dp were exponential on a family that the figure does not show. */
    AT(Complexity, analysis.classes, 0) =
        (Complexity){.kind = CLASS_EXPONENTIAL, .basis = BASIS_INSTRUCTIONS};
    assert_contains(drawn_from(&analysis, "blowup", (FigureRequest){0}), "dp: Θ(N²)\"");
}

TEST(counts_give_the_gap) {
    g_auto(Run) run = scripted_run();
    assert_string_equal(drawn(&run, "gap", (FigureRequest){0}), "");
    add_counts(&run, "dp", 28, 2);
    FOR_EACH (CountRow, row, run.counts) {
        row->cache_misses = (int64_t)row->n * row->n / 4;
    }
    const Text gap = drawn(&run, "gap", (FigureRequest){0});
    assert_contains(gap, "\n1,1,open,dp,measured,8,28,");
    assert_contains(gap, "\n2,2,open,dp,measured,8,0.25,");
    assert_contains(gap, "medians of 8 samples on Abacus");
}

TEST(only_a_caption_that_stands_alone_names_the_machine) {
    g_auto(Run) run = scripted_run();
    g_auto(Analysis) analysis = analyze(&run);
    g_autoptr(GArray) figures = report_figures(&analysis, subject_of(&analysis.run->problem));
    const Figure *blowup = ITEMS(const Figure, figures);
    assert_contains(blowup->standalone_caption, "Abacus");
    assert_lacks(blowup->caption, "Abacus");
    assert_contains(blowup->caption, "on open boards");
}

/* The paths and nodes of open boards are those of docs/problem.md. */
TEST(boards_of_any_small_size_have_their_own_numbers) {
    g_auto(Run) run = scripted_run();
    add_exact_data(&run);
    const Text usual = drawn(&run, "boards", (FigureRequest){0});
    assert_contains(usual, "DP, N=6\\n25 visits");
    assert_contains(usual, "BFS, N=6\\n129 visits");
    assert_contains(usual, "\n1,open,dp,6,6,0,1\n");
    assert_contains(usual, "\n2,open,bfs,6,6,0,28\n");
    assert_contains(usual, "BFS, N=16\\n16,046,479 visits");
    g_autoptr(GArray) sizes = PUSH(SizeSpan, ARRAY_OF(SizeSpan), {.first = 10, .last = 10});
    const Text ten = drawn(&run, "boards", (FigureRequest){.sizes = sizes});
    assert_contains(ten, "BFS, N=10\\n13,398 visits");
    assert_contains(ten, "\n2,open,bfs,10,10,0,2862\n");
    /* The corner of a board with walls is not the family's board of that size. */
    g_autoptr(GArray) sealed = PUSH(Text, ARRAY_OF(Text), text_of("sealed-goal"));
    assert_string_equal(drawn(&run, "boards", (FigureRequest){.sizes = sizes, .boards = sealed}), "");
    g_array_remove_index(run.visits, 40);
    assert_string_equal(drawn(&run, "boards", (FigureRequest){0}), "");
}

TEST(the_examples_have_figures_of_their_own) {
    g_auto(Run) run = scripted_run();
    assert_string_equal(drawn(&run, "languages", (FigureRequest){0}), "");
    assert_string_equal(drawn(&run, "nodes", (FigureRequest){0}), "");
    Solution *programs = &AT(Solution, run.solutions, 2);
    programs[0].example = text_of("dp.py");
    programs[0].dialect = text_of("CPython");
    programs[1].example = text_of("dfs.cpp");
    programs[1].dialect = text_of("C++17");
    FOR_EACH (Sample, sample, run.samples) {
        if (text_equal(sample->solver, programs[1].name)) {
            sample->work = (int64_t)((true_time(&SCRIPTS[3], (int32_t)sample->n) - 1e6) / 5) + 1;
        }
    }
    /* 1e6 + 0.2 * 3.3^N exceeds 1e7 + 2000 N^2 between 14 and 15. */
    assert_contains(drawn(&run, "languages", (FigureRequest){0}), "vertical line (N=15)");
    programs[0].example = text_of("bfs.py");
    const Text nodes = drawn(&run, "nodes", (FigureRequest){0});
    assert_true(matches(nodes, ",dfs,upper,1,(4\\.9|5\\.0|5e)"));
    assert_contains(nodes, "79 ns");
    assert_contains(nodes, "could not tell the cost for dp-python.");
}

TEST(the_figures_of_another_problem_say_nothing_of_pipes) {
    g_auto(Run) run =
        synthetic_run(&SCRIPTS[2], 2, (Conditions){.rounds = 6, .slowdown = 1, .sizes = SMALL_SIZES});
    become_another_problem(&run, 20, 2 * SECOND_NS);
    g_auto(Analysis) analysis = analyze(&run);
    g_autoptr(GArray) figures = report_figures(&analysis, subject_of(&analysis.run->problem));
    FOR_EACH (const Figure, figure, figures) {
        const Text words =
            text_format("%s %s %s", figure->script->str, figure->alt, figure->standalone_caption);
        assert_false(g_regex_match_simple("pipe|board|baekjoon|judge|1707", words, G_REGEX_CASELESS, 0));
    }
    assert_string_equal(drawn_from(&analysis, "blowup", (FigureRequest){0}), "");
    const Text growth = drawn_from(&analysis, "growth", (FigureRequest){0});
    assert_contains(growth, "\"50% of $n_1: how does the time grow?\"");
    assert_contains(growth, "\"time limit, 2 s\"");
    assert_contains(growth, "on open inputs.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_figures_of_another_problem_say_nothing_of_pipes),
        cmocka_unit_test(no_panel_holds_a_process_and_a_function),
        cmocka_unit_test(a_curve_is_crossed_only_where_it_ends_at_a_limit),
        cmocka_unit_test(single_samples_at_the_end_of_a_curve_are_drawn_and_named),
        cmocka_unit_test(a_program_that_only_17069_finds_wrong_is_marked_only_for_17069),
        cmocka_unit_test(a_wrong_program_is_marked_wherever_it_is_drawn),
        cmocka_unit_test(a_program_that_times_out_is_marked_for_that_judge),
        cmocka_unit_test(a_panel_shows_the_class_on_its_own_family),
        cmocka_unit_test(too_slow_is_said_only_beside_a_curve_that_shows_it),
        cmocka_unit_test(a_failed_size_breaks_a_curve_and_leaves_it_one_name_and_colour),
        cmocka_unit_test(a_crowded_slide_drops_the_classes_from_its_key_and_its_caption),
        cmocka_unit_test(a_caption_that_stands_alone_says_that_answers_wrap_and_that_a_run_was_disturbed),
        cmocka_unit_test(growth_is_projected_on_a_linear_axis_until_it_crosses_the_limit),
        cmocka_unit_test(counts_give_the_gap),
        cmocka_unit_test(only_a_caption_that_stands_alone_names_the_machine),
        cmocka_unit_test(boards_of_any_small_size_have_their_own_numbers),
        cmocka_unit_test(the_examples_have_figures_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
