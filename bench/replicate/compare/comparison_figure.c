#include "bench/replicate/compare/comparison_figure.h"

#include "bench/base/template.h"
#include "bench/replicate/compare/causes.h"
#include "bench/replicate/run_curves.h"
#include "bench/report/phrases.h"

/* More rows of panels could not be read. */
enum { MOST_SOLUTIONS_DRAWN = 4 };

static void add_row(Chart *chart, const Causes *causes) {
    static const MeasureId SHOWN[] = {MEASURE_TIME, MEASURE_INSTRUCTIONS, MEASURE_MEMORY};
    const Text title = SAY("panel_changes", "solver", causes->before->solution->name, "board",
                           value_words(&BOARD(causes->before->board), IN_TABLE));
    g_autoptr(GArray) curves = ARRAY_OF(RunCurve);
    PUSH(RunCurve, curves, {.result = causes->before, .label = SAY("label_before"), .style = 0});
    PUSH(RunCurve, curves, {.result = causes->after, .label = SAY("label_after"), .style = 1});
    FOR_EACH_OF (const MeasureId, measure, SHOWN, G_N_ELEMENTS(SHOWN)) {
        add_run_curves(chart, title, curves, *measure);
    }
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
        add_row(&chart, &AT(Causes, all, i));
    }
    GArray *figures = figures_new();
    add_chart_figure(figures, &chart, SAY("alt_changes"),
                     SAY("about_changes", "is_selection", text_flag(all->len > MOST_SOLUTIONS_DRAWN)));
    return figures;
}
