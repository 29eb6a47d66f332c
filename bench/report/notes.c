#include "bench/report/notes.h"

#include "bench/boards/family.h"
#include "bench/report/template.h"

#include <string.h>

Text samples_per_point(const Analysis *analysis) {
    int64_t fewest = INT32_MAX;
    int64_t most = 0;
    FOR_EACH (const Point, point, analysis->points) {
        if (is_measured(point)) {
            fewest = MIN(fewest, point->row.samples + point->row.over_limit);
            most = MAX(most, point->row.samples + point->row.over_limit);
        }
    }
    return fewest < most ? text_format("%d to %d samples", (int)fewest, (int)most)
                         : text_counted(most, "sample");
}

static void describe_curve(const Run *run, const Panel *panel, const Curve *curve, json_t *values) {
    static const char *const STROKE_FLAGS[] = {"measured", "fitted", "projected", "guided"};
    put_flag(values, STROKE_FLAGS[curve->stroke], true);
    FOR_EACH (const Mark, mark, curve->marks) {
        put_text(values, "banded", isnan(mark->y.low) ? NULL : "");
    }
    put_text(values, "detailed", curve->detail);
    FOR_EACH (const Contestant, contestant, run->contestants) {
        if (contestant->style == curve->style && curve->stroke == STROKE_MEASURED) {
            put_text(values, KIND_NAMES[contestant->kind], "");
            put_text(values, "single_boards",
                     contestant->kind != KIND_TABLE && board_is_random(panel->title) ? "" : NULL);
        }
        if (contestant->style == curve->style && curve->stroke == STROKE_FITTED) {
            put_text(values, "fitted_to_nodes", is_random_search(contestant->kind, panel->title) ? "" : NULL);
        }
    }
}

Text chart_note(const Analysis *analysis, const Chart *chart) {
    const Run *run = analysis->run;
    g_autoptr(json_t) values = json_object();
    put_flag(values, chart->name, true);
    put_flag(values, "partial", run_is_partial(run));
    put_text(values, "samples", samples_per_point(analysis));
    put_text(values, "baseline", run->settings.baseline);
    put_text(values, "cpu", run->machine.cpu);
    put_text(values, "compiler", run->build.compiler);
    put_text(values, "version", run->build.version);
    put_number(values, "seed", run->settings.seed);
    FOR_EACH (const Panel, panel, chart->panels) {
        FOR_EACH (const Curve, curve, panel->curves) {
            describe_curve(run, panel, curve, values);
        }
        if (panel->rules->len > 0) {
            put_flag(values, "ruled", true);
            put_text(values, "first_solver", AT(Curve, panel->curves, 0).label);
        }
    }
    g_autoptr(GArray) stack_only = ARRAY_OF(Text);
    FOR_EACH (const Point, point, analysis->points) {
        if (point->row.memory_bytes == 0) {
            text_add_once(stack_only, point->row.solver);
        }
        if (is_measured(point) && isnan(point->row.ratio) && board_is_random(point->row.board)) {
            put_flag(values, "unpaired", true);
        }
    }
    put_text(values, "stack_only", stack_only->len > 0 ? text_list(stack_only) : NULL);
    g_autoptr(GString) note = template_render("note.txt", values, escape_plain);
    return text_of(g_strstrip(note->str));
}
