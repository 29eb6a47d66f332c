#include "bench/measure/counters/sweep_groups.h"

#include <string.h>

/* A called group is kept by itself if it runs this share of the instructions that grow on some sweep. */
#define LEAST_KEPT_SHARE 0.001

static void clear_element(void *sweep) {
    g_array_unref(((SweepTallies *)sweep)->tallies);
}

GArray *sweep_tallies_new(void) {
    GArray *sweeps = ARRAY_OF(SweepTallies);
    g_array_set_clear_func(sweeps, clear_element);
    return sweeps;
}

static void add_locations(GArray *all_series, const GArray *sweeps, SiteList list) {
    FOR_EACH (const SweepTallies, sweep, sweeps) {
        FOR_EACH (const Tally, tally, sweep->tallies) {
            add_unseen_sites(all_series, sites_in(tally, list));
        }
    }
}

void add_sites_of_sweeps(GArray *all_series, const GArray *sweeps) {
    add_locations(all_series, sweeps, LIST_SITES);
}

/* A group over all sweeps. Its executions are those of each sweep's sizes, one sweep after the other. */
typedef struct {
    GroupKind kind;
    int32_t line;
    int64_t width;
    double *executions;
} Row;

typedef struct {
    const GArray *sweeps;
    size_t column_count;
    GPtrArray *memory; /* It owns the executions of the rows. */
} Matrix;

static Row row_new(const Matrix *matrix, GroupKind kind, int32_t line, int64_t width) {
    double *executions = g_new0(double, matrix->column_count);
    g_ptr_array_add(matrix->memory, executions);
    return (Row){.kind = kind, .line = line, .width = width, .executions = executions};
}

/* Of Row: one for each of the series. */
static GArray *rows_of(const Matrix *matrix, const GArray *all_series, SiteList list) {
    GArray *rows = ARRAY_OF(Row);
    FOR_EACH (const SiteSeries, series, all_series) {
        PUSH(Row, rows, row_new(matrix, series->group.kind, series->group.line, series->group.width));
    }
    size_t column = 0;
    FOR_EACH (const SweepTallies, sweep, matrix->sweeps) {
        FOR_EACH (const Tally, tally, sweep->tallies) {
            FOR_EACH (const Site, site, sites_in(tally, list)) {
                const ptrdiff_t place = series_at(all_series, site->location) - ITEMS(SiteSeries, all_series);
                AT(Row, rows, place).executions[column] += (double)site->executions / tally->inputs;
            }
            column++;
        }
    }
    return rows;
}

static int compare_rows(const void *untyped_a, const void *untyped_b, void *matrix) {
    const Row *a = untyped_a;
    const Row *b = untyped_b;
    int order = a->line != b->line ? COMPARE(a->line, b->line) : COMPARE(a->kind, b->kind);
    for (size_t column = ((const Matrix *)matrix)->column_count; order == 0 && column > 0; column--) {
        order = COMPARE(b->executions[column - 1], a->executions[column - 1]);
    }
    return order;
}

/* Of Row, in the order of their lines. */
static GArray *equal_rows_joined(Matrix *matrix, GArray *singles) {
    g_array_sort_with_data(singles, compare_rows, matrix);
    GArray *rows = ARRAY_OF(Row);
    FOR_EACH (const Row, single, singles) {
        if (rows->len > 0 && compare_rows(&LAST(Row, rows), single, matrix) == 0) {
            LAST(Row, rows).width += single->width;
        } else {
            PUSH(Row, rows, *single);
        }
    }
    return rows;
}

static bool is_constant(const Matrix *matrix, const Row *row) {
    for (size_t column = 1; column < matrix->column_count; column++) {
        if (row->executions[column] != row->executions[0]) {
            return false;
        }
    }
    return true;
}

static bool is_notable(const Matrix *matrix, const Row *row) {
    size_t first = 0;
    FOR_EACH (const SweepTallies, sweep, matrix->sweeps) {
        const size_t last = first + sweep->tallies->len - 1;
        const double growth =
            (double)(LAST(Tally, sweep->tallies).instructions - AT(Tally, sweep->tallies, 0).instructions);
        const double rise = (double)row->width * (row->executions[last] - row->executions[first]);
        if (growth > 0 && rise > LEAST_KEPT_SHARE * growth) {
            return true;
        }
        first = last + 1;
    }
    return false;
}

/* Adds the row's instructions to the sum of that kind which its line has in `sums`. */
static void add_to_sum(const Matrix *matrix, GArray *sums, GroupKind kind, const Row *row) {
    if (sums->len == 0 || LAST(Row, sums).line != row->line) {
        PUSH(Row, sums, row_new(matrix, kind, row->line, 1));
    }
    for (size_t column = 0; column < matrix->column_count; column++) {
        LAST(Row, sums).executions[column] += (double)row->width * row->executions[column];
    }
}

/* Of Row. As on a curve, a line's constant called groups become one, and so do its small ones. */
static GArray *groups_of(Matrix *matrix, const GArray *all_series) {
    g_autoptr(GArray) singles = rows_of(matrix, all_series, LIST_SITES);
    g_autoptr(GArray) joined = equal_rows_joined(matrix, singles);
    g_autoptr(GArray) constants = ARRAY_OF(Row);
    g_autoptr(GArray) rests = ARRAY_OF(Row);
    GArray *groups = ARRAY_OF(Row);
    FOR_EACH (const Row, row, joined) {
        if (row->kind == GROUP_CALLED && is_constant(matrix, row)) {
            add_to_sum(matrix, constants, GROUP_CALLED, row);
        } else if (row->kind == GROUP_CALLED && !is_notable(matrix, row)) {
            add_to_sum(matrix, rests, GROUP_REST, row);
        } else {
            PUSH(Row, groups, *row);
        }
    }
    g_array_append_vals(groups, constants->data, constants->len);
    return g_array_append_vals(groups, rests->data, rests->len);
}

static GArray *lines_of(const Matrix *matrix, SiteList list) {
    g_autoptr(GArray) lines = ARRAY_OF(SiteSeries);
    add_locations(lines, matrix->sweeps, list);
    return rows_of(matrix, lines, list);
}

static void add_columns(GArray *groups, const GArray *rows, size_t first, size_t count) {
    FOR_EACH (const Row, row, rows) {
        Group group = {.kind = row->kind, .line = row->line, .width = row->width};
        memcpy(group.executions, row->executions + first, count * sizeof(double));
        PUSH(Group, groups, group);
    }
}

void profile_add_sweeps(Profile *profile, const GArray *sweeps, const GArray *all_series) {
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    Matrix matrix = {.sweeps = sweeps, .memory = memory};
    FOR_EACH (const SweepTallies, sweep, sweeps) {
        matrix.column_count += sweep->tallies->len;
    }
    g_autoptr(GArray) groups = groups_of(&matrix, all_series);
    g_autoptr(GArray) traced_lines = lines_of(&matrix, LIST_TRACED_LINES);
    g_autoptr(GArray) library_lines = lines_of(&matrix, LIST_LIBRARY_LINES);
    size_t first = 0;
    FOR_EACH (const SweepTallies, sweep, sweeps) {
        Profile counts = profile_new(profile->solver, profile->board, profile->unit);
        profile_add_sizes(&counts, sweep->tallies);
        add_columns(counts.groups, groups, first, counts.sizes->len);
        add_columns(counts.traced_lines, traced_lines, first, counts.sizes->len);
        add_columns(counts.library_lines, library_lines, first, counts.sizes->len);
        first += counts.sizes->len;
        PUSH(Sweep, profile->sweeps, {.plan = sweep->plan, .counts = counts});
    }
}
