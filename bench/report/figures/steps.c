#include "bench/report/figures/steps.h"

#include "bench/base/template.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/panel_series.h"
#include "bench/report/findings/steps.h"

static bool has_steps(const FigureDraft *draft, const FamilyResult *result) {
    return steps_of(draft->run, result).profile != NULL;
}

static void add_steps_curve(FigureDraft *draft, Panel *panel, const FamilyResult *result) {
    const Steps steps = steps_of(draft->run, result);
    const Solution *solution = result->solution;
    Curve *curve = panel_add_curve(panel, solution->name, solution->style, solution_label(draft, solution));
    curve->warning = verdict_label(draft, result, MEASURE_INSTRUCTIONS);
    curve->detail = steps_words(&steps);
    FOR_EACH (const ProfileSize, size, steps.profile->sizes) {
        if (wants_size(draft, size->n) &&
            curve_add(panel, curve, POINT_MEASURED, (double)size->n, exactly(steps_at(&steps, size->n)))) {
            note_size(draft, &(const Point){.solution = solution, .board = result->board, .n = size->n});
        }
    }
    if (result->random_inputs) {
        put_flag(draft->values, "random", true);
    }
}

static void add_steps_panel(FigureDraft *draft, const PanelSeries *series) {
    Panel *panel =
        add_series_panel(draft, series, SCALE_SIZE, (Axis){.scale = SCALE_LOG, .title = SAY("axis_steps")});
    FOR_EACH_RESULT(result, series) {
        add_steps_curve(draft, panel, *result);
    }
}

static Figure draw_steps(FigureDraft *draft) {
    put_flag(draft->values, "random", false);
    return draw_panels(draft, (Grouping){.accepts = has_steps, .add_panel = add_steps_panel});
}

const FigureKind STEPS_FIGURE = {.name = "steps",
                                 .draw = draw_steps,
                                 .options = TAKES_ALL,
                                 .needs = "a program whose calls or lines were counted"};
