#include "bench/compare/run_figure.h"

#include "bench/base/template.h"
#include "bench/chart/layout.h"
#include "bench/report/phrases.h"

/* More curves in a panel, or more rows of panels, could not be read. */
enum { MOST_RUNS_DRAWN = 4, MOST_ROWS_DRAWN = 4 };
/* Sizes that span a wider factor than this need a logarithmic axis. */
enum { WIDEST_LINEAR_SPAN = 12 };
/* A straight line across a wider step of N could cross the other run's curve where the true ones do not. */
enum { WIDEST_JOINED_STEP = 16 };
/* On a logarithmic axis, two lines that differ by less than this share look like one. */
#define HIDDEN_DIFFERENCE 0.02

static Axis axis_of(MeasureId measure) {
    switch (measure) {
    case MEASURE_INSTRUCTIONS:
        return (Axis){.scale = SCALE_LOG_NUMBER, .title = SAY("axis_run_instructions")};
    default:
        return (Axis){.scale = SCALE_LOG_TIME, .title = SAY("axis_run_time")};
    }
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

static void add_points(const Panel *panel, Curve *curve, const FamilyResult *result, MeasureId measure) {
    int64_t previous_n = 0;
    FOR_EACH (const Point, point, result->of[measure].points) {
        if (!is_measured(point) || !may_compete(&result->fault, point->n)) {
            continue;
        }
        if (previous_n > 0 && point->n / previous_n > WIDEST_JOINED_STEP) {
            curve_add(panel, curve, (double)previous_n + 1, NO_ESTIMATE);
        }
        curve_add(panel, curve, (double)point->n, point->value);
        previous_n = point->n;
    }
}

static Axis size_axis_between(int64_t first_n, int64_t last_n) {
    return (Axis){.scale = last_n / first_n > WIDEST_LINEAR_SPAN ? SCALE_LOG_SIZE : SCALE_INTEGER,
                  .title = SAY("axis_run_size")};
}

static void add_run_curves(Chart *chart, Text title, const GArray *curves, MeasureId measure) {
    int32_t measured = 0;
    int64_t first_n = INT32_MAX;
    int64_t last_n = 0;
    FOR_EACH (const RunCurve, curve, curves) {
        const Series *series = &curve->result->of[measure];
        if (largest_measured(series) && largest_measured(series)->value.value > 0) {
            measured++;
            first_n = MIN(first_n, AT(Point, series->points, 0).n);
            last_n = MAX(last_n, largest_measured(series)->n);
        }
    }
    if (measured < 2) {
        return;
    }
    Panel *panel = chart_add_panel(chart, title, size_axis_between(first_n, last_n), axis_of(measure));
    panel->group = (int32_t)chart->panels->len;
    for (int32_t place = 0; place < MIN((int32_t)curves->len, MOST_RUNS_DRAWN); place++) {
        const RunCurve *run = &AT(RunCurve, curves, place);
        const int32_t style = place == 0 ? STYLE_QUIET : run->result->solution->style + place - 1;
        const bool hides = repeats(&run->result->of[measure], &AT(RunCurve, curves, 0).result->of[measure]);
        Curve *curve = panel_add_curve(panel, hides ? CURVE_DOTS : CURVE_MEASURED, style, run->label);
        add_points(panel, curve, run->result, measure);
    }
}

/* A logarithmic axis of time hides a change of 10%, so this panel shows the change itself. */
static void add_factor_panel(Chart *chart, Text title, const RunRow *row) {
    const Solution *solution = AT(RunCurve, row->curves, 0).result->solution;
    const Axis sizes = size_axis_between((int32_t)AT(TimeFactor, row->factors, 0).n,
                                         (int32_t)LAST(TimeFactor, row->factors).n);
    Panel *panel = chart_add_panel(chart, title, sizes,
                                   (Axis){.scale = SCALE_LOG_NUMBER, .title = SAY("axis_time_factor")});
    panel->group = (int32_t)chart->panels->len;
    panel_add_line(panel, LINE_HORIZONTAL, 1, SAY("label_no_change"));
    Curve *curve =
        panel_add_curve(panel, CURVE_MEASURED, solution->style,
                        row->anchor ? SAY("label_against", "anchor", row->anchor) : solution->name);
    FOR_EACH (const TimeFactor, factor, row->factors) {
        curve_add(panel, curve, (double)factor->n, exactly(factor->factor));
    }
}

static void row_clear(void *untyped) {
    RunRow *row = untyped;
    g_array_unref(row->curves);
    g_array_unref(row->factors);
}

GArray *run_rows_new(void) {
    GArray *rows = ARRAY_OF(RunRow);
    g_array_set_clear_func(rows, row_clear);
    return rows;
}

GArray *run_figures(const char *name, const GArray *rows, bool partial) {
    g_auto(Chart) chart = chart_new(text_of(name));
    chart.page.title = SAY(text_format("title_%s", name));
    chart.page.partial = partial;
    bool is_selection = rows->len > MOST_ROWS_DRAWN;
    FOR_EACH_OF (const RunRow, row, ITEMS(RunRow, rows), MIN(rows->len, MOST_ROWS_DRAWN)) {
        const FamilyResult *result = AT(RunCurve, row->curves, 0).result;
        const Text title = SAY("panel_changes", "solver", result->solution->name, "board",
                               value_words(&BOARD(result->board), IN_SENTENCE));
        is_selection |= row->curves->len > MOST_RUNS_DRAWN;
        add_run_curves(&chart, title, row->curves, MEASURE_TIME);
        if (row->factors->len > 0) {
            add_factor_panel(&chart, title, row);
        }
        if (row->with_counts) {
            add_run_curves(&chart, title, row->curves, MEASURE_INSTRUCTIONS);
        }
    }
    chart_prune(&chart);
    GArray *figures = figures_new();
    if (chart.panels->len > 0) {
        Figure figure = figure_of_chart(&chart);
        figure.alt = SAY(text_format("alt_%s", name));
        figure.caption = SAY(text_format("about_%s", name), "is_selection", text_flag(is_selection));
        PUSH(Figure, figures, figure);
    }
    return figures;
}
