#include "bench/report/figures/draft.h"

#include "bench/base/template.h"
#include "bench/chart/layout.h"
#include "bench/report/phrases.h"

FigureDraft draft_new(const Analysis *analysis, const FigureRequest *request, Text name, Text title) {
    FigureDraft draft = {.analysis = analysis,
                         .run = analysis->run,
                         .request = request,
                         .chart = chart_new(name),
                         .values = json_object()};
    draft.chart.page = (PageSetup){.medium = request->medium, .title = title, .partial = analysis->partial};
    draft.chart.linear = request->linear;
    return draft;
}

void draft_clear(FigureDraft *draft) {
    chart_clear(&draft->chart);
    json_decref(draft->values);
}

bool wants_solution(const FigureDraft *draft, const Solution *solution) {
    return !draft->request->solutions || text_index(draft->request->solutions, solution->name) >= 0;
}

bool wants_board(const FigureDraft *draft, Text board) {
    return !draft->request->boards || text_index(draft->request->boards, board) >= 0;
}

bool wants_size(const FigureDraft *draft, int32_t n) {
    return !draft->request->sizes || has_int32(draft->request->sizes, n);
}

bool has_wanted_point(const FigureDraft *draft, const Series *series) {
    FOR_EACH (const Point, point, series->points) {
        if (is_measured(point) && wants_size(draft, point->n)) {
            return true;
        }
    }
    return false;
}

Panel *add_panel_by_size(FigureDraft *draft, Text title, Scale x_scale, Axis y) {
    return chart_add_panel(&draft->chart, title, (Axis){.scale = x_scale, .title = SAY("axis_size")}, y);
}

void note_point(FigureDraft *draft, const Point *point, Estimate value) {
    Drawn *drawn = &draft->drawn;
    const int32_t samples = point->samples + point->over_limit;
    if (drawn->most_samples == 0 || samples < drawn->fewest_samples) {
        drawn->fewest_samples = samples;
    }
    drawn->most_samples = MAX(drawn->most_samples, samples);
    drawn->programs |= is_process(point->solution);
    drawn->solvers |= !is_process(point->solution);
    drawn->bands |= !isnan(value.low);
    drawn->open_ended_band |= !isnan(value.low) && !isfinite(value.high);
}

Figure draft_finish_chart(FigureDraft *draft) {
    chart_prune(&draft->chart);
    return draft->chart.panels->len > 0 ? figure_of_chart(&draft->chart) : (Figure){0};
}

Text draft_caption(const FigureDraft *draft, const char *block) {
    const Drawn *drawn = &draft->drawn;
    json_t *values = draft->values;
    put_flag(values, "partial", draft->analysis->partial);
    put_text(values, "cpu", draft->run->machine.cpu);
    put_text(values, "samples", range_words(drawn->fewest_samples, drawn->most_samples));
    put_number(values, "most_samples", drawn->most_samples);
    put_flag(values, "one", drawn->most_samples == 1);
    put_flag(values, "linear", draft->chart.linear);
    put_flag(values, "functions", drawn->solvers);
    put_flag(values, "processes", drawn->programs);
    put_flag(values, "banded", drawn->bands);
    put_flag(values, "open_ended", drawn->open_ended_band);
    put_flag(values, "dashed", drawn->projections);
    put_flag(values, "stopped", drawn->crosses);
    put_flag(values, "levels", drawn->start_up_lines);
    put_flag(values, "classes", drawn->classes);
    put_flag(values, "factors", drawn->factors);
    g_autoptr(GString) caption = template_render(block, values, escape_plain);
    return text_of(g_strstrip(caption->str));
}
