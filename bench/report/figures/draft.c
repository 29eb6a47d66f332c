#include "bench/report/figures/draft.h"

#include "bench/base/template.h"
#include "bench/report/figures/chart_files.h"
#include "bench/report/figures/key.h"
#include "bench/report/phrases.h"
#include "bench/report/values.h"

FigureDraft draft_new(const Analysis *analysis, const FigureRequest *request, Text name, Text title) {
    FigureDraft draft = {.analysis = analysis,
                         .run = analysis->run,
                         .request = request,
                         .chart = chart_new(name),
                         .drawn = {.boards = ARRAY_OF(Text), .timed_once = ARRAY_OF(Text)},
                         .values = json_object()};
    const Text own_title = MEDIA[request->medium].is_titled ? title : NULL;
    draft.chart.page = (PageSetup){.medium = request->medium,
                                   .title = request->title ? request->title : own_title,
                                   .partial = analysis->partial,
                                   .file_stem = request->file_stem};
    draft.chart.linear = request->linear;
    return draft;
}

void draft_clear(FigureDraft *draft) {
    chart_clear(&draft->chart);
    g_array_unref(draft->drawn.boards);
    g_array_unref(draft->drawn.timed_once);
    json_decref(draft->values);
}

bool wants_solution(const FigureDraft *draft, const Solution *solution) {
    return !draft->request->solutions || text_index(draft->request->solutions, solution->name) >= 0;
}

bool wants_board(const FigureDraft *draft, Text board) {
    return !draft->request->boards || text_index(draft->request->boards, board) >= 0;
}

bool wants_size(const FigureDraft *draft, int64_t n) {
    if (!draft->request->sizes) {
        return true;
    }
    FOR_EACH (const SizeSpan, span, draft->request->sizes) {
        if (span->first <= n && n <= span->last) {
            return true;
        }
    }
    return false;
}

const Judge *shown_judge(const FigureDraft *draft) {
    if (draft->request->without_judge) {
        return NULL;
    }
    return draft->request->judge ? draft->request->judge : main_judge(&draft->run->problem);
}

/* Of several labels for one name, the last counts. */
static Text label_or(const FigureDraft *draft, Text name, Text usual) {
    Text text = usual;
    if (draft->request->labels) {
        FOR_EACH (const Relabelling, label, draft->request->labels) {
            if (text_equal(label->name, name)) {
                text = label->text;
            }
        }
    }
    return text;
}

Text solution_label(const FigureDraft *draft, const Solution *solution) {
    return label_or(draft, solution->name, solution->name);
}

Text board_label(const FigureDraft *draft, Text board) {
    return label_or(draft, board, SAY("panel_family", "name", value_words(&BOARD(board), IN_SENTENCE)));
}

bool has_wanted_point(const FigureDraft *draft, const Series *series) {
    FOR_EACH (const Point, point, series->points) {
        if (is_measured(point) && wants_size(draft, point->n)) {
            return true;
        }
    }
    return false;
}

void note_board(FigureDraft *draft, Text board) {
    text_add_once(draft->drawn.boards, board);
}

static int32_t samples_behind(const Point *point) {
    return point->samples + point->over_limit;
}

/* A run can afford only one sample of a slow solution's largest sizes. */
static bool ends_in_single_samples(const Series *series) {
    return samples_behind(largest_measured(series)) == 1 &&
           samples_behind(ITEMS(const Point, series->points)) > 1;
}

void note_size(FigureDraft *draft, const Point *point) {
    note_board(draft, point->board);
    draft->drawn.largest_n = MAX(draft->drawn.largest_n, point->n);
    draft->drawn.programs |= is_process(point->solution);
    draft->drawn.solvers |= !is_process(point->solution);
}

void note_samples(FigureDraft *draft, const Series *series, const Point *point, Estimate value) {
    Drawn *drawn = &draft->drawn;
    const int32_t samples = samples_behind(point);
    if (samples == 1 && ends_in_single_samples(series)) {
        text_add_once(drawn->timed_once, solution_label(draft, point->solution));
    } else {
        drawn->fewest_samples = drawn->most_samples > 0 ? MIN(drawn->fewest_samples, samples) : samples;
        drawn->most_samples = MAX(drawn->most_samples, samples);
    }
    drawn->bands |= !isnan(value.low);
    drawn->open_ended_band |= !isnan(value.low) && !isfinite(value.high);
}

Figure draft_finish_chart(FigureDraft *draft) {
    draft->chart.page.disturbed = draft->drawn.times && is_disturbed(&draft->analysis->steadiness);
    const Figure figure = figure_of_chart(&draft->chart);
    if (key_of(&draft->chart).length != KEY_IN_FULL) {
        draft->drawn.classes = false;
    }
    return figure;
}

/* "a", "a and b" or "a, b and c", in the chosen language. Null for no texts. */
static Text listed(const GArray *texts) {
    Text list = NULL;
    FOR_EACH (const Text, text, texts) {
        if (!list) {
            list = *text;
        } else if (text == &LAST(Text, texts)) {
            list = SAY("about_pair", "first", list, "last", *text);
        } else {
            list = text_format("%s, %s", list, *text);
        }
    }
    return list;
}

static void put_drawn(json_t *values, const Drawn *drawn) {
    const bool only_single_samples = drawn->most_samples <= 1;
    put_text(values, "samples", range_words(drawn->fewest_samples, drawn->most_samples));
    put_number(values, "most_samples", drawn->most_samples);
    put_flag(values, "one", only_single_samples);
    put_text(values, "timed_once", only_single_samples ? NULL : listed(drawn->timed_once));
    put_flag(values, "solvers", drawn->solvers);
    put_flag(values, "programs", drawn->programs);
    put_flag(values, "bands", drawn->bands);
    put_flag(values, "open_ended_band", drawn->open_ended_band);
    put_flag(values, "projections", drawn->projections);
    put_flag(values, "crosses", drawn->crosses);
    put_flag(values, "start_up_lines", drawn->start_up_lines);
    put_flag(values, "classes", drawn->classes);
    put_flag(values, "factors", drawn->factors);
    put_flag(values, "limits", drawn->limits);
    put_flag(values, "verdicts", drawn->verdicts);
}

/* A caption that stands alone explains a family whose name does not explain itself. A report has done so. */
static Text listed_boards(const FigureDraft *draft, bool standalone) {
    g_autoptr(GArray) labels = ARRAY_OF(Text);
    FOR_EACH (const Text, board, draft->drawn.boards) {
        const Text explanation = text_format("about_board_%s", *board);
        const bool explains = standalone && template_exists(explanation);
        text_add_once(labels,
                      explains ? label_or(draft, *board, SAY(explanation)) : board_label(draft, *board));
    }
    return listed(labels);
}

static Text render_caption(const FigureDraft *draft, const char *block, bool standalone) {
    json_t *values = draft->values;
    put_flag(values, "standalone", standalone);
    put_text(values, "boards", listed_boards(draft, standalone));
    g_autoptr(GString) caption = template_render(block, values, escape_plain);
    return text_of(g_strstrip(caption->str));
}

void draft_add_captions(const FigureDraft *draft, const char *block, Figure *figure) {
    const ProblemFacts *problem = &draft->run->problem;
    json_t *values = draft->values;
    put_drawn(values, &draft->drawn);
    put_flag(values, "partial", draft->chart.page.partial);
    put_flag(values, "linear", draft->chart.linear);
    put_text(values, "problem", problem->title);
    put_sizes(values, problem);
    put_text(values, "judge",
             draft->request->judge ? draft->request->judge->name : main_judge(problem)->name);
    put_text(values, "cpu", draft->run->machine.cpu);
    figure->caption = render_caption(draft, block, false);
    figure->standalone_caption = render_caption(draft, block, true);
}
