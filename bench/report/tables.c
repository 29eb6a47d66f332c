#include "bench/report/tables.h"

#include "bench/report/macros.h"
#include "bench/report/phrases.h"

enum { SOLVERS_PER_TABLE = 4, ALL_SIZES_UP_TO = 12 };
static const int32_t LANDMARK_SIZES[] = {4, 8, 12, 16, 32, 64, 256, 1024};

/* Those with a row for each finding of a topic: their block in the templates, and their LaTeX macro. */
static const char *const LISTS[][2] = {
    {"table_programs", "programs"},    {"table_algorithms", "algorithms"},
    {"table_nodes", "nodes"},          {"table_classes", "classes"},
    {"table_growth", "growth"},        {"table_projections", "projections"},
    {"table_reach", "reach"},          {"table_verdicts", "verdicts"},
    {"table_custom", "custom boards"}, {"table_hardest", "hardest boards"},
    {"table_density", "density"},      {"table_overflow", "overflow"},
    {"table_gains", "gains"},
};

static void put_table(json_t *values, const char *section, const char *macro, const Table *table) {
    if (table_has_rows(table)) {
        json_t *item = put_item(values, section);
        put_text(item, "caption", table->caption);
        put_text(item, "markdown", table_for_markdown(table));
        put_text(item, "macro", macro_name(text_format("table %s", macro)));
        put_text(item, "tabular", table_for_latex(table));
        json_object_update(put_item(values, "latex_tables"), item);
    }
}

/* Null if the point has nothing for such a table. */
static Text cell_of(const Point *point, bool ratios) {
    if (point && !ratios && !is_measured(point)) {
        return SAY(failure_code(point));
    }
    return !point   ? NULL
           : ratios ? value_words(&SAMPLED(FORM_NUMBER, point->ratio), IN_TABLE)
                    : value_words(&SAMPLED(FORM_TIME, point->value), IN_TABLE);
}

/* All sizes if they are few; otherwise the landmarks, each solver's largest, and the one that stopped it. */
static void add_sizes(GArray *sizes, const Series *series, bool ratios) {
    const Point *largest = ratios ? largest_paired(series) : largest_measured(series);
    FOR_EACH (const Point, point, series->points) {
        const bool landmark =
            series->points->len <= ALL_SIZES_UP_TO || point == largest ||
            bsearch(&point->n, LANDMARK_SIZES, G_N_ELEMENTS(LANDMARK_SIZES), sizeof(int32_t), compare_int32);
        const bool stopped = point == largest + 1 && point->status != STATUS_SKIPPED;
        PUSH_IF(((landmark && is_measured(point)) || stopped) && cell_of(point, ratios) &&
                    !has_int32(sizes, point->n),
                int32_t, sizes, point->n);
    }
    g_array_sort(sizes, compare_int32);
}

/* Sizes down, solvers across. */
static Table table_by_size(const FamilyResult *const *columns, size_t count, bool ratios) {
    g_autoptr(GArray) sizes = ARRAY_OF(int32_t);
    g_autofree char *alignment = g_strnfill(count + 1, 'r');
    Table table = table_new(text_of(alignment));
    table.caption = SAY(ratios ? "caption_ratios" : "caption_times", "board",
                        value_words(&BOARD(columns[0]->board), IN_SENTENCE), "rival",
                        ratios ? columns[0]->denominator->name : NULL, "is_process",
                        is_process(columns[0]->solution) ? "" : NULL);
    TABLE_ADD(&table, "N");
    for (size_t i = 0; i < count; i++) {
        TABLE_ADD(&table, columns[i]->fault.fails_main_judge
                              ? SAY("marked_wrong", "solver", columns[i]->solution->name)
                              : columns[i]->solution->name);
        add_sizes(sizes, times_of(columns[i]), ratios);
    }
    FOR_EACH (const int32_t, n, sizes) {
        TABLE_ADD(&table, text_format("%d", *n));
        for (size_t i = 0; i < count; i++) {
            const Text cell = cell_of(point_at(times_of(columns[i]), *n), ratios);
            TABLE_ADD(&table, cell ? cell : "");
        }
    }
    return table;
}

/* In several tables if the solvers are many. Processes never share one with warm functions. */
static void put_by_size(json_t *values, const Analysis *analysis, Text board, bool ratios) {
    int32_t number = 0;
    for (int32_t processes = 0; processes <= 1; processes++) {
        const FamilyResult *columns[MAX_SOLUTIONS];
        size_t count = 0;
        FOR_EACH (const FamilyResult, result, analysis->results) {
            if (result->board == board && is_studied(analysis->run, result) &&
                is_process(result->solution) == processes &&
                (ratios ? largest_paired(times_of(result)) : largest_measured(times_of(result)))) {
                columns[count++] = result;
            }
        }
        const size_t parts = (count + SOLVERS_PER_TABLE - 1) / SOLVERS_PER_TABLE;
        for (size_t part = 0; part < parts; part++) {
            const size_t first = count * part / parts;
            g_auto(Table) table = table_by_size(columns + first, count * (part + 1) / parts - first, ratios);
            const Text suffix = ++number > 1 ? text_format(" part %d", number) : "";
            put_table(values, ratios ? "table_ratios" : "table_times",
                      text_format("%s %s%s", ratios ? "ratios" : "times", board, suffix), &table);
        }
    }
}

void put_tables(json_t *values, const Analysis *analysis) {
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        g_auto(Table) table = table_from(LISTS[i][0], values);
        put_table(values, LISTS[i][0], LISTS[i][1], &table);
    }
    FOR_EACH (const Text, board, analysis->boards) {
        put_by_size(values, analysis, *board, false);
        put_by_size(values, analysis, *board, true);
    }
}
