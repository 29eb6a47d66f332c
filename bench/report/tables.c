#include "bench/report/tables.h"

#include "bench/analyze/contests.h"
#include "bench/analyze/density.h"
#include "bench/analyze/projection.h"
#include "bench/boards/family.h"
#include "bench/report/phrases.h"

#include <string.h>

enum { SOLVERS_PER_TABLE = 4, ALL_SIZES_UP_TO = 12 };
static const int32_t LANDMARK_SIZES[] = {4, 8, 12, 16, 32, 64, 256, 1024};

static Text growth_cell(const FitRow *fit) {
    if (fit->model == MODEL_INCONCLUSIVE) {
        return MODEL_NAMES[fit->model];
    }
    return text_format("%s %s", fit->model == MODEL_POWER ? "exponent" : "factor",
                       brief_estimate(fit_estimate(fit)));
}

static Text range_cell(const FitRow *fit) {
    return fit->model == MODEL_INCONCLUSIVE ? "" : text_format("%d–%d", (int)fit->n_min, (int)fit->n_max);
}

static Table growth_table(const Analysis *analysis) {
    Table table = table_new(
        "growth", "growth",
        "Fitted growth of CPU time: the exponent of a power law, or the factor per step of N of "
        "an exponential, with its 95% interval. Halves is the value over the lower and the upper "
        "half of the range alone. Nodes is the exact factor of the search tree over the same range. "
        "For a search on random boards, the fit is to its exact median nodes.",
        "lllrrr");
    TABLE_ADD(&table, "solver", "board", "growth", "N", "halves", "nodes");
    FOR_EACH (const Series, series, analysis->series) {
        const FitRow *fit = &series->fit;
        if (on_main_board(analysis->run, series)) {
            const int32_t digits = MAX(deserved_digits(fit_estimate(fit)), 2);
            TABLE_ADD(&table, fit->solver, fit->board, growth_cell(fit), range_cell(fit));
            TABLE_ADD(&table,
                      isnan(fit->lower_half) ? ""
                                             : text_format("%s, %s", format_number(fit->lower_half, digits),
                                                           format_number(fit->upper_half, digits)),
                      isnan(fit->node_factor) ? "" : format_number(fit->node_factor, 3));
        }
    }
    return table;
}

/* All sizes with something to show if they are few; otherwise the landmarks and each solver's largest. */
static GArray *sizes_to_list(const GPtrArray *columns, Text (*cell)(const Point *)) {
    GArray *sizes = ARRAY_OF(int32_t);
    for (guint i = 0; i < columns->len; i++) {
        const Series *series = columns->pdata[i];
        FOR_EACH_OF (const Point, point, series->points, series->point_count) {
            const bool wanted = series->point_count <= ALL_SIZES_UP_TO || point == largest_measured(series) ||
                                point == largest_paired(series) ||
                                bsearch(&point->row.n, LANDMARK_SIZES, G_N_ELEMENTS(LANDMARK_SIZES),
                                        sizeof(int32_t), compare_int32);
            if (wanted && is_measured(point) && *cell(point) && !has_int32(sizes, point->row.n)) {
                PUSH(int32_t, sizes, point->row.n);
            }
        }
    }
    g_array_sort(sizes, compare_int32);
    return sizes;
}

static Text ratio_cell(const Point *point) {
    return point ? brief_estimate(ratio_of(point)) : "";
}

/* Sizes down, solvers across; in several tables if the solvers are many. */
static void add_by_size(GArray *tables, Text section, Text caption, const GPtrArray *all,
                        Text (*cell)(const Point *)) {
    const guint parts = (all->len + SOLVERS_PER_TABLE - 1) / SOLVERS_PER_TABLE;
    for (guint part = 0; part < parts; part++) {
        const guint first = all->len * part / parts;
        g_autoptr(GPtrArray) columns = g_ptr_array_new();
        g_autoptr(GString) alignment = g_string_new("r");
        const Text board = ((const Series *)all->pdata[first])->board;
        Table table = table_new(
            section,
            text_format("%s %s%s", section, board, part > 0 ? text_format(" part %u", part + 1) : ""),
            caption, NULL);
        TABLE_ADD(&table, "N");
        for (guint i = first; i < all->len * (part + 1) / parts; i++) {
            g_ptr_array_add(columns, all->pdata[i]);
            g_string_append_c(alignment, 'r');
            TABLE_ADD(&table, ((const Series *)all->pdata[i])->solver->name);
        }
        table.alignment = text_of(alignment->str);
        g_autoptr(GArray) sizes = sizes_to_list(columns, cell);
        FOR_EACH (const int32_t, n, sizes) {
            TABLE_ADD(&table, text_format("%d", *n));
            for (guint i = 0; i < columns->len; i++) {
                TABLE_ADD(&table, cell(point_at(columns->pdata[i], *n)));
            }
        }
        PUSH(Table, tables, table);
    }
}

static void add_times_and_ratios(GArray *tables, const Analysis *analysis, Text board) {
    const Text baseline = analysis->run->settings.baseline;
    g_autoptr(GPtrArray) timed = g_ptr_array_new();
    g_autoptr(GPtrArray) paired = g_ptr_array_new();
    const char *aside = "";
    FOR_EACH (Series, series, analysis->series) {
        const Point *largest = largest_measured(series);
        if (series->board != board || !largest) {
            continue;
        }
        g_ptr_array_add(timed, series);
        if (series->solver->name != baseline && largest_paired(series)) {
            g_ptr_array_add(paired, series);
        }
        aside = series->solver->kind == KIND_PROGRAM ? " A program's time includes its start-up." : aside;
    }
    add_by_size(
        tables, "times",
        text_format("Median CPU time per solve on %s boards, with its 95%% interval.%s", board, aside), timed,
        time_or_status);
    add_by_size(
        tables, "ratios",
        text_format(
            "Time as a multiple of %s's on %s boards: the median of paired ratios, with its 95%% interval.%s",
            baseline ? baseline : "", board, aside),
        paired, ratio_cell);
}

static Table projection_table(const Analysis *analysis) {
    Table table =
        table_new("projections", "projections",
                  "Projected, not measured: exact nodes times the measured cost per node, as if memory had "
                  "no limit. On random boards, for the board with the median nodes.",
                  "llrrrr");
    TABLE_ADD(&table, "solver", "board", "N", "nodes", "projected time", "projected memory");
    g_autoptr(GArray) projections = projections_of(analysis);
    FOR_EACH (const Projection, row, projections) {
        if (row->n % 4 == 0) {
            TABLE_ADD(&table, row->solver, row->board, text_format("%d", row->n),
                      format_count((uint64_t)row->work), format_duration(row->projected_ns, 2),
                      isnan(row->projected_bytes) ? ""
                      : row->projected_bytes == 0 ? "stack only"
                                                  : format_bytes(row->projected_bytes, 2));
        }
    }
    return table;
}

static Table reach_table(const Analysis *analysis) {
    Table table =
        table_new("reach", "reach", "The largest N that each solver manages in 1 s, and in 512 MiB.", "llll");
    TABLE_ADD(&table, "solver", "board", "in 1 s", "in 512 MiB");
    FOR_EACH (const Series, series, analysis->series) {
        if (on_main_board(analysis->run, series) && largest_measured(series)) {
            TABLE_ADD(&table, series->solver->name, series->board,
                      reach_phrase(reach_within(analysis->run, series, RESOURCE_TIME, SECOND_NS)),
                      reach_phrase(reach_within(analysis->run, series, RESOURCE_MEMORY, 512 * MIB)));
        }
    }
    return table;
}

static Text margin_of(const Verdict *verdict, const Judge *judge) {
    const Check *check = verdict->deciding;
    if (status_is_fault(check->status) || isnan(check->cpu_ns)) {
        const char *note = check->note ? check->note : "";
        return text_excerpt(note, strcspn(note, ";"), 90);
    }
    return text_format("%s (%s of the limit), %s (%s)", format_duration(verdict->cpu_ns, 2),
                       format_percent(verdict->cpu_ns / judge->time_limit_ns),
                       format_bytes((double)verdict->memory_bytes, 2),
                       format_percent((double)verdict->memory_bytes / (double)judge->memory_limit_bytes));
}

Table verdict_table(const Run *run) {
    Table table =
        table_new("verdicts", "verdicts",
                  "Verdicts on this machine, from one cold process per legal board: CPU time and peak "
                  "resident memory. The deciding board is the first failure, or the closest pass. "
                  "The margin of a pass is the most time and the most memory that any board took.",
                  "llllp");
    TABLE_ADD(&table, "solver", "judge", "verdict", "deciding board", "margin");
    FOR_EACH (const Contestant, contestant, run->contestants) {
        FOR_EACH_OF (const Judge, judge, JUDGES, JUDGE_COUNT) {
            const Verdict verdict = verdict_of(run, contestant->name, judge);
            const Check *check = verdict.deciding;
            TABLE_ADD(&table, contestant->name, judge->name, RULING_NAMES[verdict.ruling],
                      check ? text_format("%s, N=%d", check->board, check->n) : "",
                      check ? margin_of(&verdict, judge) : "");
        }
    }
    return table;
}

static Text count_cell(int64_t count) {
    return count == UNKNOWN_COUNT ? "over 2^63" : format_count((uint64_t)count);
}

static Table custom_table(const Analysis *analysis) {
    Table table = table_new("custom", "custom boards",
                            "Custom boards: exact paths, and median CPU time and paired ratio with their 95% "
                            "intervals. A program's time includes its start-up.",
                            "lrrlrr");
    const Text baseline = analysis->run->settings.baseline;
    TABLE_ADD(&table, "board", "N", "paths", "solver", "time",
              baseline ? text_format("ratio to %s", baseline) : "ratio");
    FOR_EACH (const CustomBoard, board, analysis->run->custom_boards) {
        const BoardFacts *facts = run_board_facts(analysis->run, board->name, board->n);
        FOR_EACH (const Point, point, analysis->points) {
            if (point->row.board == board->name) {
                TABLE_ADD(&table, board->name, text_format("%d", board->n),
                          facts ? count_cell(facts->paths_median) : "", point->row.solver,
                          time_or_status(point), ratio_cell(point));
            }
        }
    }
    return table;
}

static Table hardest_table(const Analysis *analysis) {
    const Judge *judge = &JUDGES[JUDGE_17070];
    Table table =
        table_new("hardest", "hardest boards",
                  "The largest board of each fixed family that is a legal input of 17070, and the median "
                  "CPU time of each search on it, with its 95% interval.",
                  "lrrrlr");
    TABLE_ADD(&table, "board", "N", "paths", "nodes", "solver", "time");
    FOR_EACH (const Text, board, analysis->boards) {
        const BoardFacts *facts = largest_legal(analysis->run, *board, judge);
        FOR_EACH (const Point, point, analysis->points) {
            if (facts && point->row.kind == KIND_ENUMERATING && point->row.board == *board &&
                point->row.n == facts->n) {
                TABLE_ADD(&table, *board, text_format("%d", facts->n), count_cell(facts->paths_max),
                          count_cell(facts->nodes_max), point->row.solver, time_or_status(point));
            }
        }
    }
    return table;
}

static Table density_table(const Analysis *analysis) {
    const DensitySweep sweep = density_sweep(analysis);
    Table table = table_new(
        "density", "density",
        text_format("Wall density: the share of boards with a path at N=%d, their median nodes, and "
                    "the factor per step of N by which those grow from N=%d to %d, with 95%% intervals.",
                    sweep.share_n, sweep.first_n, sweep.last_n),
        "rrrrr");
    TABLE_ADD(&table, "density", "boards drawn", "with a path, %", "median nodes", "factor");
    FOR_EACH_OF (const Density, density, sweep.densities, sweep.count) {
        const Estimate share = density->solvable;
        TABLE_ADD(&table, format_short(density->density, 6), count_cell(density->facts->drawn),
                  brief_estimate((Estimate){100 * share.value, 100 * share.low, 100 * share.high}),
                  share.value > 0 ? count_cell(density->facts->nodes_median) : "",
                  density->density == 0 ? format_number(density->factor.value, 3)
                                        : brief_estimate(density->factor));
    }
    return table;
}

static Table overflow_table(const Run *run) {
    Table table = table_new("overflow", "overflow",
                            "The first open board whose count a number type cannot hold exactly.", "lrrr");
    TABLE_ADD(&table, "type", "bits", "N", "paths");
    FOR_EACH (const Overflow, overflow, run->overflows) {
        TABLE_ADD(&table, overflow->type, text_format("%d", overflow->bits), text_format("%d", overflow->n),
                  overflow->paths);
    }
    return table;
}

GArray *report_tables(const Analysis *analysis) {
    const Table fixed[] = {growth_table(analysis),  projection_table(analysis),
                           reach_table(analysis),   verdict_table(analysis->run),
                           custom_table(analysis),  hardest_table(analysis),
                           density_table(analysis), overflow_table(analysis->run)};
    GArray *tables = g_array_append_vals(ARRAY_OF(Table), fixed, G_N_ELEMENTS(fixed));
    g_array_set_clear_func(tables, (GDestroyNotify)table_clear);
    FOR_EACH (const Text, board, main_study(analysis->run)->boards) {
        add_times_and_ratios(tables, analysis, *board);
    }
    for (guint i = tables->len; i > 0; i--) {
        if (!table_has_rows(&AT(Table, tables, i - 1))) {
            g_array_remove_index(tables, i - 1);
        }
    }
    return tables;
}

/* The baseline may not have run at a program's largest size. */
static Text largest_ratio_cell(const Series *series) {
    const Point *paired = largest_paired(series);
    if (!paired || series->solver->name == paired->row.baseline) {
        return "";
    }
    const Text ratio = rounded(ratio_of(paired)).value;
    return paired == largest_measured(series) ? ratio : text_format("%s at N=%d", ratio, paired->row.n);
}

Table overview_table(const Analysis *analysis) {
    const Text baseline = analysis->run->settings.baseline;
    Table table = table_new(NULL, NULL, NULL, "lllrrr");
    TABLE_ADD(&table, "solver", "board", "growth (95% interval)", "largest N", "its time",
              baseline ? text_format("ratio to %s", baseline) : "");
    FOR_EACH (const Series, series, analysis->series) {
        const Point *largest = largest_measured(series);
        const Point *shown = largest ? largest : series->points;
        if (on_main_board(analysis->run, series) || board_is_custom(series->board)) {
            TABLE_ADD(&table, series->solver->name, series->board,
                      board_is_custom(series->board) ? "" : growth_cell(&series->fit),
                      text_format("%d", shown->row.n),
                      largest ? format_duration(shown->row.median_ns, MAX(deserved_digits(time_of(shown)), 2))
                              : time_or_status(shown),
                      largest_ratio_cell(series));
        }
    }
    return table;
}
