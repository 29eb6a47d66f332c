/* The figure `density`: what walls do to random boards. It shows exact counts, and nothing in it is timed. */
#include "bench/pipes/report/density.h"
#include "bench/base/template.h"
#include "bench/pipes/figures/figures.h"

/* The share of boards is black. The growth holds for every search, and has the colour of bfs. */
enum { SHARE_STYLE = 6, SEARCH_STYLE = 2 };

static Estimate solvable_share(const Density *density) {
    return density->solvable;
}

static Estimate growth_factor(const Density *density) {
    return density->factor;
}

static void add_density_curve(const FigureDraft *draft, Panel *panel, const DensitySweep *sweep,
                              const char *name, int32_t style, Estimate (*value)(const Density *density)) {
    Curve *curve = panel_add_curve(panel, text_of(name), style, NULL);
    FOR_EACH_OF (const Density, density, sweep->densities, sweep->count) {
        if (density->facts && wants_board(draft, density->facts->board)) {
            curve_add(panel, curve, POINT_MEASURED, density->density, value(density));
        }
    }
}

Figure draw_density(FigureDraft *draft) {
    const DensitySweep sweep = density_sweep(draft->analysis);
    draft->chart.x_column = "density";
    const Axis x = {.scale = SCALE_FROM_ZERO, .form = FORM_SHARE, .title = SAY("axis_density")};

    const Text share_title = SAY("panel_solvable", "n", text_format("%d", sweep.share_n));
    Panel *share =
        chart_add_panel(&draft->chart, share_title, x,
                        (Axis){.scale = SCALE_FROM_ZERO, .form = FORM_SHARE, .title = SAY("axis_share")});
    add_density_curve(draft, share, &sweep, "solvable", SHARE_STYLE, solvable_share);

    const Text growth_title = SAY("panel_growth", "first_n", text_format("%d", sweep.first_n), "last_n",
                                  text_format("%d", sweep.last_n));
    Panel *growth = chart_add_panel(&draft->chart, growth_title, x,
                                    (Axis){.scale = SCALE_LINEAR, .title = SAY("axis_factor")});
    add_density_curve(draft, growth, &sweep, "factor", SEARCH_STYLE, growth_factor);
    panel_add_limit(growth, LINE_HORIZONTAL, 1, SAY("line_no_growth"));
    return draft_finish_chart(draft);
}
