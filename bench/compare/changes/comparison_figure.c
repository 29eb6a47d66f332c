#include "bench/compare/changes/comparison_figure.h"

#include "bench/base/template.h"
#include "bench/compare/changes/causes.h"
#include "bench/compare/document.h"
#include "bench/compare/identity.h"
#include "bench/compare/run_curves.h"

/* Each has four panels, and more of those could not be read. */
enum { MOST_SOLUTIONS_DRAWN = 3 };

/* A logarithmic axis of time hides a change of 10%, so this panel shows the change itself, as it was tested.
 */
static void add_factor_panel(Chart *chart, Text title, const Comparison *comparison, const Causes *causes) {
    const FamilyResult *result = causes->before;
    if (causes->of[MEASURE_TIME].n == 0) {
        return;
    }
    const Axis sizes =
        size_axis_between(AT(Point, times_of(result)->points, 0).n, causes->of[MEASURE_TIME].n);
    Panel *panel = chart_add_panel(chart, title, sizes,
                                   (Axis){.scale = SCALE_LOG_NUMBER, .title = SAY("axis_time_factor")});
    panel->group = (int32_t)chart->panels->len;
    panel_add_line(panel, LINE_HORIZONTAL, 1, SAY("label_no_change"));
    Curve *curve = panel_add_curve(panel, CURVE_MEASURED, result->solution->style, result->solution->name);
    FOR_EACH (const Point, before, times_of(result)->points) {
        const PointChange *point = point_change_at(comparison, result, before->n);
        if (point) {
            curve_add(panel, curve, (double)before->n, exactly(point->test.factor));
            if (point->anchor) {
                curve->label = SAY("label_against", "anchor", point->anchor);
            }
        }
    }
}

static void add_panels(Chart *chart, const Comparison *comparison, const Causes *causes) {
    const Text title = SAY("panel_changes", "solver", causes->before->solution->name, "board",
                           inputs_words(causes->before->board));
    g_autoptr(GArray) curves = ARRAY_OF(RunCurve);
    PUSH(RunCurve, curves, {.result = causes->before, .label = SAY("label_before"), .place = 0});
    PUSH(RunCurve, curves, {.result = causes->after, .label = SAY("label_after"), .place = 1});
    add_run_curves(chart, title, curves, MEASURE_TIME);
    add_factor_panel(chart, title, comparison, causes);
    if (are_counted_alike(comparison->before->run, comparison->after->run, causes->before->solution)) {
        add_run_curves(chart, title, curves, MEASURE_INSTRUCTIONS);
    }
    add_run_curves(chart, title, curves, MEASURE_MEMORY);
}

/* The solutions that changed. If none did, the figure shows that with all that were timed. */
static GArray *causes_to_draw(const Comparison *comparison) {
    bool any_changed = false;
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        any_changed = any_changed || needs_explaining(change);
    }
    GArray *all = ARRAY_OF(Causes);
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        if (any_changed ? needs_explaining(change) : !isnan(change->time_factor)) {
            PUSH(Causes, all, causes_of(comparison, change));
        }
    }
    return all;
}

GArray *comparison_figures(const Comparison *comparison) {
    g_autoptr(GArray) all = causes_to_draw(comparison);
    g_auto(Chart) chart = chart_new(text_of("changes"));
    chart.page.title = SAY("title_changes");
    chart.page.partial = comparison->before->partial || comparison->after->partial;
    for (guint i = 0; i < MIN(all->len, MOST_SOLUTIONS_DRAWN); i++) {
        add_panels(&chart, comparison, &AT(Causes, all, i));
    }
    GArray *figures = figures_new();
    add_chart_figure(figures, &chart, SAY("alt_changes"),
                     SAY("about_changes", "is_selection", text_flag(all->len > MOST_SOLUTIONS_DRAWN)));
    return figures;
}
