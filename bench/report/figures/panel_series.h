/* Decides which results are drawn together in one panel. */
#pragma once

#include "bench/report/figures/draft.h"

/* More curves than this in one panel cannot be told apart. */
enum { MOST_CURVES = 6 };

/* The results of one panel. They are on the same family of inputs. They are all of programs or all of
 * built-in solvers, because the time of a whole process must not be set beside that of a function call. */
typedef struct {
    Text board, title;
    SolutionKind kind; /* Of those that the panel is about. Others may have joined them for comparison. */
    const FamilyResult *results[MOST_CURVES];
    size_t count;
} PanelSeries;

#define FOR_EACH_RESULT(result, series)                                                                      \
    FOR_EACH_OF (const FamilyResult *const, result, (series)->results, (series)->count)

typedef struct {
    /* Whether the figure can show that result. Null accepts all. */
    bool (*accepts)(const FigureDraft *draft, const FamilyResult *result);
    /* Table solvers and searches share a panel if they fit into one. */
    bool mix_kinds;
    /* Where they do not share one, so many table solvers join each panel of searches for comparison. */
    guint tables_beside_searches;
    /* The table solvers then get no panel of their own, unless the request names solutions. */
    bool omit_table_panels;
    void (*add_panel)(FigureDraft *draft, const PanelSeries *series);
} Grouping;

/* Adds an empty panel for the series, whose x axis is N. */
Panel *add_series_panel(FigureDraft *draft, const PanelSeries *series, Scale x_scale, Axis y);

/* Groups the results that the request wants, calls `add_panel` for each group, and finishes the chart. */
Figure draw_panels(FigureDraft *draft, Grouping grouping);

/* One of the programs of `--preset languages`, and not the reference solution that a run adds. */
static inline bool is_example(const Solution *solution) {
    return solution->example && !solution->reference;
}
