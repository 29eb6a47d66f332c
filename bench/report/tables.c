#include "bench/report/tables.h"

#include "bench/report/caveats.h"
#include "bench/report/findings/cited.h"
#include "bench/report/findings/ratios.h"
#include "bench/report/macros.h"
#include "bench/report/phrases.h"

/* That much fits on a page. */
enum { MOST_COLUMNS = 4, MOST_ROWS = 40 };

/* A table by size has the sizes down its side, and a column for each solution. */
typedef enum { CELLS_OF_TIMES, CELLS_OF_RATIOS } Cells;
static const char *const CELL_NAMES[] = {[CELLS_OF_TIMES] = "times", [CELLS_OF_RATIOS] = "ratios"};

/* In LaTeX a table stands alone, without the report's warnings. */
static void put_latex_table(json_t *values, const Findings *findings, Text macro_words, const Table *table) {
    const Analysis *analysis = findings->analysis;
    json_t *item = put_item(values, "latex_tables");
    put_text(item, "caption",
             text_format("%s%s%s%s", table->caption, analysis->partial ? " " : "",
                         analysis->partial ? SAY("partial_table") : "",
                         caveat_sentences(findings->subject, analysis, 0, true)));
    put_text(item, "macro", macro_name(macro_words));
    put_text(item, "tabular", table_for_latex(table));
}

/* Returns null if the point is null or has nothing for such a table. */
static Text cell_of(const Point *point, Cells cells) {
    if (!point) {
        return NULL;
    }
    if (cells == CELLS_OF_TIMES && !is_measured(point)) {
        return SAY(failure_code(point));
    }
    const Value value =
        cells == CELLS_OF_TIMES ? cited(FORM_TIME, point->value) : cited(FORM_NUMBER, point->ratio);
    return value_words(&value, IN_TABLE);
}

/* The last size that has a number in that column, or 0. */
static int64_t last_n_of(const FamilyResult *result, Cells cells) {
    const Point *last =
        cells == CELLS_OF_TIMES ? largest_cited(times_of(result), INT64_MAX) : largest_compared(result);
    return last ? last->n : 0;
}

/* The solutions of one table, which is one of the parts that those of a family are split into. */
typedef struct {
    Cells cells;
    const FamilyResult *const *columns;
    size_t count;
    size_t part, parts;
} Sheet;

/* Of int64_t: each size at which a solution has a number, and the first at which it failed. */
static GArray *sizes_of(const Sheet *sheet) {
    GArray *sizes = ARRAY_OF(int64_t);
    for (size_t i = 0; i < sheet->count; i++) {
        const Series *times = times_of(sheet->columns[i]);
        FOR_EACH (const Point, point, times->points) {
            const bool stopped = point == largest_measured(times) + 1 && point->status != STATUS_SKIPPED;
            if ((is_measured(point) || stopped) && cell_of(point, sheet->cells) &&
                !has_int64(sizes, point->n)) {
                PUSH(int64_t, sizes, point->n);
            }
        }
    }
    g_array_sort(sizes, compare_int64);
    return sizes;
}

static bool ends_a_column(const Sheet *sheet, int64_t n) {
    for (size_t i = 0; i < sheet->count; i++) {
        if (last_n_of(sheet->columns[i], sheet->cells) == n) {
            return true;
        }
    }
    return false;
}

static Text caption_of(const Sheet *sheet, const Findings *findings, const GArray *sizes) {
    const FamilyResult *first = sheet->columns[0];
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (size_t i = 0; i < sheet->count; i++) {
        PUSH(Text, names, sheet->columns[i]->solution->name);
    }
    const Text caption =
        SAY(text_format("caption_%s", CELL_NAMES[sheet->cells]), "board",
            value_words(&BOARD(first->board), IN_SENTENCE), "rival",
            sheet->cells == CELLS_OF_RATIOS ? first->denominator->name : NULL, "is_process",
            text_flag(is_process(first->solution)), "thinned", text_flag(sizes->len > MOST_ROWS), "part",
            sheet->parts > 1 ? text_format("%zu", sheet->part + 1) : NULL, "parts",
            text_format("%zu", sheet->parts), "solvers", text_join(names, ", "));
    return text_format("%s%s", caption,
                       caveat_sentences(findings->subject, findings->analysis, LAST(int64_t, sizes), false));
}

static Table table_by_size(const Findings *findings, const Sheet *sheet) {
    g_autoptr(GArray) sizes = sizes_of(sheet);
    g_autofree char *alignment = g_strnfill(sheet->count + 1, 'r');
    Table table = table_new(text_of(alignment));
    table.caption = caption_of(sheet, findings, sizes);
    TABLE_ADD(&table, "N");
    for (size_t i = 0; i < sheet->count; i++) {
        const Text name = sheet->columns[i]->solution->name;
        TABLE_ADD(&table,
                  sheet->columns[i]->fault.fails_main_judge ? SAY("marked_wrong", "solver", name) : name);
    }
    const guint step = (sizes->len + MOST_ROWS - 1) / MOST_ROWS;
    for (guint row = 0; row < sizes->len; row++) {
        const int64_t n = AT(int64_t, sizes, row);
        if (row % step != 0 && !ends_a_column(sheet, n)) {
            continue;
        }
        TABLE_ADD(&table, value_words(&SIZE(n), BARE));
        for (size_t i = 0; i < sheet->count; i++) {
            const Text cell = cell_of(point_at(times_of(sheet->columns[i]), n), sheet->cells);
            TABLE_ADD(&table, cell ? cell : "");
        }
    }
    return table;
}

static int by_class(const void *one, const void *other) {
    return compare_classes(&(*(const FamilyResult *const *)one)->complexity,
                           &(*(const FamilyResult *const *)other)->complexity);
}

/* Many solutions are split over several tables, with those of one class side by side. Programs never share a
 * table with built-in solvers, since they are timed in another way. */
static void put_tables_by_size(json_t *values, const Findings *findings, Text board, Cells cells) {
    static const bool OF_PROCESSES[] = {false, true};
    const Analysis *analysis = findings->analysis;
    const Text stem = text_format("table %s %s", CELL_NAMES[cells], distinct_name(analysis->boards, board));
    int32_t number = 0;
    FOR_EACH_OF (const bool, of_processes, OF_PROCESSES, G_N_ELEMENTS(OF_PROCESSES)) {
        g_autoptr(GPtrArray) columns = g_ptr_array_new();
        FOR_EACH (const FamilyResult, result, analysis->results) {
            const bool belongs =
                text_equal(result->board, board) && is_process(result->solution) == *of_processes;
            if (belongs && is_studied(analysis->run, result) && last_n_of(result, cells) > 0) {
                g_ptr_array_add(columns, (void *)result);
            }
        }
        g_ptr_array_sort(columns, by_class);
        const size_t parts = (columns->len + MOST_COLUMNS - 1) / MOST_COLUMNS;
        for (size_t part = 0; part < parts; part++) {
            const size_t first = columns->len * part / parts;
            const Sheet sheet = {.cells = cells,
                                 .columns = (const FamilyResult *const *)columns->pdata + first,
                                 .count = columns->len * (part + 1) / parts - first,
                                 .part = part,
                                 .parts = parts};
            g_auto(Table) table = table_by_size(findings, &sheet);
            number++;
            put_latex_table(values, findings, number > 1 ? text_format("%s part %d", stem, number) : stem,
                            &table);
        }
    }
}

void put_tables(json_t *values, const Findings *findings) {
    const Analysis *analysis = findings->analysis;
    put_list(values, "latex_tables");
    for (const char *const *block = findings->subject->tables; *block; block++) {
        g_auto(Table) table = table_from(*block, values);
        put_list(values, *block);
        if (table_has_rows(&table)) {
            json_t *item = put_item(values, *block);
            put_text(item, "caption", table.caption);
            put_text(item, "markdown", table_for_markdown(&table));
            put_latex_table(values, findings, *block, &table);
        }
    }
    FOR_EACH (const Text, board, analysis->boards) {
        put_tables_by_size(values, findings, *board, CELLS_OF_TIMES);
        put_tables_by_size(values, findings, *board, CELLS_OF_RATIOS);
    }
}
