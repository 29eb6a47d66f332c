#include "bench/report/figures/memory.h"

#include "bench/base/template.h"
#include "bench/problem/languages.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/panel_series.h"

/* Memory is projected up to this multiple of the judge's limit. Solutions differ by megabytes, which an axis
 * of petabytes would hide. */
#define MOST_PROJECTED_LIMITS 32.0

static bool have_same_points(const Curve *one, const Curve *other) {
    if (one->points->len != other->points->len) {
        return false;
    }
    for (guint i = 0; i < one->points->len; i++) {
        const ChartPoint *a = &AT(ChartPoint, one->points, i);
        const ChartPoint *b = &AT(ChartPoint, other->points, i);
        if (a->kind != b->kind || (a->kind != POINT_GAP && (a->x != b->x || a->y.value != b->y.value))) {
            return false;
        }
    }
    return true;
}

/* If the last curve would hide an earlier one, they become one curve with both names. */
static void merge_last_curve_with_its_twin(Panel *panel) {
    const Curve *last = &LAST(Curve, panel->curves);
    FOR_EACH_OF (Curve, earlier, ITEMS(Curve, panel->curves), panel->curves->len - 1) {
        if (text_equal(earlier->warning, last->warning) && have_same_points(earlier, last)) {
            earlier->name = text_format("%s = %s", earlier->name, last->name);
            earlier->label = text_format("%s = %s", earlier->label, last->label);
            g_array_remove_index(panel->curves, panel->curves->len - 1);
            return;
        }
    }
}

static void add_limit_line(FigureDraft *draft, Panel *panel, const PanelSeries *series, const Judge *judge) {
    const double limit = (double)judge->memory_limit_bytes;
    panel_add_limit(panel, LINE_HORIZONTAL, limit, SAY("line_memory_limit", "limit", format_bytes(limit, 3)));
    draft->drawn.limits = true;
    FOR_EACH_RESULT(result, series) {
        if (memory_limit_for(judge, language_named((*result)->solution->dialect)) >
            judge->memory_limit_bytes) {
            put_flag(draft->values, "allowance", true);
        }
    }
}

static void add_memory_panel(FigureDraft *draft, const PanelSeries *series) {
    const Axis y = {.scale = SCALE_LOG,
                    .form = FORM_BYTES,
                    .title = series->kind == SOLUTION_PROGRAM ? SAY("axis_resident") : SAY("axis_allocated")};
    Panel *panel = add_series_panel(draft, series, SCALE_SIZE, y);
    panel->group = series->kind == SOLUTION_PROGRAM;
    FOR_EACH_RESULT(result, series) {
        add_measured(draft, panel, *result, (Quantity){.measure = MEASURE_MEMORY});
        add_projected(draft, panel, *result, MEASURE_MEMORY, MOST_PROJECTED_LIMITS);
        merge_last_curve_with_its_twin(panel);
    }
    if (shown_judge(draft)) {
        add_limit_line(draft, panel, series, shown_judge(draft));
    }
}

static bool takes_memory(const FigureDraft *draft G_GNUC_UNUSED, const FamilyResult *result) {
    const Point *last = largest_measured(&result->of[MEASURE_MEMORY]);
    return last && last->value.value > 0;
}

/* Runs of earlier releases left the call stack out. */
static bool has_counted_stack(const Run *run) {
    FOR_EACH (const Sample, sample, run->samples) {
        if (sample->stack_bytes != UNKNOWN_COUNT) {
            return true;
        }
    }
    return false;
}

static Figure draw_memory(FigureDraft *draft) {
    put_flag(draft->values, "stack", has_counted_stack(draft->run));
    put_flag(draft->values, "allowance", false);
    return draw_panels(draft, (Grouping){.accepts = takes_memory,
                                         .mix_kinds = true,
                                         .tables_beside_searches = 1,
                                         .add_panel = add_memory_panel});
}

const FigureKind MEMORY_FIGURE = {
    .name = "memory", .draw = draw_memory, .options = TAKES_ALL, .needs = "a solution that allocates memory"};
