/* The figures of `--preset languages`, whose programs are the same four algorithms in several languages. */
#include "bench/base/files.h"
#include "bench/pipes/family.h"
#include "bench/pipes/figures/figures.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/growth.h"
#include "bench/report/findings/cited.h"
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
    return text_equal(result->board, family_fixed(FAMILY_OPEN).name);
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
        panel_add_limit(panel, LINE_VERTICAL, from, SAY("line_crossing"));
        json_t *crossing = put_item(draft->values, "crossings");
        put_text(crossing, "board", board_label(draft, series->board));
        put_number(crossing, "n", from);
    }
}

static void add_languages_panel(FigureDraft *draft, const PanelSeries *series) {
    const Quantity time = {.measure = MEASURE_TIME, .max_n = judged_size_bound(draft, series)};
    Panel *panel = add_time_panel(draft, series, SCALE_SIZE);
    FOR_EACH_RESULT(result, series) {
        add_measured(draft, panel, *result, time);
        add_start_up_line(draft, panel, *result);
        if (is_written_in(*result, "CPython") && implements(*result, "dp")) {
            add_crossover_line(draft, panel, series, *result);
        }
    }
}

Figure draw_languages(FigureDraft *draft) {
    put_list(draft->values, "crossings");
    draft->chart.shares_axes = true;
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

static Estimate node_time(const FamilyResult *result) {
    return result->time_projector.unit_cost;
}

static Estimate node_bytes(const FamilyResult *result) {
    return exactly(memory_per_node(result));
}

static bool is_wanted_search(const FigureDraft *draft, const FamilyResult *result) {
    return search_of(result) && result->solution->dialect && is_on_open_boards(result) &&
           wants_solution(draft, result->solution);
}

/* Gives each language with a known cost its place on the x axis, and tells the caption whose cost is unknown.
 */
static void list_languages(FigureDraft *draft) {
    g_autoptr(GArray) unknown = ARRAY_OF(Text);
    FOR_EACH (const FamilyResult, result, draft->analysis->results) {
        if (!is_wanted_search(draft, result)) {
            continue;
        }
        if (isnan(node_time(result).value)) {
            PUSH(Text, unknown, solution_label(draft, result->solution));
            continue;
        }
        text_add_once(draft->chart.categories, result->solution->dialect);
        const Point *largest = point_at(times_of(result), result->time_projector.n_max);
        note_size(draft, largest);
        note_samples(draft, times_of(result), largest, node_time(result));
    }
    put_text(draft->values, "unknown", unknown->len > 0 ? text_join(unknown, ", ") : NULL);
}

typedef Estimate (*NodeCost)(const FamilyResult *result);

static bool is_highest_of_language(const FigureDraft *draft, const FamilyResult *result, NodeCost cost) {
    FOR_EACH (const FamilyResult, other, draft->analysis->results) {
        if (is_wanted_search(draft, other) &&
            text_equal(other->solution->dialect, result->solution->dialect) &&
            cost(other).value > cost(result).value) {
            return false;
        }
    }
    return true;
}

static void add_dots(FigureDraft *draft, Panel *panel, const char *search, NodeCost cost) {
    Curve *curve = panel_add_curve(panel, text_of(search), style_of(search), text_of(search));
    g_autoptr(GArray) warnings = ARRAY_OF(Text);
    FOR_EACH (const FamilyResult, result, draft->analysis->results) {
        if (!is_wanted_search(draft, result) || !implements(result, search) ||
            isnan(node_time(result).value)) {
            continue;
        }
        const int32_t place = 1 + text_index(draft->chart.categories, result->solution->dialect);
        curve_add(panel, curve, POINT_DOT, place, cost(result));
        if (cost != node_time || has_interval(cost(result))) {
            curve_add(panel, curve, is_highest_of_language(draft, result, cost) ? POINT_UPPER : POINT_LOWER,
                      place, cost(result));
        }
        /* The limit shows which searches are too slow, so only a wrong one needs a word. */
        if (result->fault.fails_main_judge) {
            PUSH(
                Text, warnings,
                text_format("%s: %s", result->solution->dialect, verdict_label(draft, result, MEASURE_TIME)));
        }
    }
    curve->warning = text_join(warnings, "\n");
}

static Panel *add_nodes_panel(FigureDraft *draft, Text title, Axis y, NodeCost cost) {
    Panel *panel = chart_add_panel(&draft->chart, title, (Axis){.title = SAY("axis_language")}, y);
    for (size_t i = 0; i < G_N_ELEMENTS(SEARCHES); i++) {
        add_dots(draft, panel, SEARCHES[i], cost);
    }
    return panel;
}

/* A search that takes longer than this for each node exceeds the time limit on the judge's hardest board. */
static void add_node_limit(FigureDraft *draft, Panel *panel, const Judge *judge) {
    const double most_node_ns = judge->time_limit_ns / (double)judge->hardest_nodes;
    const Text limit = value_words(&ROUNDED(FORM_TIME, most_node_ns, 2), BARE);
    panel_add_level(panel, "time limit", most_node_ns, SAY("line_node_limit", "limit", limit));
    put_value(draft->values, "nodes", &COUNT(judge->hardest_nodes));
    draft->drawn.limits = true;
}

Figure draw_nodes(FigureDraft *draft) {
    draft->chart.x_column = "language";
    draft->drawn.times = true;
    list_languages(draft);
    const Axis time_axis = {.scale = SCALE_LOG, .form = FORM_TIME, .title = SAY("axis_node")};
    Panel *time = add_nodes_panel(draft, SAY("panel_time"), time_axis, node_time);
    put_text(draft->values, "nodes", NULL);
    if (shown_judge(draft)) {
        add_node_limit(draft, time, shown_judge(draft));
    }
    add_nodes_panel(draft, SAY("panel_memory"),
                    (Axis){.scale = SCALE_FROM_ZERO, .title = SAY("axis_node_bytes")}, node_bytes);
    return draft_finish_chart(draft);
}
