/* The figures of time against N: `blowup` at the judges' sizes, and `scaling` at all sizes. */
#include "bench/base/template.h"
#include "bench/pipes/family.h"
#include "bench/pipes/figures/figures.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/growth.h"
#include "bench/report/phrases.h"

/* The guide runs at this share of the fastest curve's time, so that it touches none. */
#define GUIDE_SHARE (1.0 / 3)

/* Programs get the barrier boards for the sake of large sizes, which `scaling` shows. */
static bool belongs_in_blowup(const FigureDraft *draft, const FamilyResult *result) {
    const bool is_extra = text_equal(result->board, family_fixed(FAMILY_BARRIER).name) &&
                          !text_equal(result->board, first_board(draft->run));
    return !is_extra || draft->request->boards || draft->request->sizes;
}

static void add_blowup_panel(FigureDraft *draft, const PanelSeries *series) {
    add_projected_panel(draft, series, INFINITY);
}

Figure draw_blowup(FigureDraft *draft) {
    draft->chart.shares_axes = true;
    const SearchGrowth growth = search_growth(draft->run, first_board(draft->run));
    put_number(draft->values, "first_n", growth.first_n);
    put_number(draft->values, "last_n", growth.last_n);
    return draw_panels(draft, (Grouping){.accepts = belongs_in_blowup,
                                         .mix_kinds = true,
                                         .tables_beside_searches = 2,
                                         .omit_table_panels = true,
                                         .add_panel = add_blowup_panel});
}

/* Adds a dotted line with the slope of N², below all measured curves. */
static void add_quadratic_guide(Panel *panel, SolutionKind kind) {
    double least_time_per_cell = INFINITY;
    double least_time = INFINITY;
    Span sizes = {.first = INFINITY, .last = 0};
    FOR_EACH (const Curve, curve, panel->curves) {
        FOR_EACH (const ChartPoint, point, curve->points) {
            if (point->kind == POINT_MEASURED) {
                least_time_per_cell = fmin(least_time_per_cell, point->y.value / point->x / point->x);
                least_time = fmin(least_time, point->y.value);
                sizes.first = fmin(sizes.first, point->x);
                sizes.last = fmax(sizes.last, point->x);
            }
        }
    }
    /* Start-up hides a program's slope on small boards, where the guide would only stretch the axis. So it
     * begins at half of the least time. */
    const double coefficient = least_time_per_cell * GUIDE_SHARE;
    if (kind == SOLUTION_PROGRAM) {
        sizes.first = fmax(sizes.first, sqrt(least_time / 2 / coefficient));
    }
    const bool is_long_enough = sizes.last > 1.5 * sizes.first;
    if (is_long_enough) {
        Curve *guide = panel_add_curve(panel, text_of("N^2"), STYLE_GUIDE, SAY("mark_slope"));
        curve_add(panel, guide, POINT_GUIDE, sizes.first, exactly(coefficient * sizes.first * sizes.first));
        curve_add(panel, guide, POINT_GUIDE, sizes.last, exactly(coefficient * sizes.last * sizes.last));
    }
}

static void add_scaling_panel(FigureDraft *draft, const PanelSeries *series) {
    Panel *panel = add_time_panel(draft, series, SCALE_LOG);
    const bool has_room_for_details = series->count <= MOST_CURVES / 2;
    FOR_EACH_RESULT(result, series) {
        Curve *curve = add_measured(draft, panel, *result, (Quantity){.measure = MEASURE_TIME});
        const double start_up = start_up_of(times_of(*result));
        if (start_up > 0 && has_room_for_details) {
            curve->detail = SAY("mark_start_up", "time", value_words(&ROUNDED(FORM_TIME, start_up, 2), BARE));
        }
        add_start_up_line(draft, panel, *result);
    }
    if (!draft->chart.linear) {
        add_quadratic_guide(panel, series->kind);
    }
}

Figure draw_scaling(FigureDraft *draft) {
    return draw_panels(
        draft, (Grouping){.mix_kinds = true, .tables_beside_searches = 1, .add_panel = add_scaling_panel});
}
