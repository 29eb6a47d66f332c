#include "bench/report/tables.h"

#include "bench/report/macros.h"
#include "bench/report/phrases.h"

enum { SOLUTIONS_PER_TABLE = 4, ALL_SIZES_UP_TO = 12 };

/* A table by size has the sizes down its side, and a column for each solution. */
typedef enum { CELLS_OF_TIMES, CELLS_OF_RATIOS } Cells;
static const char *const CELL_NAMES[] = {[CELLS_OF_TIMES] = "times", [CELLS_OF_RATIOS] = "ratios"};

static void put_table(json_t *values, Text section, Text macro_words, const Table *table) {
    put_list(values, section);
    if (table_has_rows(table)) {
        json_t *item = put_item(values, section);
        put_text(item, "caption", table->caption);
        put_text(item, "markdown", table_for_markdown(table));
        put_text(item, "macro", macro_name(macro_words));
        put_text(item, "tabular", table_for_latex(table));
        json_object_update(put_item(values, "latex_tables"), item);
    }
}

/* Returns null if the point is null or has nothing for such a table. */
static Text cell_of(const Point *point, Cells cells) {
    if (!point) {
        return NULL;
    }
    if (cells == CELLS_OF_RATIOS) {
        return value_words(&SAMPLED(FORM_NUMBER, point->ratio), IN_TABLE);
    }
    return is_measured(point) ? value_words(&SAMPLED(FORM_TIME, point->value), IN_TABLE)
                              : SAY(failure_code(point));
}

static const Point *largest_with(const Series *series, Cells cells) {
    return cells == CELLS_OF_RATIOS ? largest_paired(series) : largest_measured(series);
}

/* Among many sizes, these are shown: the small multiples of 4, and the powers of 4 beyond them. */
static bool is_landmark(int64_t n) {
    if (n <= 16) {
        return n % 4 == 0;
    }
    while (n % 4 == 0) {
        n /= 4;
    }
    return n == 1;
}

/* Adds all sizes if they are few. Otherwise it adds the landmarks, the largest, and the one that stopped the
 * solution. */
static void add_sizes(GArray *sizes, const Series *series, Cells cells) {
    const Point *largest = largest_with(series, cells);
    FOR_EACH (const Point, point, series->points) {
        const bool is_wanted =
            series->points->len <= ALL_SIZES_UP_TO || point == largest || is_landmark(point->n);
        const bool stopped = point == largest + 1 && point->status != STATUS_SKIPPED;
        const bool is_shown = (is_wanted && is_measured(point)) || stopped;
        if (is_shown && cell_of(point, cells) && !has_int32(sizes, (int32_t)point->n)) {
            PUSH(int32_t, sizes, (int32_t)point->n);
        }
    }
    g_array_sort(sizes, compare_int32);
}

static bool omits_a_size(const GArray *sizes, const FamilyResult *const *columns, size_t count) {
    for (size_t i = 0; i < count; i++) {
        FOR_EACH (const Point, point, times_of(columns[i])->points) {
            if (is_measured(point) && !has_int32(sizes, (int32_t)point->n)) {
                return true;
            }
        }
    }
    return false;
}

static Table table_by_size(const FamilyResult *const *columns, size_t count, Cells cells) {
    g_autoptr(GArray) sizes = ARRAY_OF(int32_t);
    g_autofree char *alignment = g_strnfill(count + 1, 'r');
    Table table = table_new(text_of(alignment));
    TABLE_ADD(&table, "N");
    for (size_t i = 0; i < count; i++) {
        const Text name = columns[i]->solution->name;
        TABLE_ADD(&table, columns[i]->fault.fails_main_judge ? SAY("marked_wrong", "solver", name) : name);
        add_sizes(sizes, times_of(columns[i]), cells);
    }
    table.caption = SAY(text_format("caption_%s", CELL_NAMES[cells]), "board",
                        value_words(&BOARD(columns[0]->board), IN_SENTENCE), "rival",
                        cells == CELLS_OF_RATIOS ? columns[0]->denominator->name : NULL, "is_process",
                        text_flag(is_process(columns[0]->solution)), "thinned",
                        text_flag(omits_a_size(sizes, columns, count)));
    FOR_EACH (const int32_t, n, sizes) {
        TABLE_ADD(&table, value_words(&SIZE(*n), BARE));
        for (size_t i = 0; i < count; i++) {
            const Text cell = cell_of(point_at(times_of(columns[i]), *n), cells);
            TABLE_ADD(&table, cell ? cell : "");
        }
    }
    return table;
}

/* Many solutions are split over several tables. Programs never share one with built-in solvers, since they
 * are timed in another way. */
static void put_tables_by_size(json_t *values, const Analysis *analysis, Text board, Cells cells) {
    static const bool OF_PROCESSES[] = {false, true};
    const Text section = text_format("table_%s", CELL_NAMES[cells]);
    put_list(values, section);
    int32_t number = 0;
    FOR_EACH_OF (const bool, of_processes, OF_PROCESSES, G_N_ELEMENTS(OF_PROCESSES)) {
        const FamilyResult *columns[MAX_SOLUTIONS];
        size_t count = 0;
        FOR_EACH (const FamilyResult, result, analysis->results) {
            const bool belongs = result->board == board && is_process(result->solution) == *of_processes;
            if (belongs && is_studied(analysis->run, result) && largest_with(times_of(result), cells)) {
                columns[count++] = result;
            }
        }
        const size_t parts = (count + SOLUTIONS_PER_TABLE - 1) / SOLUTIONS_PER_TABLE;
        for (size_t part = 0; part < parts; part++) {
            const size_t first = count * part / parts;
            const size_t end = count * (part + 1) / parts;
            g_auto(Table) table = table_by_size(columns + first, end - first, cells);
            number++;
            const Text suffix = number > 1 ? text_format(" part %d", number) : "";
            put_table(values, section,
                      text_format("%s %s%s", section, distinct_name(analysis->boards, board), suffix),
                      &table);
        }
    }
}

void put_tables(json_t *values, const Findings *findings) {
    const Analysis *analysis = findings->analysis;
    put_list(values, "latex_tables");
    for (const char *const *block = findings->subject->tables; *block; block++) {
        g_auto(Table) table = table_from(*block, values);
        put_table(values, *block, *block, &table);
    }
    FOR_EACH (const Text, board, analysis->boards) {
        put_tables_by_size(values, analysis, *board, CELLS_OF_TIMES);
        put_tables_by_size(values, analysis, *board, CELLS_OF_RATIOS);
    }
}
