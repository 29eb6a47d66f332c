#include "bench/report/findings/topics.h"

enum { RIVALS_OF_A_SEARCH = 2 };

/* A ratio is cited at these sizes only, so that it does not jump with the last size that a run reached. */
static const int32_t CITED_SIZES[] = {12, 16, 256, 1024, 4096};

static void find_growth(Findings *all, const FamilyResult *result) {
    const Growth *growth = &result->fit.growth;
    const bool fitted = growth->model != MODEL_INCONCLUSIVE;
    const Value value = SAMPLED(FORM_NUMBER, growth->value);
    const int32_t digits = MAX(deserved_digits(growth->value), 2);
    FIND(all, "growth", ABOUT(result), {"power", FLAG(growth->model == MODEL_POWER)}, {"value", value},
         {"n_min", SIZE(fitted ? growth->n_min : 0)}, {"n_max", SIZE(growth->n_max)},
         {"bends", FLAG(result->fit.bends)}, {"lower_half", ROUNDED(FORM_NUMBER, growth->lower_half, digits)},
         {"upper_half", ROUNDED(FORM_NUMBER, growth->upper_half, digits)},
         {"node_factor", ROUNDED(FORM_NUMBER, result->fit.node_factor, 3)});
    if (fitted) {
        claim(all, growth->model == MODEL_POWER ? "exponent" : "factor", result, "", SCOPE_MACHINE, value,
              "");
    }
}

static void find_ratios(Findings *all, const FamilyResult *result) {
    const Point *cited = NULL;
    FOR_EACH_OF (const int32_t, n, CITED_SIZES, G_N_ELEMENTS(CITED_SIZES)) {
        const Point *point = measured_at(times_of(result), *n);
        if (point) {
            claim(all, "time", result, text_format("/%d", *n), SCOPE_MACHINE,
                  SAMPLED(FORM_TIME, point->value), "ns");
        }
        if (point && !isnan(point->ratio.value)) {
            cited = point;
            claim(all, "ratio", result, text_format("/%d", *n), SCOPE_MACHINE,
                  SAMPLED(FORM_NUMBER, point->ratio), text_format("x %s", result->denominator->name));
        }
    }
    cited = cited ? cited : largest_paired(times_of(result));
    if (!cited || result->board != first_board(all->analysis->run)) {
        return;
    }
    const bool faster = cited->ratio.value < 1;
    double least = INFINITY;
    double most = 0;
    int32_t first_n = 0;
    FOR_EACH (const Point, point, times_of(result)->points) {
        least = fmin(least, faster ? 1 / point->ratio.value : point->ratio.value);
        most = fmax(most, faster ? 1 / point->ratio.value : point->ratio.value);
        first_n = first_n > 0 || isnan(point->ratio.value) ? first_n : point->n;
    }
    FIND(all, "ratio", ABOUT(result), {"n", SIZE(cited->n)}, {"rival", NAME(result->denominator->name)},
         {"faster", FLAG(faster)}, {"tied", FLAG(cited->ratio.low <= 1 && cited->ratio.high >= 1)},
         {"times", SAMPLED(FORM_TIMES, faster ? inverse_of(cited->ratio) : cited->ratio)},
         {"varies", FLAG(most > 1.1 * least)}, {"least", ROUNDED(FORM_NUMBER, least, 2)},
         {"most", ROUNDED(FORM_NUMBER, most, 2)}, {"first_n", SIZE(first_n)},
         {"last_n", SIZE(largest_paired(times_of(result))->n)});
}

/* The macros of the ratio to the baseline at the largest size that has one. */
static void claim_last_ratio(Findings *all, const FamilyResult *result) {
    const Series *baseline =
        series_of(all->analysis, all->analysis->run->settings.baseline, result->board, MEASURE_TIME);
    for (guint i = times_of(result)->points->len; i > 0 && baseline != times_of(result); i--) {
        const Point *point = &AT(Point, times_of(result)->points, i - 1);
        const Estimate ratio = paired_ratio(point, point_at(baseline, point->n));
        if (!isnan(ratio.value)) {
            claim(all, "ratio", result, "", SCOPE_MACHINE, SAMPLED(FORM_NUMBER, ratio), NULL);
            claim(all, "ratio", result, "/size", SCOPE_MACHINE, SIZE(point->n), NULL);
            return;
        }
    }
}

static void find_crossovers(Findings *all, const FamilyResult *search) {
    int32_t rivals = 0;
    FOR_EACH (const FamilyResult, rival, all->analysis->results) {
        if (rival->board != search->board || known_work(rival->solution) != WORK_CELLS ||
            rivals++ >= RIVALS_OF_A_SEARCH) {
            continue;
        }
        const Crossover crossover = crossover_of(times_of(search), times_of(rival));
        if (crossover.first_n > 0) {
            FIND(all, "crossover", ABOUT(search), {"rival", NAME(rival->solution->name)},
                 {"always_slower", FLAG(crossover.loses_from_n == crossover.first_n)},
                 {"first_n", SIZE(crossover.first_n)}, {"last_n", SIZE(crossover.last_n)},
                 {"last_win", SIZE(crossover.last_win_n)}, {"loses_from", SIZE(crossover.loses_from_n)});
            PUSH(Claim, all->claims,
                 {text_format("slower-from/%s/%s/%s", search->solution->name, rival->solution->name,
                              search->board),
                  SCOPE_MACHINE, SIZE(crossover.loses_from_n), "N", search});
        }
    }
}

static void find_projection(Findings *all, const FamilyResult *result) {
    const Run *run = all->analysis->run;
    const Series *times = times_of(result);
    const Projection projection = project(run, times, &result->model, largest_projected_n(&run->problem));
    if (isnan(projection.projected_ns) || measured_at(times, largest_projected_n(&run->problem))) {
        return;
    }
    claim(all, "node-ns", result, "", SCOPE_MACHINE, SAMPLED(FORM_NUMBER, result->model.node_ns), "ns");
    const Backtest test = backtest(run, times, &result->of[MEASURE_MEMORY]);
    if (!test.allows_projection) {
        return;
    }
    const Value time = ROUNDED(FORM_TIME, projection.projected_ns, 2);
    const Value memory =
        ROUNDED(FORM_BYTES, projection.projected_bytes > 0 ? projection.projected_bytes : NAN, 2);
    if (result->board == first_board(run) && !result->fault.fails_main_judge) {
        FIND(all, "projection", ABOUT(result), {"n", SIZE(projection.n)}, {"time", time}, {"memory", memory},
             {"nodes", COUNT(projection.work)}, {"node_time", SAMPLED(FORM_TIME, result->model.node_ns)},
             {"error", ROUNDED(FORM_SHARE, result->random_inputs ? NAN : test.error, 2)},
             {"tested_n", SIZE(test.tested_n)}, {"known_n", SIZE(test.known_n)});
    }
    claim(all, "projected-time", result, "", SCOPE_MACHINE, time, "ns");
    claim(all, "projected-memory", result, "", SCOPE_MACHINE, memory, "bytes");
}

static void find_largest(Findings *all, const FamilyResult *result) {
    const Point *largest = largest_measured(times_of(result));
    const Point *shown = largest ? largest : ITEMS(const Point, times_of(result)->points);
    const Point *stopped =
        largest && largest < &LAST(Point, times_of(result)->points) && largest[1].status != STATUS_SKIPPED
            ? largest + 1
            : NULL;
    const Point *paired = largest_paired(times_of(result));
    const BoardFacts *facts = run_board_facts(all->analysis->run, result->board, shown->n);
    FIND(all, board_is_custom(result->board) ? "custom" : "largest", ABOUT(result),
         {"complexity", CLASS(&result->complexity)}, {"n", SIZE(shown->n)},
         {"paths", COUNT(facts ? facts->paths_median : UNKNOWN_COUNT)},
         {"time", SAMPLED(FORM_TIME, shown->value)},
         {"stopped", CODE(stopped ? failure_code(stopped) : NULL)},
         {"stopped_n", SIZE(stopped ? stopped->n : 0)},
         {"failure", CODE(largest ? NULL : failure_code(shown))},
         {"ratio", SAMPLED(FORM_NUMBER, paired ? paired->ratio : NO_ESTIMATE)},
         {"rival", NAME(paired ? result->denominator->name : NULL)},
         {"ratio_n", SIZE(paired && paired != largest ? paired->n : 0)});
}

/* Ratios end where the baseline does. */
static void find_lost_baseline(Findings *all) {
    FOR_EACH (const FamilyResult, result, all->analysis->results) {
        const Point *failed = NULL;
        FOR_EACH (const Point, point, times_of(result)->points) {
            failed = failed || is_measured(point) || point->status == STATUS_NO_BOARD ? failed : point;
        }
        if (failed && result->solution->name == all->analysis->run->settings.baseline &&
            all->analysis->run->solutions->len > 1) {
            FIND(all, "lost_baseline", ABOUT(result), {"n", SIZE(failed->n)},
                 {"failure", CODE(failure_code(failed))});
        }
    }
}

void find_timings(Findings *all) {
    const Analysis *analysis = all->analysis;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const bool on_main = is_studied(analysis->run, result);
        if (times_of(result)->points->len > 0 && (on_main || board_is_custom(result->board))) {
            find_largest(all, result);
        }
        if (!on_main || !largest_measured(times_of(result))) {
            continue;
        }
        find_growth(all, result);
        claim_last_ratio(all, result);
        find_ratios(all, result);
        if (known_work(result->solution) == WORK_NODES) {
            find_crossovers(all, result);
        }
        find_projection(all, result);
        FIND(all, "reach", ABOUT(result), {"in_time", REACH(&result->time_reach)},
             {"in_memory", REACH(&result->memory_reach)});
        claim(all, "reach-time", result, "", SCOPE_MACHINE, REACH(&result->time_reach), NULL);
        claim(all, "reach-memory", result, "", SCOPE_MACHINE, REACH(&result->memory_reach), NULL);
    }
    if (analysis->most_samples > 0 && analysis->run->settings.baseline) {
        find_lost_baseline(all);
    }
    FOR_EACH (const Projection, row, analysis->projections) {
        if (row->n % 4 == 0) {
            FIND(all, "projected", {"solver", NAME(row->solver)}, {"board", BOARD(row->board)},
                 {"n", SIZE(row->n)}, {"nodes", COUNT(row->work)},
                 {"time", ROUNDED(FORM_TIME, row->projected_ns, 2)},
                 {"memory", ROUNDED(FORM_BYTES, row->projected_bytes, 2)},
                 {"stack_only", FLAG(row->projected_bytes == 0)});
        }
    }
}
