#include "bench/report/figures/growth.h"

#include "bench/base/template.h"
#include "bench/report/figures/curves.h"
#include "bench/report/phrases.h"

Panel *add_time_panel(FigureDraft *draft, const PanelSeries *series, Scale x_scale) {
    const Axis y = {.scale = SCALE_LOG_TIME,
                    .title = series->kind == SOLUTION_PROGRAM ? SAY("axis_process") : SAY("axis_solve")};
    return add_panel_by_size(draft, series->title, x_scale, y);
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

/* For a search, this is the factor by which its exact nodes grow over those sizes. Otherwise it is the class.
 */
static Text growth_words(FigureDraft *draft, const FamilyResult *result, SizeRange sizes) {
    const Complexity *class = &result->complexity;
    const bool may_be_exponential = class->kind == CLASS_EXPONENTIAL || class->kind == CLASS_UNKNOWN;
    if (result->traits.is_search && may_be_exponential && sizes.last > sizes.first) {
        const Growth growth =
            node_growth(draft->run, result->board, (int32_t)sizes.first, (int32_t)sizes.last);
        if (growth.value.value > 1) {
            draft->drawn.factors = true;
            return SAY("mark_factor", "factor",
                       format_number(growth.value.value, result->random_inputs ? 2 : 3));
        }
    }
    if (class->kind == CLASS_UNKNOWN) {
        return NULL;
    }
    draft->drawn.classes = true;
    return value_words(&CLASS(class), BARE);
}

static void add_judge_lines(const FigureDraft *draft, Panel *panel) {
    const Judge *judge = main_judge(&draft->run->problem);
    panel_add_line(panel, LINE_HORIZONTAL, judge->time_limit_ns,
                   SAY("rule_limit", "limit", format_exact_duration(judge->time_limit_ns)));
    panel_add_line(panel, LINE_VERTICAL, judge->max_n, SAY("rule_largest"));
}

void add_growth_panel(FigureDraft *draft, const PanelSeries *series) {
    const Quantity time = {.measure = MEASURE_TIME, .max_n = judged_size_bound(draft, series)};
    Panel *panel = add_time_panel(draft, series, SCALE_INTEGER);
    FOR_EACH_RESULT(result, series) {
        const SizeRange measured = size_range_of(add_measured(draft, panel, *result, time));
        add_projected(draft, panel, *result, MEASURE_TIME);
        Curve *labelled = &LAST(Curve, panel->curves);
        if (labelled->points->len > 0) {
            const SizeRange shown = {.first = measured.first, .last = size_range_of(labelled).last};
            labelled->detail = growth_words(draft, *result, shown);
        }
        add_start_up_line(draft, panel, *result, measured);
    }
    add_judge_lines(draft, panel);
}
