#include "bench/chart/axis.h"
#include "bench/chart/labels.h"
#include "bench/chart/plot.h"
#include "bench/chart/ticks.h"
#include "bench/store/run.h"
#include "tests/unit/support.h"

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

TEST(only_the_dashed_part_of_a_curve_is_called_projected) {
    g_auto(Chart) chart = chart_new("test");
    Panel *panel = add_test_panel(&chart, SCALE_INTEGER);
    Curve *curve = panel_add_curve(panel, CURVE_MEASURED, 0, NULL);
    curve_add(panel, curve, 3, exactly(1e2));
    curve_add(panel, curve, 18, exactly(1e9));
    curve = panel_add_curve(panel, CURVE_PROJECTED, 0, "bfs");
    curve_add(panel, curve, 18, exactly(1e9));
    curve_add(panel, curve, 32, exactly(1e16));
    chart_set_ranges(&chart);
    const Extent area = {160, 145};
    g_autoptr(GArray) labels = place_labels(panel, area, 80);
    assert_int_equal(labels->len, 2);
    const Label *word = &AT(Label, labels, 0);
    assert_string_equal(word->text.lines[0], "projected");
    const Position start = position_in(panel, area, 18, 1e9);
    assert_true(word->at.x > start.x && word->at.y > start.y);
    assert_int_equal(AT(Label, labels, 1).text.count, 1);
}

TEST(an_axis_of_large_numbers_shows_powers_of_ten) {
    g_autoptr(GArray) ticks =
        axis_ticks(&(const Axis){.scale = SCALE_LOG_NUMBER, .min = 0.6, .max = 3e5}, 20);
    assert_int_equal(ticks->len, 6);
    assert_string_equal(AT(Tick, ticks, 3).label, "10³");
    assert_string_equal(LAST(Tick, ticks).label, "10⁵");
    g_autoptr(GArray) close = axis_ticks(&(const Axis){.scale = SCALE_LOG_NUMBER, .min = 3e6, .max = 3e7}, 8);
    assert_string_equal(AT(Tick, close, 0).label, "5×10⁶");
    assert_string_equal(AT(Tick, close, 1).label, "10⁷");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_are_all_there_and_never_overlap),
        cmocka_unit_test(a_long_name_is_broken_or_cut_between_letters),
        cmocka_unit_test(a_lines_label_is_broken_between_words),
        cmocka_unit_test(curves_of_one_panel_differ_in_colour_and_in_marker),
        cmocka_unit_test(no_program_has_a_built_in_solvers_look),
        cmocka_unit_test(every_axis_has_a_few_ticks),
        cmocka_unit_test(only_the_dashed_part_of_a_curve_is_called_projected),
        cmocka_unit_test(an_axis_of_large_numbers_shows_powers_of_ten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
