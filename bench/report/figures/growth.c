#include "bench/report/figures/growth.h"

#include "bench/base/template.h"
#include "bench/report/figures/curves.h"
#include "bench/report/phrases.h"

/* In `growth`, a projection ends a little above the time limit, so that the crossing can be seen. */
#define MOST_PROJECTED_LIMITS 2.0

Panel *add_time_panel(FigureDraft *draft, const PanelSeries *series, Scale x_scale) {
    const Text title = series->kind == SOLUTION_PROGRAM ? SAY("axis_process") : SAY("axis_solve");
    Panel *panel = add_series_panel(draft, series, x_scale,
                                    (Axis){.scale = SCALE_LOG, .form = FORM_TIME, .title = title});
    /* Shared axes have the first panel's title, which must then hold for both kinds of time. */
    Panel *first = ITEMS(Panel, draft->chart.panels);
    if (draft->chart.shares_axes && !text_equal(first->y.title, title)) {
        first->y.title = SAY("axis_time");
    }
    return panel;
}

static bool has_curve_at_judged_sizes(const FamilyResult *result) {
    int32_t points = 0;
    FOR_EACH (const Point, point, times_of(result)->points) {
        points += is_measured(point) && !point->beyond_judges;
    }
    return points > 1;
}

int32_t judged_size_bound(const FigureDraft *draft, const PanelSeries *series) {
    FOR_EACH_RESULT(result, series) {
        if (!draft->request->sizes && has_curve_at_judged_sizes(*result)) {
            return largest_judged_n(&draft->run->problem);
        }
    }
    return 0;
}

static Text growth_words(FigureDraft *draft, const FamilyResult *result) {
    const Text class = class_label(draft, result);
    if (!class || !(result->factor > 1)) {
        return class;
    }
    draft->drawn.factors = true;
    const Text digits = format_number(result->factor, result->random_inputs ? 2 : 3);
    return text_format("%s\n%s", class, SAY("mark_factor", "factor", digits));
}

static void add_judge_lines(FigureDraft *draft, Panel *panel, const Judge *judge) {
    const Text seconds = format_short(judge->time_limit_ns / SECOND_NS, 4);
    panel_add_limit(panel, LINE_HORIZONTAL, judge->time_limit_ns, SAY("line_time_limit", "seconds", seconds));
    panel_add_limit(panel, LINE_VERTICAL, judge->max_n, SAY("line_largest_n"));
    draft->drawn.limits = true;
}

void add_projected_panel(FigureDraft *draft, const PanelSeries *series, double most_limits) {
    const Quantity time = {.measure = MEASURE_TIME, .max_n = judged_size_bound(draft, series)};
    Panel *panel = add_time_panel(draft, series, SCALE_SIZE);
    FOR_EACH_RESULT(result, series) {
        Curve *curve = add_measured(draft, panel, *result, time);
        add_start_up_line(draft, panel, *result);
        add_projected(draft, panel, *result, MEASURE_TIME, most_limits);
        if (curve_has(curve, POINT_MEASURED)) {
            curve->detail = growth_words(draft, *result);
        }
    }
    if (shown_judge(draft)) {
        add_judge_lines(draft, panel, shown_judge(draft));
    }
}

static void add_growth_panel(FigureDraft *draft, const PanelSeries *series) {
    add_projected_panel(draft, series, MOST_PROJECTED_LIMITS);
}

static Figure draw_growth(FigureDraft *draft) {
    draft->chart.shares_axes = true;
    return draw_panels(draft, (Grouping){.add_panel = add_growth_panel});
}

const FigureKind GROWTH_FIGURE = {
    .name = "growth", .draw = draw_growth, .options = TAKES_ALL, .needs = "a measured time"};
