/* These questions are about particular solvers and boards, so this is the one report file that names them. */
#include "bench/analyze/contests.h"
#include "bench/analyze/density.h"
#include "bench/analyze/fits.h"
#include "bench/report/findings.h"
#include "bench/report/phrases.h"

enum { FINAL_SIZES = 3, FIRST_EXACT_N = 64, LEAST_FINAL_N = 256 };

static const Series *series_named(const Analysis *analysis, const char *solver, const char *board) {
    return series_of(analysis, text_of(solver), text_of(board));
}

static json_t *put_question(json_t *values, const char *name) {
    put_flag(values, "any_question", true);
    return put_item(values, name);
}

static void ask_growth(json_t *values, const Analysis *analysis) {
    const Series *bfs = series_named(analysis, "bfs", "open");
    const int32_t n = JUDGES[JUDGE_17070].max_n;
    const BoardFacts *facts = run_board_facts(analysis->run, text_of("open"), n);
    if (!bfs || bfs->fit.model != MODEL_EXPONENTIAL || !facts || facts->nodes_max < 1) {
        return;
    }
    json_t *item = put_question(values, "q_growth");
    put_text(item, "factor", full_estimate(fit_estimate(&bfs->fit), ""));
    put_number(item, "n_min", bfs->fit.n_min);
    put_number(item, "n_max", bfs->fit.n_max);
    put_text(item, "limit_factor", format_number(open_limit_factor(), 4));
    put_text(item, "nodes", format_count((uint64_t)facts->nodes_max));
    put_text(item, "states", format_count((uint64_t)DIRECTIONS * (uint64_t)n * (uint64_t)n));
    put_text(item, "of_power", format_percent((double)facts->nodes_max / pow(3, n)));
}

/* Null unless a check of that point's solver and board finished. */
static Text cold_time(const Run *run, const Point *point) {
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver == point->row.solver && check->board == point->row.board &&
            check->n == point->row.n && !isnan(check->cpu_ns)) {
            return format_duration(check->cpu_ns, 2);
        }
    }
    return NULL;
}

static void ask_queue(json_t *values, const Analysis *analysis) {
    const Judge *judge = &JUDGES[JUDGE_17070];
    const Point *bfs = measured_at(series_named(analysis, "bfs", "walled-goal"), judge->max_n);
    const Point *dfs = measured_at(series_named(analysis, "dfs", "walled-goal"), judge->max_n);
    const BoardFacts *facts = run_board_facts(analysis->run, text_of("walled-goal"), judge->max_n);
    const Estimate ratio = paired_ratio(bfs, dfs);
    if (!bfs || !facts || isnan(ratio.value)) {
        return;
    }
    json_t *item = put_question(values, "q_queue");
    put_text(item, "nodes", format_count((uint64_t)bfs->row.work));
    put_text(item, "bfs_cost", full_time(cost_of(bfs)));
    put_text(item, "dfs_cost", full_time(cost_of(dfs)));
    put_text(item, "ratio", full_estimate(ratio, "times"));
    put_text(item, "bfs_cold", cold_time(analysis->run, bfs));
    put_text(item, "dfs_cold", cold_time(analysis->run, dfs));
    put_text(item, "memory", format_bytes((double)bfs->row.memory_bytes, 3));
    put_flag(item, "lean_passes",
             bfs->row.median_ns < judge->time_limit_ns && bfs->row.memory_bytes < judge->memory_limit_bytes);
    put_text(item, "widest", format_count((uint64_t)facts->widest_level));
    put_text(item, "fatal_cost", format_duration(judge->time_limit_ns / (double)bfs->row.work, 2));
    put_text(item, "fatal_bytes",
             format_number((double)judge->memory_limit_bytes / (double)facts->widest_level, 2));

    const Series *merged = series_named(analysis, "bfs-merged", "open");
    const Estimate gain = paired_ratio(point_at(series_named(analysis, "bfs", "open"), judge->max_n),
                                       point_at(merged, judge->max_n));
    if (merged && !isnan(gain.value) && merged->fit.model == MODEL_POWER) {
        put_text(item, "merged_gain", full_estimate(gain, "times"));
        put_text(item, "merged_exponent", full_estimate(fit_estimate(&merged->fit), ""));
    }
}

static void ask_promise(json_t *values, const Analysis *analysis) {
    const Judge *judge = &JUDGES[JUDGE_17070];
    const BoardFacts *open = largest_legal(analysis->run, text_of("open"), judge);
    const BoardFacts *walled = largest_legal(analysis->run, text_of("walled-goal"), judge);
    const BoardFacts *sealed = largest_legal(analysis->run, text_of("sealed-goal"), judge);
    const BoardFacts *bound = run_board_facts(analysis->run, text_of("open"), judge->max_n);
    if (!open || !walled || !sealed || !bound || walled->n != judge->max_n || sealed->n != judge->max_n) {
        return;
    }
    json_t *item = put_question(values, "q_promise");
    put_number(item, "open_n", open->n);
    put_text(item, "open_nodes", format_count((uint64_t)open->nodes_max));
    put_text(item, "walled_nodes", format_count((uint64_t)walled->nodes_max));
    put_text(item, "sealed_nodes", format_count((uint64_t)sealed->nodes_max));
    put_text(item, "bound_nodes", format_count((uint64_t)bound->nodes_max));
    put_text(item, "multiple", format_number((double)walled->nodes_max / (double)open->nodes_max, 2));
}

static void ask_memo(json_t *values, const Analysis *analysis) {
    const Series *dp = series_named(analysis, "dp", "open");
    const Series *memo = series_named(analysis, "memo", "open");
    const Series *bfs = series_named(analysis, "bfs", "open");
    g_autoptr(GArray) ratios = ARRAY_OF(double);
    for (size_t i = 0; memo && i < memo->point_count; i++) {
        const double ratio = paired_ratio(&memo->points[i], point_at(dp, memo->points[i].row.n)).value;
        PUSH_IF(!isnan(ratio), double, ratios, ratio);
    }
    if (ratios->len < 2) {
        return;
    }
    json_t *item = put_question(values, "q_memo");
    put_text(item, "typical", format_number(median_of(ratios), 2));
    put_text(item, "least", format_number(AT(double, ratios, 0), 2));
    put_text(item, "most", format_number(LAST(double, ratios), 2));
    put_number(item, "sizes", ratios->len);
    if (bfs) {
        put_crossover(put_item(item, "contests"), bfs, dp);
        put_crossover(put_item(item, "contests"), bfs, memo);
    }
}

static void ask_exact(json_t *values, const Analysis *analysis) {
    const Series *exact = series_named(analysis, "dp-exact", "open");
    const Point *first = measured_at(exact, FIRST_EXACT_N);
    const Point *last = largest_measured(exact);
    const bool timed = first && last && last->row.n >= LEAST_FINAL_N;
    if (analysis->run->overflows->len == 0 && !timed) {
        return;
    }
    json_t *item = put_question(values, "q_exact");
    if (!timed) {
        return;
    }
    const Growth final = final_exponent(exact, FINAL_SIZES);
    const double first_cost = cost_of(first).value;
    put_text(item, "bits", format_number(log2(open_limit_factor()), 3));
    put_number(item, "first_n", first->row.n);
    put_number(item, "last_n", last->row.n);
    put_text(item, "first_cost", format_duration(first_cost, 2));
    put_text(item, "last_cost", format_duration(cost_of(last).value, 2));
    put_number(item, "final_from", final.n_min);
    put_text(item, "final_exponent", full_estimate(final.value, ""));
    for (const Point *point = last; point > first && cost_of(point).value >= 2 * first_cost; point--) {
        put_number(item, "doubled_n", point->row.n);
    }
}

static void ask_speed(json_t *values, const Analysis *analysis) {
    static const char *const TUNED[] = {"dp-rolling", "dp-simd"};
    static const int32_t SIZES[] = {1024, 2048, 4096};
    json_t *item = NULL;
    FOR_EACH (const Series, series, analysis->series) {
        const bool tuned =
            series->solver->name == text_of(TUNED[0]) || series->solver->name == text_of(TUNED[1]);
        for (size_t i = 0; tuned && i < G_N_ELEMENTS(SIZES); i++) {
            const Point *point = measured_at(series, SIZES[i]);
            const Estimate gain =
                paired_ratio(point_at(series_named(analysis, "dp", series->board), SIZES[i]), point);
            if (point && !isnan(gain.value)) {
                item = item ? item : put_question(values, "q_speed");
                json_t *row = put_item(item, "gains");
                put_text(row, "solver", series->solver->name);
                put_text(row, "variant", series->solver->variant);
                put_text(row, "board", series->board);
                put_number(row, "n", SIZES[i]);
                put_text(row, "gain", brief_estimate(gain));
                put_text(row, "cost", brief_estimate(cost_of(point)));
            }
        }
    }
}

static void ask_density(json_t *values, const Analysis *analysis) {
    const DensitySweep sweep = density_sweep(analysis);
    if (sweep.count == 0) {
        return;
    }
    json_t *item = put_question(values, "q_density");
    put_number(item, "n", sweep.share_n);
    const Density *const ends[] = {&sweep.densities[0], &sweep.densities[sweep.count - 1]};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        json_t *end = put_item(item, "ends");
        put_text(end, "density", format_short(ends[i]->density, 6));
        put_text(end, "share", format_percent(ends[i]->solvable.value));
        put_text(end, "factor",
                 isnan(ends[i]->factor.value) ? NULL : format_number(ends[i]->factor.value, 2));
    }
}

void put_questions(json_t *values, const Analysis *analysis) {
    ask_growth(values, analysis);
    ask_queue(values, analysis);
    ask_promise(values, analysis);
    ask_memo(values, analysis);
    ask_exact(values, analysis);
    ask_speed(values, analysis);
    ask_density(values, analysis);
}
