#include "bench/pipes/report/questions.h"

#include "bench/pipes/report/density.h"
#include "bench/pipes/search_tree.h"

/* The time of dp-exact is followed from FIRST_EXACT_N on, if it reached LEAST_FINAL_N. Its exponent still
 * rises there, so that is fitted to the last FINAL_SIZES alone. */
enum { FINAL_SIZES = 3, FIRST_EXACT_N = 64, LEAST_FINAL_N = 256 };

/* A branch predictor can learn the walls of a round's boards if they have fewer cells than this. */
enum { THIN_LIST_CELLS = 32768 };

static const Judge *judge_of(const Findings *findings) {
    return main_judge(&findings->analysis->run->problem);
}

static const Point *time_at(const Findings *findings, const char *solver, const char *board, int32_t n) {
    return measured_at(series_of(findings->analysis, solver, board, MEASURE_TIME), n);
}

static void ask_bounds(Findings *findings) {
    const int32_t n = judge_of(findings)->max_n;
    const BoardFacts *facts = run_board_facts(findings->analysis->run, text_of("open"), n);
    if (result_of(findings->analysis, "bfs", "open") && facts && facts->nodes_max > 0) {
        FIND(findings, "bounds", {"n", SIZE(n)},
             {"limit_factor", ROUNDED(FORM_NUMBER, open_limit_factor(), 4)},
             {"nodes", COUNT(facts->nodes_max)}, {"states", COUNT((int64_t)DIRECTIONS * n * n)},
             {"of_power", ROUNDED(FORM_SHARE, (double)facts->nodes_max / pow(3, n), 2)});
    }
}

static void ask_queue(Findings *findings) {
    const Run *run = findings->analysis->run;
    const int32_t n = judge_of(findings)->max_n;
    const Point *bfs = time_at(findings, "bfs", "walled-goal", n);
    const Point *dfs = time_at(findings, "dfs", "walled-goal", n);
    const BoardFacts *facts = run_board_facts(run, text_of("walled-goal"), n);
    if (!bfs || !dfs || !facts) {
        return;
    }
    const double memory = value_at(result_of(findings->analysis, "bfs", bfs->board), MEASURE_MEMORY, n);
    const Estimate gain =
        paired_ratio(time_at(findings, "bfs", "open", n), time_at(findings, "bfs-merged", "open", n));
    FIND(findings, "queue", {"n", SIZE(n)}, {"nodes", COUNT(facts->nodes_max)},
         {"bfs_cost", SAMPLED(FORM_TIME, cost_of(bfs))}, {"dfs_cost", SAMPLED(FORM_TIME, cost_of(dfs))},
         {"memory", ROUNDED(FORM_BYTES, memory, 3)},
         {"bfs_cold", ROUNDED(FORM_TIME, cold_time_ns(run, bfs->solution->name, bfs->board, n), 2)},
         {"dfs_cold", ROUNDED(FORM_TIME, cold_time_ns(run, dfs->solution->name, bfs->board, n), 2)},
         {"widest", COUNT(facts->widest_level)},
         {"fatal_bytes",
          ROUNDED(FORM_NUMBER, (double)judge_of(findings)->memory_limit_bytes / (double)facts->widest_level,
                  2)},
         {"merged_gain", SAMPLED(FORM_TIMES, gain)});
}

static void ask_promise(Findings *findings) {
    const Run *run = findings->analysis->run;
    const BoardFacts *open = largest_legal(run, text_of("open"), judge_of(findings));
    const BoardFacts *walled = largest_legal(run, text_of("walled-goal"), judge_of(findings));
    const BoardFacts *sealed = largest_legal(run, text_of("sealed-goal"), judge_of(findings));
    const BoardFacts *bound = run_board_facts(run, text_of("open"), judge_of(findings)->max_n);
    if (open && walled && sealed && bound && walled->n == bound->n && sealed->n == bound->n) {
        FIND(findings, "promise", {"n", SIZE(bound->n)}, {"open_n", SIZE(open->n)},
             {"open_nodes", COUNT(open->nodes_max)}, {"walled_nodes", COUNT(walled->nodes_max)},
             {"sealed_nodes", COUNT(sealed->nodes_max)}, {"bound_nodes", COUNT(bound->nodes_max)},
             {"multiple", ROUNDED(FORM_NUMBER, (double)walled->nodes_max / (double)open->nodes_max, 2)});
    }
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const BoardFacts *facts = largest_legal(run, result->board, judge_of(findings));
        const Point *point = facts ? point_at(times_of(result), facts->n) : NULL;
        if (point && known_work(result->solution) == WORK_NODES) {
            FIND_ABOUT(findings, "hardest", result, {"n", SIZE(facts->n)}, {"paths", COUNT(facts->paths_max)},
                       {"nodes", COUNT(facts->nodes_max)}, {"time", SAMPLED(FORM_TIME, point->value)},
                       {"failure", CODE(is_measured(point) ? NULL : STATUS_CODES[point->status])});
        }
    }
}

static void ask_overflow(Findings *findings) {
    const GArray *overflows = findings->analysis->run->overflows;
    if (overflows->len > 0) {
        const Overflow *first = ITEMS(const Overflow, overflows);
        CLAIM(findings, .kind = CLAIM_OVERFLOW, .number_type = first->type, .board = text_of("open"),
              .scope = SCOPE_ANY, .value = SIZE(first->n));
    }
    FOR_EACH (const Overflow, overflow, overflows) {
        FIND(findings, "overflow", {"type", NAME(overflow->type)}, {"bits", SIZE(overflow->bits)},
             {"n", SIZE(overflow->n)}, {"paths", NAME(overflow->paths)});
    }
}

static void ask_exact(Findings *findings) {
    const Series *exact = series_of(findings->analysis, "dp-exact", "open", MEASURE_TIME);
    const Point *first = measured_at(exact, FIRST_EXACT_N);
    const Point *last = largest_measured(exact);
    if (first && last && last->n >= LEAST_FINAL_N) {
        const Growth final = final_exponent(exact, FINAL_SIZES);
        FIND(findings, "exact", {"bits", ROUNDED(FORM_NUMBER, log2(open_limit_factor()), 3)},
             {"first_n", SIZE(first->n)}, {"last_n", SIZE(last->n)},
             {"first_cost", ROUNDED(FORM_TIME, cost_of(first).value, 2)},
             {"last_cost", ROUNDED(FORM_TIME, cost_of(last).value, 2)}, {"final_from", SIZE(final.n_min)},
             {"final_exponent", SAMPLED(FORM_NUMBER, final.value)});
    }
}

static void ask_speed(Findings *findings) {
    static const int32_t SIZES[] = {1024, 2048, 4096};
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const bool tuned =
            result->solution->name == text_of("dp-rolling") || result->solution->name == text_of("dp-simd");
        for (size_t i = 0; tuned && i < G_N_ELEMENTS(SIZES); i++) {
            const Point *point = measured_at(times_of(result), SIZES[i]);
            const Estimate gain = paired_ratio(time_at(findings, "dp", result->board, SIZES[i]), point);
            if (point && !isnan(gain.value)) {
                FIND_ABOUT(findings, "gain", result, {"variant", NAME(result->solution->variant)},
                           {"n", SIZE(SIZES[i])}, {"times", SAMPLED(FORM_NUMBER, gain)},
                           {"cost", SAMPLED(FORM_NUMBER, cost_of(point))});
            }
        }
    }
}

static void ask_density(Findings *findings) {
    const DensitySweep sweep = density_sweep(findings->analysis);
    FOR_EACH_OF (const Density, density, sweep.densities, sweep.count) {
        const Estimate share = density->solvable;
        const bool open = density->density == 0;
        FIND(findings, "density", {"board", BOARD(density->facts->board)},
             {"drawn", COUNT(density->facts->drawn)},
             {"percent",
              SAMPLED(FORM_NUMBER, ((Estimate){100 * share.value, 100 * share.low, 100 * share.high}))},
             {"nodes", COUNT(density->facts->nodes_median)},
             {"factor",
              open ? ROUNDED(FORM_NUMBER, density->factor.value, 3) : SAMPLED(FORM_NUMBER, density->factor)});
    }
    if (sweep.count > 0) {
        const Density *densest = &sweep.densities[sweep.count - 1];
        FIND(findings, "sweep", {"n", SIZE(sweep.share_n)}, {"first_n", SIZE(sweep.first_n)},
             {"last_n", SIZE(sweep.last_n)}, {"board", BOARD(densest->facts->board)},
             {"share", ROUNDED(FORM_SHARE, densest->solvable.value, 2)},
             {"factor", SAMPLED(FORM_NUMBER, densest->factor)});
    }
}

/* Whether a table solver was timed on so few different boards that a branch predictor could learn them. */
static bool is_thin_list(const Run *run, const Point *point) {
    const BoardFacts *facts = run_board_facts(run, point->board, point->n);
    if (!facts || !point->random_inputs || !is_measured(point) || known_work(point->solution) != WORK_CELLS) {
        return false;
    }
    const double cells = (double)(facts->drawn - facts->rejected) * point->work;
    return cells / run->settings.rounds < THIN_LIST_CELLS;
}

static void warn_of_thin_lists(Findings *findings) {
    g_autoptr(GArray) boards = ARRAY_OF(Text);
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        FOR_EACH (const Point, point, times_of(result)->points) {
            if (is_thin_list(findings->analysis->run, point)) {
                text_add_once(boards, point->board);
            }
        }
    }
    FOR_EACH (const Text, board, boards) {
        FIND(findings, "thin_lists", {"board", BOARD(*board)});
    }
}

void find_answers(Findings *findings) {
    DECLARE_TOPICS(findings, "bounds", "queue", "promise", "hardest", "overflow", "exact", "gain", "density",
                   "sweep", "thin_lists");
    ask_bounds(findings);
    ask_queue(findings);
    ask_promise(findings);
    ask_overflow(findings);
    ask_exact(findings);
    ask_speed(findings);
    ask_density(findings);
    warn_of_thin_lists(findings);
}
