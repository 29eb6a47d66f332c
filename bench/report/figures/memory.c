#include "bench/report/figures/memory.h"

#include "bench/base/template.h"
#include "bench/problem/languages.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/panel_series.h"

static bool have_same_points(const Curve *one, const Curve *other) {
    if (one->points->len != other->points->len) {
        return false;
    }
    for (guint i = 0; i < one->points->len; i++) {
        const ChartPoint *a = &AT(ChartPoint, one->points, i);
        const ChartPoint *b = &AT(ChartPoint, other->points, i);
        if (a->x != b->x || a->y.value != b->y.value) {
            return false;
        }
    }
    return true;
}

/* If the last curve would hide an earlier one, they become one curve with both names. */
static void merge_last_curve_with_its_twin(Panel *panel) {
    const Curve *last = &LAST(Curve, panel->curves);
    FOR_EACH_OF (Curve, earlier, ITEMS(Curve, panel->curves), panel->curves->len - 1) {
        const bool same_notes = earlier->warning == last->warning && earlier->stop_note == last->stop_note;
        if (earlier->label && same_notes && have_same_points(earlier, last)) {
            earlier->name = earlier->label = text_format("%s = %s", earlier->label, last->label);
            panel_remove_last_curve(panel);
            return;
        }
    }
}

static void add_memory_panel(FigureDraft *draft, const PanelSeries *series) {
    const Judge *judge = main_judge(&draft->run->problem);
    const Axis y = {.scale = SCALE_LOG_BYTES,
                    .title = series->kind == SOLUTION_PROGRAM ? SAY("axis_resident") : SAY("axis_allocated")};
    Panel *panel = add_panel_by_size(draft, series->title, SCALE_LOG_SIZE, y);
    panel->group = (int32_t)series->kind;
    FOR_EACH_RESULT(result, series) {
        const Solution *solution = (*result)->solution;
        add_measured(draft, panel, *result, (Quantity){.measure = MEASURE_MEMORY});
        if ((*result)->traits.is_search) {
            add_projected(draft, panel, *result, MEASURE_MEMORY);
        } else {
            merge_last_curve_with_its_twin(panel);
        }
        if (memory_limit_for(judge, language_named(solution->dialect)) > judge->memory_limit_bytes) {
            put_flag(draft->values, "allowance", true);
        }
    }
    const double limit = (double)judge->memory_limit_bytes;
    panel_add_line(panel, LINE_HORIZONTAL, limit, SAY("rule_limit", "limit", format_bytes(limit, 3)));
}

static bool takes_memory(const FigureDraft *draft G_GNUC_UNUSED, const FamilyResult *result) {
    const Point *last = largest_measured(&result->of[MEASURE_MEMORY]);
    return last && last->value.value > 0;
}

Figure draw_memory(FigureDraft *draft) {
    put_flag(draft->values, "allowance", false);
    return draw_panels(draft, (Grouping){.accepts = takes_memory,
                                         .mix_kinds = true,
                                         .tables_beside_searches = 1,
                                         .add_panel = add_memory_panel});
}
