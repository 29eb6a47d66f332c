#include "bench/report/figures/instructions.h"

#include "bench/base/template.h"
#include "bench/problem/languages.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/panel_series.h"

static bool was_counted(const FigureDraft *draft, const FamilyResult *result) {
    return has_wanted_point(draft, &result->of[MEASURE_INSTRUCTIONS]);
}

static bool counts_bytecodes(const Solution *solution) {
    const Language *language = language_named(solution->dialect);
    return language && language->counter == COUNTER_BYTECODE;
}

static void add_instructions_panel(FigureDraft *draft, const PanelSeries *series) {
    const Axis y = {.scale = SCALE_LOG, .title = SAY("axis_counted")};
    Panel *panel = add_series_panel(draft, series, SCALE_SIZE, y);
    panel->group = series->kind == SOLUTION_PROGRAM;
    FOR_EACH_RESULT(result, series) {
        Curve *curve = add_measured(draft, panel, *result, (Quantity){.measure = MEASURE_INSTRUCTIONS});
        curve->detail = class_label(draft, *result);
        if ((*result)->random_inputs) {
            put_flag(draft->values, "random", true);
        }
        if (counts_bytecodes((*result)->solution)) {
            curve->label = SAY("mark_bytecodes", "name", curve->label);
            put_flag(draft->values, "bytecodes", true);
        }
    }
}

static Figure draw_instructions(FigureDraft *draft) {
    put_flag(draft->values, "bytecodes", false);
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
