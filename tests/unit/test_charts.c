#include "bench/chart/axis.h"
#include "bench/chart/labels.h"
#include "bench/chart/plot.h"
#include "bench/chart/ticks.h"
#include "bench/report/figures/figures.h"
#include "tests/unit/synthetic.h"

#include <string.h>

static Panel *add_test_panel(Chart *chart, Scale x) {
    return chart_add_panel(chart, "title", (Axis){.scale = x, .title = "N"},
                           (Axis){.scale = SCALE_LOG_TIME, .title = "time"});
}

static bool overlap(const Label *one, const Label *other) {
    const Label *upper = one->at.y > other->at.y ? one : other;
    return one->at.x < other->at.x + other->text.width && other->at.x < one->at.x + one->text.width &&
           fabs(one->at.y - other->at.y) < upper->text.count * LINE_HEIGHT - 0.5;
}

TEST(labels_are_all_there_and_never_overlap) {
    static const char *const NAMES[] = {"dp", "a_very_long_submission_name_2024", "파이프 옮기기 제출"};
    Random random = {7};
    for (int32_t trial = 0; trial < 200; trial++) {
        g_auto(Chart) chart = chart_new("test");
        Panel *panel = add_test_panel(&chart, SCALE_LOG_SIZE);
        for (int32_t i = 0; i < 6; i++) {
            Curve *curve = panel_add_curve(panel, CURVE_MEASURED, i, NAMES[(trial + i) % 3]);
            curve->warning = i == 0 ? "wrong" : NULL;
            curve->detail = "detail";
            curve_add(panel, curve, 3, exactly(10));
            curve_add(panel, curve, uniform(&random) < 0.5 ? 1024 : 4 + 100 * uniform(&random),
                      exactly(trial % 2 ? 1e6 + i : pow(1e6, uniform(&random))));
        }
        panel_add_line(panel, LINE_HORIZONTAL, 1e5, "limit");
        chart_set_ranges(&chart);
        const Extent plot = {160, trial % 4 < 2 ? 110 : 200};
        g_autoptr(GArray) labels = place_labels(panel, plot, 80);
        assert_int_equal(labels->len, 7);
        FOR_EACH (const Label, label, labels) {
            assert_true(label->at.x + label->text.width <= plot.width + LABEL_GAP + 80.1);
            assert_true(label->at.y <= plot.height && label->at.y >= (label->text.count - 1) * LINE_HEIGHT);
            FOR_EACH (const Label, other, labels) {
                assert_true(other == label || !overlap(label, other));
            }
            bool marked = false;
            FOR_EACH_OF (const Text, line, label->text.lines, label->text.count) {
                marked = marked || *line == text_of("wrong");
            }
            assert_true(marked == (label->style == 0));
        }
    }
}

TEST(a_long_name_is_broken_or_cut_between_letters) {
    Paragraph text = {0};
    paragraph_add(&text, "가나다라마 a_long_name", 3 * FONT_SIZE);
    assert_string_equal(text.lines[0], "가나다");
    assert_string_equal(text.lines[1], "라마");
    assert_string_equal(text.lines[2], "a_");
    assert_true(text.width <= 3 * FONT_SIZE);
    assert_string_equal(text_shortened("가나다라마바사", 5 * FONT_SIZE), "가나…바사");
}

TEST(a_lines_label_is_broken_between_words) {
    for (int32_t width = 20; width <= 100; width += 5) {
        g_auto(Chart) chart = chart_new("test");
        Panel *panel = add_test_panel(&chart, SCALE_LOG_SIZE);
        panel_add_line(panel, LINE_HORIZONTAL, 1000, text_of("my_reference의 속도"));
        const Extent plot = {width, 115};
        panel->y.min = 1;
        panel->y.max = 1e6;
        g_autoptr(GArray) labels = place_labels(panel, plot, labels_extent(panel, 200).width);
        assert_true(g_str_has_prefix(AT(Label, labels, 0).text.lines[0], "my_reference의"));
    }
}

static Look look_among(const int32_t *styles, int32_t count, int32_t wanted) {
    g_auto(Chart) chart = chart_new("test");
    Panel *panel = add_test_panel(&chart, SCALE_INTEGER);
    for (int32_t i = 0; i < count; i++) {
        panel_add_curve(panel, CURVE_MEASURED, styles[i], NULL);
    }
    return look_in(panel, styles[wanted]);
}

TEST(curves_of_one_panel_differ_in_colour_and_in_marker) {
    Random random = {2};
    for (int32_t trial = 0; trial < 300; trial++) {
        int32_t styles[6];
        for (int32_t i = 0; i < 6; i++) {
            styles[i] = (i > 0 ? styles[i - 1] + 1 : 0) + (int32_t)(6 * uniform(&random));
            for (int32_t k = 0; k < i; k++) {
                const Look one = look_among(styles, i + 1, i);
                const Look other = look_among(styles, i + 1, k);
                assert_true(one.colour != other.colour && one.marker != other.marker);
            }
        }
    }
}

TEST(no_program_has_a_built_in_solvers_look) {
    for (int32_t solver = 0; solver < 8; solver++) {
        for (int32_t program = 8; program < 8 + MAX_SOLUTIONS; program++) {
            const Look one = look_among(&solver, 1, 0);
            const Look other = look_among(&program, 1, 0);
            assert_true(one.colour != other.colour || one.marker != other.marker);
        }
    }
}

TEST(every_axis_has_a_few_ticks) {
    Random random = {4};
    for (int32_t trial = 0; trial < 2000; trial++) {
        const Scale scale =
            (const Scale[]){SCALE_LOG_SIZE, SCALE_LOG_NUMBER, SCALE_LOG_TIME, SCALE_LOG_BYTES}[trial % 4];
        const double min = 3 * pow(scale == SCALE_LOG_SIZE ? 100 : 1e8, uniform(&random));
        const Axis axis = {.scale = scale,
                           .min = min,
                           .max =
                               min * 3 * pow(scale == SCALE_LOG_SIZE ? 1e3 : 1e10, pow(uniform(&random), 3))};
        g_autoptr(GArray) ticks = axis_ticks(&axis, 11);
        assert_true(ticks->len >= 1 && ticks->len <= 14);
    }
}

static const Script SCRIPTS[] = {{"dp", SOLUTION_TABLE, MODEL_POWER, 2, 3, 20},
                                 {"bfs", SOLUTION_SEARCH, MODEL_EXPONENTIAL, 3.3, 0.2, 20},
                                 {"dp-python", SOLUTION_PROGRAM, MODEL_POWER, 2, 2000, 1e7},
                                 {"dfs-cpp", SOLUTION_PROGRAM, MODEL_EXPONENTIAL, 3.3, 0.2, 1e6}};

static Run scripted_run(void) {
    Run run = synthetic_run(SCRIPTS, G_N_ELEMENTS(SCRIPTS), (Conditions){1, 8, 0.01, 1, SMALL_SIZES});
    run.machine.cpu = text_of("Abacus");
    return run;
}

/* The figure's script, data and caption. */
static Text drawn(const Run *run, const char *name, FigureRequest request) {
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Figure) figure = {0};
    return figure_named(&analysis, name, &request, &figure, &(int32_t){0}, NULL)
               ? text_format("%s%s%s", figure.script->str, figure.data->str, figure.caption)
               : "";
}

TEST(no_panel_holds_a_process_and_a_function) {
    static const char *const FIGURES[] = {"blowup", "scaling", "ratio"};
    g_auto(Run) run = scripted_run();
    for (size_t i = 0; i < G_N_ELEMENTS(FIGURES); i++) {
        const Text figure = drawn(&run, FIGURES[i], (FigureRequest){0});
        assert_non_null(strstr(figure, "# open boards: programs: dfs-cpp\n"));
        assert_non_null(strstr(figure, ": bfs\n"));
        assert_false(g_regex_match_simple("programs: (dp|bfs)\n|(solvers|searches): d\\w+-", figure, 0, 0));
    }
    assert_non_null(strstr(drawn(&run, "ratio", (FigureRequest){0}), "as fast as dp-python"));
    assert_non_null(strstr(drawn(&run, "scaling", (FigureRequest){0}), "'start-up 10 ms'"));
}

TEST(a_limit_is_marked_only_where_the_curve_ends_at_it) {
    g_auto(Run) run = scripted_run();
    assert_null(strstr(drawn(&run, "blowup", (FigureRequest){0}), "cross is"));
    FOR_EACH (Sample, sample, run.samples) {
        sample->status = sample->solver == text_of("bfs") && sample->n >= 17 ? STATUS_MEMORY : STATUS_OK;
    }
    const Text figure = drawn(&run, "blowup", (FigureRequest){0});
    assert_non_null(strstr(figure, "'✕ out of memory'"));
    assert_non_null(strstr(figure, "cross is"));
    assert_true(g_regex_match_simple("\n16 \\S+ \\S+ \\S+ 2\n", figure, 0, 0));
    g_autoptr(GArray) sizes = PUSH(int32_t, PUSH(int32_t, ARRAY_OF(int32_t), 5), 12);
    assert_null(strstr(drawn(&run, "blowup", (FigureRequest){.sizes = sizes}), "out of memory"));
}

TEST(a_wrong_program_is_marked_wherever_it_is_drawn) {
    g_auto(Run) run = scripted_run();
    PUSH(Check, run.checks,
         {text_of("dfs-cpp"), text_of("17069"), text_of("open"), 19, .status = STATUS_WRONG});
    assert_non_null(strstr(drawn(&run, "blowup", (FigureRequest){0}), "'wrong from N=19'"));
    assert_non_null(strstr(drawn(&run, "ratio", (FigureRequest){0}), "'wrong from N=19'"));
    PUSH(Check, run.checks,
         {text_of("dfs-cpp"), text_of("17070"), text_of("open"), 5, .status = STATUS_WRONG});
    assert_non_null(strstr(drawn(&run, "scaling", (FigureRequest){.medium = MEDIUM_SLIDE}), "'wrong'"));
}

TEST(counts_give_the_class_and_the_gap) {
    g_auto(Run) run = scripted_run();
    assert_string_equal(drawn(&run, "gap", (FigureRequest){0}), "");
    for (int32_t n = 8; n <= 1024; n *= 2) {
        const int64_t cells = (int64_t)n * n;
        PUSH(CountRow, run.counts,
             {text_of("dp"), text_of("open"), n, STATUS_OK, 28 * cells, cells / 4, .nodes = UNKNOWN_COUNT});
    }
    assert_non_null(strstr(drawn(&run, "blowup", (FigureRequest){0}), "'Θ(N²)'"));
    const Text gap = drawn(&run, "gap", (FigureRequest){0});
    assert_non_null(strstr(gap, "counted work: dp\n8 28 "));
    assert_non_null(strstr(gap, "simulated cache: dp\n8 0.25 "));
    assert_non_null(strstr(gap, "medians of 8 samples on Abacus"));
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
    /* 1e6 + 0.2 * 3.3^N passes 1e7 + 2000 N^2 between 14 and 15. */
    assert_non_null(strstr(drawn(&run, "languages", (FigureRequest){0}), "vertical line (N=15)"));
    programs[0].example = text_of("bfs.py");
    FOR_EACH (Sample, sample, run.samples) {
        if (sample->solver == programs[1].name) {
            sample->work = (int64_t)((true_time(&SCRIPTS[3], sample->n) - 1e6) / 5) + 1;
        }
    }
    const Text nodes = drawn(&run, "nodes", (FigureRequest){0});
    assert_true(g_regex_match_simple("'(4.9|5.0|5.1) ns  dfs'", nodes, 0, 0));
    assert_non_null(strstr(nodes, "limit, 79 ns"));
    assert_non_null(strstr(nodes, "could not tell the cost for dp-python."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_are_all_there_and_never_overlap),
        cmocka_unit_test(a_long_name_is_broken_or_cut_between_letters),
        cmocka_unit_test(a_lines_label_is_broken_between_words),
        cmocka_unit_test(curves_of_one_panel_differ_in_colour_and_in_marker),
        cmocka_unit_test(no_program_has_a_built_in_solvers_look),
        cmocka_unit_test(every_axis_has_a_few_ticks),
        cmocka_unit_test(no_panel_holds_a_process_and_a_function),
        cmocka_unit_test(a_limit_is_marked_only_where_the_curve_ends_at_it),
        cmocka_unit_test(a_wrong_program_is_marked_wherever_it_is_drawn),
        cmocka_unit_test(counts_give_the_class_and_the_gap),
        cmocka_unit_test(the_examples_have_figures_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
