#include "bench/pipes/report/questions.h"

#include "bench/pipes/report/density.h"
#include "bench/pipes/search_tree.h"
#include "bench/report/findings/cited.h"
#include "bench/report/findings/standings.h"

/* The exponent of dp-exact still rises at its largest sizes, so it is fitted to the last few alone. */
enum { FINAL_SIZES = 3, LEAST_FINAL_N = 256 };

/* A branch predictor can learn the walls of a round's boards if they have fewer cells than this. */
enum { THIN_LIST_CELLS = 32768 };

static const Judge *judge_of(const Findings *findings) {
    return main_judge(&findings->analysis->run->problem);
}

static const Point *time_at(const Findings *findings, const char *solver, const char *board, int32_t n) {
    return measured_at(series_of(findings->analysis, solver, board, MEASURE_TIME), n);
}

static void find_own_boards(Findings *findings) {
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const GArray *points = times_of(result)->points;
        if (board_is_custom(result->board) && points->len > 0) {
            const BoardFacts *facts =
                run_board_facts(findings->analysis->run, result->board, ITEMS(const Point, points)->n);
            FIND(findings, "custom", {"solver", NAME(result->solution->name)},
                 {"paths", COUNT(facts ? facts->paths_median : UNKNOWN_COUNT)});
            add_standing(findings, result);
        }
    }
}

static void ask_queue(Findings *findings) {
    const Analysis *analysis = findings->analysis;
    const int32_t n = judge_of(findings)->max_n;
    const Point *bfs = time_at(findings, "bfs", "walled-goal", n);
    const Point *dfs = time_at(findings, "dfs", "walled-goal", n);
    const BoardFacts *facts = run_board_facts(analysis->run, text_of("walled-goal"), n);
    if (!bfs || !dfs || !facts) {
        return;
    }
    const double memory = value_at(result_of(analysis, "bfs", bfs->board), MEASURE_MEMORY, n);
    FIND(findings, "queue", {"n", SIZE(n)}, {"memory", ROUNDED(FORM_BYTES, memory, 3)},
         {"widest", COUNT(facts->widest_level)},
         {"has_merged", FLAG(result_of(analysis, "bfs-merged", "open"))});
}

static void ask_hardest(Findings *findings) {
    const Run *run = findings->analysis->run;
    const BoardFacts *sealed = largest_legal(run, text_of("sealed-goal"), judge_of(findings));
    if (sealed && sealed->n == judge_of(findings)->max_n) {
        FIND(findings, "sealed", {"n", SIZE(sealed->n)}, {"nodes", COUNT(sealed->nodes_max)});
    }
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const BoardFacts *facts = largest_legal(run, result->board, judge_of(findings));
        const Point *point = facts ? point_at(times_of(result), facts->n) : NULL;
        if (point && known_work(result->solution) == WORK_NODES) {
            FIND_ABOUT(findings, "hardest", result, {"n", SIZE(facts->n)}, {"paths", COUNT(facts->paths_max)},
                       {"nodes", COUNT(facts->nodes_max)}, {"time", cited(FORM_TIME, point->value)},
                       {"failure", CODE(why_not_cited(point))});
        }
    }
}

static void ask_overflow(Findings *findings) {
    static const ClaimFormat FORMAT = {.name = "overflow", .unit = "N"};
    const GArray *overflows = findings->analysis->run->overflows;
    if (overflows->len > 0) {
        const Overflow *first = ITEMS(const Overflow, overflows);
        CLAIM(findings, .kind = CLAIM_OWN, .own = &FORMAT, .variant = first->type, .board = text_of("open"),
              .scope = SCOPE_ANY, .value = SIZE(first->n));
    }
    FOR_EACH (const Overflow, overflow, overflows) {
        FIND(findings, "overflow", {"type", NAME(overflow->type)}, {"bits", SIZE(overflow->bits)},
             {"n", SIZE(overflow->n)}, {"paths", NAME(overflow->paths)});
    }
}

static void ask_exact(Findings *findings) {
    const Series *exact = series_of(findings->analysis, "dp-exact", "open", MEASURE_TIME);
    const Point *last = largest_measured(exact);
    if (!last || last->n < LEAST_FINAL_N) {
        return;
    }
    const Growth final = final_exponent(exact, FINAL_SIZES);
    FIND(findings, "exact", {"bits", ROUNDED(FORM_NUMBER, log2(open_limit_factor()), 3)},
         {"last_n", SIZE(last->n)}, {"final_from", SIZE(final.n_min)},
         {"final_exponent", cited(FORM_NUMBER, final.value)});
}

static void ask_speed(Findings *findings) {
    static const int32_t SIZES[] = {1024, 2048, 4096};
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const bool tuned =
            text_equal(result->solution->name, "dp-rolling") || text_equal(result->solution->name, "dp-simd");
        for (size_t i = 0; tuned && i < G_N_ELEMENTS(SIZES); i++) {
            const Point *point = measured_at(times_of(result), SIZES[i]);
            const Estimate gain = paired_ratio(time_at(findings, "dp", result->board, SIZES[i]), point);
            if (point && has_interval(gain)) {
                FIND_ABOUT(findings, "gain", result, {"variant", NAME(result->solution->variant)},
                           {"n", SIZE(SIZES[i])}, {"times", SAMPLED(FORM_NUMBER, gain)},
                           {"cost", SAMPLED(FORM_NUMBER, cost_of(point))});
                if (text_equal(result->board, first_board(findings->analysis->run)) &&
                    point == largest_cited(times_of(result), INT64_MAX)) {
                    FIND_ABOUT(findings, "tuned", result, {"n", SIZE(point->n)},
                               {"cost", cited(FORM_TIME, cost_of(point))});
                }
            }
        }
    }
}

static Value in_percent(Estimate share) {
    return SAMPLED(FORM_NUMBER, ((Estimate){100 * share.value, 100 * share.low, 100 * share.high}));
}

static void ask_density(Findings *findings) {
    const DensitySweep sweep = density_sweep(findings->analysis);
    FOR_EACH_OF (const Density, density, sweep.densities, sweep.count) {
        const bool open = density->density == 0;
        FIND(findings, "density", {"board", BOARD(density->facts->board)},
             {"drawn", COUNT(density->facts->drawn)}, {"percent", in_percent(density->solvable)},
             {"nodes", COUNT(density->facts->nodes_median)},
             {"factor",
              open ? ROUNDED(FORM_NUMBER, density->factor.value, 3) : cited(FORM_NUMBER, density->factor)});
    }
    if (sweep.count > 0) {
        const Density *densest = &sweep.densities[sweep.count - 1];
        FIND(findings, "sweep", {"n", SIZE(sweep.share_n)}, {"first_n", SIZE(sweep.first_n)},
             {"last_n", SIZE(sweep.last_n)}, {"board", BOARD(densest->facts->board)},
             {"percent", in_percent(densest->solvable)}, {"factor", cited(FORM_NUMBER, densest->factor)});
    }
}

/* Whether a table solver was timed on so few different boards that a branch predictor could learn them. */
static bool is_thin_list(const Run *run, const Point *point) {
    const BoardFacts *facts = run_board_facts(run, point->board, point->n);
    if (!facts || !point->random_inputs || !is_measured(point) ||
        known_work(point->solution) != WORK_OF_INPUT) {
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
    DECLARE_TOPICS(findings, "custom", "queue", "sealed", "hardest", "overflow", "exact", "gain", "tuned",
                   "density", "sweep", "thin_lists");
    find_own_boards(findings);
    ask_queue(findings);
    ask_hardest(findings);
    ask_overflow(findings);
    ask_exact(findings);
    ask_speed(findings);
    ask_density(findings);
    warn_of_thin_lists(findings);
}
