/* The figures of `--preset languages`, whose programs are the same four algorithms in several languages. */
#include "bench/base/files.h"
#include "bench/pipes/family.h"
#include "bench/pipes/figures/figures.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/growth.h"
#include "bench/report/phrases.h"
#include "bench/report/values.h"
#include "solvers/solver.h"

#include <string.h>

/* The examples are named after their algorithm, as in bfs.java. */
static bool implements(const FamilyResult *result, const char *algorithm) {
    return is_example(result->solution) && strcmp(path_stem(result->solution->example), algorithm) == 0;
}

static bool is_written_in(const FamilyResult *result, const char *dialect) {
    return result->solution->dialect && g_str_has_prefix(result->solution->dialect, dialect);
}

static bool is_on_open_boards(const FamilyResult *result) {
    return result->board == family_fixed(FAMILY_OPEN).name;
}

/* By default the figure shows the fastest and the slowest language, and only one table solver of each. */
static bool belongs_in_languages(const FigureDraft *draft, const FamilyResult *result) {
    const bool in_extreme_language = is_written_in(result, "C++") || is_written_in(result, "CPython");
    const bool solution_shown =
        draft->request->solutions || (in_extreme_language && !implements(result, "memo"));
    const bool board_shown = draft->request->boards || is_on_open_boards(result);
    return is_example(result->solution) && solution_shown && board_shown;
}

/* The size from which the table is clearly faster than every C++ search of the panel, or 0. */
static int32_t overtakes_searches_from(const PanelSeries *series, const FamilyResult *table) {
    int32_t from = 0;
    FOR_EACH_RESULT(result, series) {
        if (is_written_in(*result, "C++") && (*result)->traits.is_search) {
            const int32_t n = (int32_t)crossover_of(times_of(*result), times_of(table)).loses_from_n;
            if (n == 0) {
                return 0;
            }
            from = MAX(from, n);
        }
    }
    return from;
}

static void add_crossover_line(FigureDraft *draft, Panel *panel, const PanelSeries *series,
                               const FamilyResult *table) {
    const int32_t from = overtakes_searches_from(series, table);
    if (from > 0 && !table->fault.fails_main_judge) {
        panel_add_line(panel, LINE_VERTICAL, from, SAY("line_crossing"));
        json_t *crossing = put_item(draft->values, "crossings");
        put_text(crossing, "board", board_label(draft, series->board));
        put_number(crossing, "n", from);
    }
}

static void add_languages_panel(FigureDraft *draft, const PanelSeries *series) {
    const Quantity time = {.measure = MEASURE_TIME, .max_n = judged_size_bound(draft, series)};
    Panel *panel = add_time_panel(draft, series, SCALE_INTEGER);
    FOR_EACH_RESULT(result, series) {
        const Curve *curve = add_measured(draft, panel, *result, time);
        add_start_up_line(draft, panel, *result, size_range_of(curve));
        if (is_written_in(*result, "CPython") && implements(*result, "dp")) {
            add_crossover_line(draft, panel, series, *result);
        }
    }
}

Figure draw_languages(FigureDraft *draft) {
    put_list(draft->values, "crossings");
    return draw_panels(draft, (Grouping){.accepts = belongs_in_languages, .add_panel = add_languages_panel});
}

/* The figure `nodes` compares these two. */
static const char *const SEARCHES[] = {"bfs", "dfs"};

/* Null if the result is of neither. */
static const char *search_of(const FamilyResult *result) {
    for (size_t i = 0; i < G_N_ELEMENTS(SEARCHES); i++) {
        if (implements(result, SEARCHES[i])) {
            return SEARCHES[i];
        }
    }
    return NULL;
}

/* In every language, an algorithm has the colour and the marker of the built-in solver of its name. */
static int32_t style_of(const char *algorithm) {
    int32_t style = 0;
    while (all_solvers[style] && strcmp(all_solvers[style]->name, algorithm) != 0) {
        style++;
    }
    return style;
}

/* The dialect's place on the axis, which is added if it is new. The result is -1 if the axis is full. */
static int32_t place_on(Axis *axis, Text dialect) {
    for (int32_t place = 0; place < MOST_CATEGORIES; place++) {
        if (!axis->categories[place] || axis->categories[place] == dialect) {
            axis->categories[place] = dialect;
            return place;
        }
    }
    return -1;
}

static void name_rightmost_dot(const Panel *panel, const char *algorithm) {
    Curve *rightmost = NULL;
    double largest_x = -1;
    FOR_EACH (Curve, curve, panel->curves) {
        if (curve->style == style_of(algorithm) && curve->points->len > 0 &&
            LAST(ChartPoint, curve->points).x > largest_x) {
            rightmost = curve;
            largest_x = LAST(ChartPoint, curve->points).x;
        }
    }
    if (rightmost) {
        rightmost->label = text_format("%s  %s", rightmost->label, algorithm);
    }
}

static Text cost_words(double cost, MeasureId measure) {
    if (measure == MEASURE_TIME) {
        return value_words(&ROUNDED(FORM_TIME, cost, 2), BARE);
    }
    return cost < 1 ? "<1 B" : text_format("%s B", format_number(cost, 2));
}

static void add_dots(FigureDraft *draft, Panel *panel, MeasureId measure) {
    g_autoptr(GArray) unknown = ARRAY_OF(Text);
    FOR_EACH (const FamilyResult, result, draft->analysis->results) {
        const Solution *solution = result->solution;
        const SearchModel *model = &result->model;
        if (!search_of(result) || !solution->dialect || !is_on_open_boards(result) ||
            !wants_solution(draft, solution)) {
            continue;
        }
        const int32_t place = isnan(model->node_ns.value) ? -1 : place_on(&panel->x, solution->dialect);
        if (place < 0) {
            PUSH(Text, unknown, solution_label(draft, solution));
            continue;
        }
        const Estimate cost = measure == MEASURE_TIME ? model->node_ns : exactly(model->peak_node_bytes);
        Curve *dot =
            panel_add_curve(panel, CURVE_DOTS, style_of(search_of(result)), cost_words(cost.value, measure));
        dot->name = solution->name;
        /* The line shows which searches are too slow, so only a wrong one needs a word. */
        dot->warning = result->fault.fails_main_judge ? verdict_label(draft, result) : NULL;
        curve_add(panel, dot, place, cost);
        note_point(draft, times_of(result), point_at(times_of(result), model->n_max), cost);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SEARCHES); i++) {
        name_rightmost_dot(panel, SEARCHES[i]);
    }
    put_text(draft->values, "unknown", unknown->len > 0 ? text_join(unknown, ", ") : NULL);
}

/* A search that takes longer than this for each node exceeds the time limit on the judge's hardest board. */
static void add_node_limit_line(FigureDraft *draft, Panel *panel, const Judge *judge) {
    const double most_node_ns = judge->time_limit_ns / (double)judge->hardest_nodes;
    panel_add_line(panel, LINE_HORIZONTAL, most_node_ns,
                   SAY("line_node_limit", "limit", cost_words(most_node_ns, MEASURE_TIME)));
    put_value(draft->values, "nodes", &COUNT(judge->hardest_nodes));
    draft->drawn.limits = true;
}

Figure draw_nodes(FigureDraft *draft) {
    const Axis languages = {.scale = SCALE_CATEGORIES, .title = SAY("axis_language")};
    Panel *time = chart_add_panel(&draft->chart, SAY("panel_time"), languages,
                                  (Axis){.scale = SCALE_LOG_TIME, .title = SAY("axis_node")});
    add_dots(draft, time, MEASURE_TIME);
    put_text(draft->values, "nodes", NULL);
    if (shown_judge(draft)) {
        add_node_limit_line(draft, time, shown_judge(draft));
    }

    Panel *memory = chart_add_panel(&draft->chart, SAY("panel_memory"), languages,
                                    (Axis){.scale = SCALE_AMOUNT, .title = SAY("axis_node_bytes")});
    add_dots(draft, memory, MEASURE_MEMORY);
    return draft_finish_chart(draft);
}
