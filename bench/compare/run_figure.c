#include "bench/compare/run_figure.h"

#include "bench/base/template.h"
#include "bench/problems.h"
#include "bench/report/caveats.h"
#include "bench/report/figures/chart_files.h"
#include "bench/report/phrases.h"

/* More curves in a panel, or more solutions with several panels each, could not be read. */
enum { MOST_RUNS = 4, MOST_ROWS = 4 };
/* On a logarithmic axis, two lines that differ by less than this share look like one. */
#define HIDDEN_DIFFERENCE 0.02

static const FamilyResult *first_result(const RunRow *row) {
    return AT(RunCurve, row->curves, 0).result;
}

static Panel *add_panel(Chart *chart, const RunRow *row, const char *y_title, Form form) {
    const FamilyResult *result = first_result(row);
    const Text board = SAY("panel_family", "name", value_words(&BOARD(result->board), IN_SENTENCE));
    Panel *panel = chart_add_panel(
        chart, SAY("panel_of_runs", "solver", result->solution->name, "board", board),
        (Axis){.scale = SCALE_SIZE,
               .title = SAY("axis_size", "size_called_n", size_called_n(&times_of(result)->problem->sizes))},
        (Axis){.scale = SCALE_LOG, .form = form, .title = SAY(y_title)});
    panel->family = result->board;
    panel->group = (int32_t)chart->panels->len;
    return panel;
}

/* Whether the series has the first run's values, so that a line through them would hide that run's line. */
static bool repeats(const Series *series, const Series *first) {
    FOR_EACH (const Point, point, series->points) {
        const Point *match = measured_at(first, point->n);
        if (is_measured(point) && match &&
            fabs(point->value.value / match->value.value - 1) > HIDDEN_DIFFERENCE) {
            return false;
        }
    }
    return series != first;
}

static void add_points(const Panel *panel, Curve *curve, PointKind kind, const FamilyResult *result,
                       MeasureId measure) {
    FOR_EACH (const Point, point, result->of[measure].points) {
        if (is_measured(point) && may_compete(&result->fault, point->n)) {
            curve_add(panel, curve, kind, (double)point->n, point->value);
        }
    }
}

/* Nothing is added unless two runs have that measure. */
static void add_measure_panel(Chart *chart, const RunRow *row, MeasureId measure, const char *y_title,
                              Form form) {
    const int32_t runs = (int32_t)MIN(row->curves->len, MOST_RUNS);
    int32_t measured = 0;
    for (int32_t place = 0; place < runs; place++) {
        const Point *last = largest_measured(&AT(RunCurve, row->curves, place).result->of[measure]);
        measured += last && last->value.value > 0;
    }
    if (measured < 2) {
        return;
    }
    Panel *panel = add_panel(chart, row, y_title, form);
    const Solution *solution = first_result(row)->solution;
    for (int32_t place = 0; place < runs; place++) {
        const RunCurve *run = &AT(RunCurve, row->curves, place);
        const bool hides = repeats(&run->result->of[measure], &first_result(row)->of[measure]);
        Curve *curve = panel_add_curve(panel, text_format("%s: %s", solution->name, run->label),
                                       place == 0 ? STYLE_QUIET : solution->style + place - 1, run->label);
        add_points(panel, curve, hides ? POINT_DOT : POINT_MEASURED, run->result, measure);
    }
}

/* An axis of time over many powers of ten hides a change of 10%, so this panel shows the change itself. */
static void add_factor_panel(Chart *chart, const RunRow *row) {
    const Solution *solution = first_result(row)->solution;
    const Text label = row->anchor ? SAY("label_against", "anchor", row->anchor) : solution->name;
    Panel *panel = add_panel(chart, row, "axis_time_factor", FORM_NUMBER);
    Curve *curve = panel_add_curve(panel, solution->name, solution->style, label);
    FOR_EACH (const TimeFactor, point, row->factors) {
        curve_add(panel, curve, POINT_MEASURED, (double)point->n, exactly(point->factor));
    }
    panel_add_level(panel, "no change", 1, SAY("label_no_change"));
}

static void add_row(Chart *chart, const RunRow *row) {
    add_measure_panel(chart, row, MEASURE_TIME, "axis_time", FORM_TIME);
    if (row->factors->len > 0) {
        add_factor_panel(chart, row);
    }
    if (row->with_counts) {
        add_measure_panel(chart, row, MEASURE_INSTRUCTIONS, "axis_counted", FORM_NUMBER);
    }
    if (row->factors->len > 0) {
        add_measure_panel(chart, row, MEASURE_MEMORY, "axis_resident", FORM_BYTES);
    }
}

/* What a reader must know of the sizes in those rows, and of each run whose times they show. */
static Text caveats_of_rows(const RunRow *rows, guint count) {
    const Analysis *first = AT(RunCurve, rows->curves, 0).analysis;
    const Subject *subject = subject_of(&first->run->problem);
    g_autoptr(GArray) remarks = ARRAY_OF(Text);
    int64_t largest_n = 0;
    FOR_EACH_OF (const RunRow, row, rows, count) {
        FOR_EACH_OF (const RunCurve, run, ITEMS(const RunCurve, row->curves),
                     MIN(row->curves->len, MOST_RUNS)) {
            const Point *last = largest_measured(times_of(run->result));
            largest_n = MAX(largest_n, last ? last->n : 0);
            if (is_disturbed(&run->analysis->steadiness)) {
                text_add_once(remarks, text_format(" %s", SAY("about_disturbed_run", "run", run->label)));
            }
        }
    }
    return text_format("%s%s", caveat_sentences(subject, first, largest_n, false), text_join(remarks, ""));
}

static void row_clear(RunRow *row) {
    g_array_unref(row->curves);
    g_array_unref(row->factors);
}

GArray *run_rows_new(void) {
    GArray *rows = ARRAY_OF(RunRow);
    g_array_set_clear_func(rows, (GDestroyNotify)row_clear);
    return rows;
}

GArray *run_figures(const char *name, const GArray *rows, bool partial) {
    g_auto(Chart) chart = chart_new(text_of(name));
    chart.page = (PageSetup){.title = SAY(text_format("title_%s", name)), .partial = partial};
    bool is_selection = rows->len > MOST_ROWS;
    FOR_EACH_OF (const RunRow, row, ITEMS(const RunRow, rows), MIN(rows->len, MOST_ROWS)) {
        add_row(&chart, row);
        is_selection |= row->curves->len > MOST_RUNS;
        FOR_EACH_OF (const RunCurve, run, ITEMS(const RunCurve, row->curves),
                     MIN(row->curves->len, MOST_RUNS)) {
            chart.page.disturbed |= is_disturbed(&run->analysis->steadiness);
        }
    }
    GArray *figures = figures_new();
    Figure figure = figure_of_chart(&chart);
    if (figure.script) {
        figure.alt = SAY(text_format("alt_%s", name));
        figure.caption =
            text_format("%s%s", SAY(text_format("about_%s", name), "is_selection", text_flag(is_selection)),
                        caveats_of_rows(ITEMS(const RunRow, rows), MIN(rows->len, MOST_ROWS)));
        PUSH(Figure, figures, figure);
    }
    return figures;
}
