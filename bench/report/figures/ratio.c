#include "bench/report/figures/ratio.h"

#include "bench/base/template.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/panel_series.h"

static Estimate ratio_of(const Point *point) {
    return point->ratio;
}

static bool has_ratio(const FigureDraft *draft G_GNUC_UNUSED, const FamilyResult *result) {
    return largest_paired(times_of(result)) != NULL;
}

static void add_ratio_panel(FigureDraft *draft, const PanelSeries *series) {
    const Axis y = {.scale = SCALE_LOG,
                    .title =
                        series->kind == SOLUTION_PROGRAM ? SAY("axis_process_ratio") : SAY("axis_ratio")};
    Panel *panel = add_series_panel(draft, series, SCALE_SIZE, y);
    panel->group = (int32_t)series->kind;
    FOR_EACH_RESULT(result, series) {
        add_measured(draft, panel, *result, (Quantity){.measure = MEASURE_TIME, .value = ratio_of});
    }
    panel_add_level(panel, "baseline", 1,
                    SAY("line_parity", "name", solution_label(draft, series->results[0]->denominator)));
}

static Figure draw_ratio(FigureDraft *draft) {
    return draw_panels(draft, (Grouping){.accepts = has_ratio, .add_panel = add_ratio_panel});
}

const FigureKind RATIO_FIGURE = {.name = "ratio",
                                 .draw = draw_ratio,
                                 .options = TAKES_ALL,
                                 .needs = "a solution that was timed beside its baseline"};
