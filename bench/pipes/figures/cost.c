/* The figures of what one cell of a table, or one node of a search, costs a built-in solver: `cost` and
 * `gap`. */
#include "bench/base/template.h"
#include "bench/pipes/figures/figures.h"
#include "bench/report/figures/curves.h"
#include "bench/report/figures/panel_series.h"

/* The N at which the memory reaches that many bytes, between the two measured sizes around it. NaN if none.
 */
static double size_that_fills(const Series *memory, double bytes) {
    for (guint i = 1; i < memory->points->len; i++) {
        const Point *below = &AT(Point, memory->points, i - 1);
        const Point *above = below + 1;
        if (below->value.value <= bytes && bytes < above->value.value) {
            const double fraction =
                log(bytes / below->value.value) / log(above->value.value / below->value.value);
            return (double)below->n * pow((double)above->n / (double)below->n, fraction);
        }
    }
    return NAN;
}

/* `result` is that of the first curve. Adds a vertical line wherever its table outgrows one of the machine's
 * caches. */
static void add_cache_lines(FigureDraft *draft, Panel *panel, const FamilyResult *result) {
    const Machine *machine = &draft->run->machine;
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    const Span shown = x_span_of(ITEMS(const Curve, panel->curves));
    for (size_t level = 0; level < G_N_ELEMENTS(caches); level++) {
        const double n = size_that_fills(&result->of[MEASURE_MEMORY], (double)caches[level]);
        if (n > shown.first && n < shown.last) {
            panel_add_limit(panel, LINE_VERTICAL, n, text_format("L%zu", level + 1));
            put_text(draft->values, "cached", solution_label(draft, result->solution));
        }
    }
}

static Estimate cost_of_cell(const Point *point) {
    const double cells = pow((double)point->n, 2);
    const Estimate total = point->value;
    return (Estimate){.value = total.value / cells, .low = total.low / cells, .high = total.high / cells};
}

static void add_cost_panel(FigureDraft *draft, const PanelSeries *series, Text title, Axis y,
                           MeasureId measure) {
    const bool per_cell = series->kind == SOLUTION_TABLE;
    Panel *panel = add_series_panel(draft, series, SCALE_SIZE, y);
    panel->title = title;
    const Quantity cost = {.measure = measure, .value = per_cell ? cost_of_cell : cost_of};
    FOR_EACH_RESULT(result, series) {
        add_measured(draft, panel, *result, cost);
    }
    if (per_cell && measure == MEASURE_TIME) {
        add_cache_lines(draft, panel, series->results[0]);
    }
}

static void add_time_cost_panel(FigureDraft *draft, const PanelSeries *series) {
    const Axis y = {.scale = SCALE_LOG,
                    .form = FORM_TIME,
                    .title = series->kind == SOLUTION_TABLE ? SAY("axis_cell") : SAY("axis_node")};
    add_cost_panel(draft, series, series->title, y, MEASURE_TIME);
}

static bool is_built_in(const FigureDraft *draft G_GNUC_UNUSED, const FamilyResult *result) {
    return !is_process(result->solution);
}

Figure draw_cost(FigureDraft *draft) {
    put_text(draft->values, "cached", NULL);
    return draw_panels(draft, (Grouping){.accepts = is_built_in, .add_panel = add_time_cost_panel});
}

static bool is_counted_table(const FigureDraft *draft, const FamilyResult *result) {
    const bool on_shown_board = draft->request->boards || text_equal(result->board, first_board(draft->run));
    return on_shown_board && result->solution->kind == SOLUTION_TABLE &&
           has_wanted_point(draft, &result->of[MEASURE_INSTRUCTIONS]);
}

static void add_gap_panels(FigureDraft *draft, const PanelSeries *series) {
    static const struct {
        MeasureId measure;
        const char *title, *y_title;
        Scale scale;
        Form form;
    } PANELS[TRIPLE] = {
        {MEASURE_INSTRUCTIONS, "panel_instructions", "axis_instructions", SCALE_LOG, FORM_NUMBER},
        {MEASURE_CACHE_MISSES, "panel_misses", "axis_misses", SCALE_FROM_ZERO, FORM_NUMBER},
        {MEASURE_TIME, "panel_time", "axis_cell", SCALE_LOG, FORM_TIME}};
    const bool several_boards = draft->request->boards && draft->request->boards->len > 1;
    const Text board = board_label(draft, series->board);
    for (size_t i = 0; i < TRIPLE; i++) {
        Text title = SAY(PANELS[i].title);
        if (several_boards) {
            title = SAY("panel_title", "board", board, "group", title, "part", NULL);
        }
        const Axis y = {.scale = PANELS[i].scale, .form = PANELS[i].form, .title = SAY(PANELS[i].y_title)};
        add_cost_panel(draft, series, title, y, PANELS[i].measure);
    }
}

Figure draw_gap(FigureDraft *draft) {
    put_text(draft->values, "cached", NULL);
    draft->chart.in_triples = true;
    return draw_panels(draft, (Grouping){.accepts = is_counted_table, .add_panel = add_gap_panels});
}
