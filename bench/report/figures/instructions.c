#include "bench/report/figures/instructions.h"

#include "bench/base/template.h"
#include "bench/problem/languages.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/panel_series.h"

static bool was_counted(const FigureDraft *draft, const FamilyResult *result) {
    return has_wanted_point(draft, &result->of[MEASURE_INSTRUCTIONS]);
}

/* Java has no machine instructions to show, so the only runtime here with a JIT compiler is PyPy. */
static bool is_counted_in_other_runtime(const Solution *solution) {
    const Language *language = language_named(solution->dialect);
    return language && language->has_jit;
}

static void add_instructions_panel(FigureDraft *draft, const PanelSeries *series) {
    const bool of_programs = series->kind == SOLUTION_PROGRAM;
    const Axis y = {.scale = SCALE_LOG, .title = SAY(of_programs ? "axis_counted_beyond" : "axis_counted")};
    Panel *panel = add_series_panel(draft, series, SCALE_SIZE, y);
    panel->group = of_programs;
    FOR_EACH_RESULT(result, series) {
        /* An interpreter's start-up would flatten the curve, whatever the algorithm. */
        const Point *smallest = ITEMS(const Point, (*result)->of[MEASURE_INSTRUCTIONS].points);
        const Quantity work = {.measure = MEASURE_INSTRUCTIONS,
                               .start_up = of_programs ? smallest->value.value : 0};
        Curve *curve = add_measured(draft, panel, *result, work);
        curve->detail = class_label(draft, *result);
        if ((*result)->random_inputs) {
            put_flag(draft->values, "random", true);
        }
        if (is_counted_in_other_runtime((*result)->solution)) {
            put_flag(draft->values, "pypy", true);
        }
    }
}

static Figure draw_instructions(FigureDraft *draft) {
    put_flag(draft->values, "pypy", false);
    put_flag(draft->values, "random", false);
    return draw_panels(draft, (Grouping){.accepts = was_counted,
                                         .mix_kinds = true,
                                         .tables_beside_searches = 1,
                                         .add_panel = add_instructions_panel});
}

const FigureKind INSTRUCTIONS_FIGURE = {.name = "instructions",
                                        .draw = draw_instructions,
                                        .options = TAKES_ALL,
                                        .needs = "a solution with instruction counts"};
