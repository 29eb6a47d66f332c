#include "bench/report/figures/panel_series.h"

#include "bench/base/template.h"

typedef const FamilyResult *ResultPointer;

/* Whether the result is drawn when the request names no boards. */
static bool is_shown_by_default(const Run *run, const FamilyResult *result) {
    if (!is_studied(run, result)) {
        return false;
    }
    /* A user's own board has one size and so no curve. It is drawn only if the run has nothing else. */
    if (board_is_custom(result->board) && !board_is_custom(first_board(run))) {
        return false;
    }
    /* A program that got no further than the smallest size shows only its start-up, and once is enough. */
    const bool only_start_up =
        is_process(result->solution) && largest_measured(times_of(result))->n <= run->problem.min_n;
    return !only_start_up || text_equal(result->board, first_board(run));
}

static bool is_shown(const FigureDraft *draft, const Grouping *grouping, const FamilyResult *result) {
    if (!wants_solution(draft, result->solution) || !has_wanted_point(draft, times_of(result))) {
        return false;
    }
    if (!draft->request->boards && !is_shown_by_default(draft->run, result)) {
        return false;
    }
    return !grouping->accepts || grouping->accepts(draft, result);
}

/* Of ResultPointer. */
static GArray *shown_results(const FigureDraft *draft, const Grouping *grouping, Text board,
                             SolutionKind kind) {
    GArray *results = ARRAY_OF(ResultPointer);
    FOR_EACH (const FamilyResult, result, draft->analysis->results) {
        if (text_equal(result->board, board) && result->solution->kind == kind &&
            is_shown(draft, grouping, result)) {
            PUSH(ResultPointer, results, result);
        }
    }
    return results;
}

/* Spreads the results evenly over as few panels as hold them. Each panel starts as a copy of `start`, which
 * may hold results for comparison. `group` says in the titles what the results have in common, and may be
 * null. */
static void spread_over_panels(const FigureDraft *draft, GArray *panels, const GArray *results, Text group,
                               PanelSeries start) {
    const guint room = MOST_CURVES - (guint)start.count;
    const guint parts = (results->len + room - 1) / room;
    for (guint part = 0; part < parts; part++) {
        const FamilyResult *first = AT(ResultPointer, results, 0);
        PanelSeries series = start;
        series.board = first->board;
        series.kind = first->solution->kind;
        series.title = SAY("panel_title", "board", board_label(draft, first->board), "group", group, "part",
                           parts > 1 ? text_format("%u/%u", part + 1, parts) : NULL);
        for (guint i = results->len * part / parts; i < results->len * (part + 1) / parts; i++) {
            series.results[series.count++] = AT(ResultPointer, results, i);
        }
        PUSH(PanelSeries, panels, series);
    }
}

/* Null for a program that is no example. */
static Text example_dialect(const FamilyResult *result) {
    return is_example(result->solution) ? result->solution->dialect : NULL;
}

/* If the programs need several panels, the examples among them get one for each language. */
static void group_programs(const FigureDraft *draft, GArray *panels, const GArray *programs, Text group) {
    if (programs->len <= MOST_CURVES) {
        spread_over_panels(draft, panels, programs, group, (PanelSeries){0});
        return;
    }
    g_autoptr(GArray) dialects = ARRAY_OF(Text);
    FOR_EACH (const ResultPointer, result, programs) {
        if (example_dialect(*result)) {
            text_add_once(dialects, example_dialect(*result));
        }
    }
    PUSH(Text, dialects, NULL);
    FOR_EACH (const Text, dialect, dialects) {
        g_autoptr(GArray) results = ARRAY_OF(ResultPointer);
        FOR_EACH (const ResultPointer, result, programs) {
            if (text_equal(example_dialect(*result), *dialect)) {
                PUSH(ResultPointer, results, *result);
            }
        }
        spread_over_panels(draft, panels, results, *dialect ? *dialect : SAY("group_programs"),
                           (PanelSeries){0});
    }
}

static void group_board(const FigureDraft *draft, const Grouping *grouping, Text board, GArray *panels) {
    g_autoptr(GArray) programs = shown_results(draft, grouping, board, SOLUTION_PROGRAM);
    g_autoptr(GArray) tables = shown_results(draft, grouping, board, SOLUTION_TABLE);
    g_autoptr(GArray) searches = shown_results(draft, grouping, board, SOLUTION_SEARCH);
    /* A title says "programs" or "built-in solvers" only to tell the two apart. */
    group_programs(draft, panels, programs, tables->len + searches->len > 0 ? SAY("group_programs") : NULL);
    const Text sole_group = programs->len > 0 ? SAY("group_solvers") : NULL;
    if (grouping->mix_kinds && tables->len + searches->len <= MOST_CURVES) {
        g_array_append_vals(tables, searches->data, searches->len);
        spread_over_panels(draft, panels, tables, sole_group, (PanelSeries){0});
        return;
    }
    PanelSeries for_comparison = {0};
    for (guint i = 0; i < MIN(tables->len, grouping->tables_beside_searches); i++) {
        for_comparison.results[for_comparison.count++] = AT(ResultPointer, tables, i);
    }
    if (grouping->omit_table_panels && searches->len > 0 && !draft->request->solutions) {
        spread_over_panels(draft, panels, searches, sole_group, for_comparison);
    } else {
        spread_over_panels(draft, panels, tables, SAY("group_tables"), (PanelSeries){0});
        spread_over_panels(draft, panels, searches, SAY("group_searches"), for_comparison);
    }
}

Panel *add_series_panel(FigureDraft *draft, const PanelSeries *series, Scale x_scale, Axis y) {
    Panel *panel = chart_add_panel(
        &draft->chart, series->title,
        (Axis){.scale = x_scale,
               .title = SAY("axis_size", "size_called_n", size_called_n(&draft->run->problem.sizes))},
        y);
    panel->family = series->board;
    return panel;
}

/* Programs come first, because they are the user's own. */
static int compare_panels(const void *a, const void *b) {
    static const int32_t RANKS[] = {[SOLUTION_PROGRAM] = 0, [SOLUTION_TABLE] = 1, [SOLUTION_SEARCH] = 2};
    return COMPARE(RANKS[((const PanelSeries *)a)->kind], RANKS[((const PanelSeries *)b)->kind]);
}

Figure draw_panels(FigureDraft *draft, Grouping grouping) {
    const int32_t panels_each = draft->chart.in_triples ? TRIPLE : 1;
    const guint room = (guint)MAX(1, MEDIA[draft->request->medium].most_panels / panels_each);
    const GArray *boards = draft->request->boards ? draft->request->boards : draft->analysis->boards;
    g_autoptr(GArray) panels = ARRAY_OF(PanelSeries);
    FOR_EACH (const Text, board, boards) {
        const guint before = panels->len;
        group_board(draft, &grouping, *board, panels);
        if (panels->len > room) {
            /* A family is shown whole or not at all, unless it is the first. */
            const guint kept = before > 0 ? before : room;
            draft->panels_left_out += (int32_t)(panels->len - kept) * panels_each;
            g_array_set_size(panels, kept);
        }
    }
    g_array_sort(panels, compare_panels);
    FOR_EACH (const PanelSeries, series, panels) {
        grouping.add_panel(draft, series);
    }
    return draft_finish_chart(draft);
}
