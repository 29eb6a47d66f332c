#include "bench/report/findings/timings.h"

#include "bench/report/findings/projections.h"
#include "bench/report/findings/ratios.h"

static void find_growth(Findings *findings, const FamilyResult *result) {
    const Growth *growth = &result->fit.growth;
    const bool is_fitted = growth->model != MODEL_INCONCLUSIVE;
    const bool is_power = growth->model == MODEL_POWER;
    const Value value = SAMPLED(FORM_NUMBER, growth->value);
    const int32_t digits = MAX(deserved_digits(growth->value), 2);
    FIND_ABOUT(findings, "growth", result, {"power", FLAG(is_power)}, {"value", value},
               {"n_min", SIZE(is_fitted ? growth->n_min : 0)}, {"n_max", SIZE(growth->n_max)},
               {"bends", FLAG(result->fit.bends)},
               {"lower_half", ROUNDED(FORM_NUMBER, growth->lower_half, digits)},
               {"upper_half", ROUNDED(FORM_NUMBER, growth->upper_half, digits)},
               {"node_factor", ROUNDED(FORM_NUMBER, result->fit.node_factor, 3)});
    if (is_fitted) {
        CLAIM(findings, .kind = is_power ? CLAIM_EXPONENT : CLAIM_FACTOR, .about = result,
              .scope = SCOPE_MACHINE, .value = value);
    }
}

/* The point after the largest measured one, if the solution was tried there and failed. */
static const Point *stopping_point(const Series *times) {
    const Point *largest = largest_measured(times);
    if (!largest || largest == &LAST(Point, times->points)) {
        return NULL;
    }
    const Point *next = largest + 1;
    return next->status == STATUS_SKIPPED ? NULL : next;
}

/* Finds the largest size that was measured, and what stopped the solution after it. */
static void find_largest(Findings *findings, const FamilyResult *result) {
    const Series *times = times_of(result);
    const Point *largest = largest_measured(times);
    const Point *shown = largest ? largest : ITEMS(const Point, times->points);
    const Point *stopped = stopping_point(times);
    const Point *paired = largest_paired(times);
    const BoardFacts *facts = run_board_facts(findings->analysis->run, result->board, shown->n);
    FIND_ABOUT(findings, board_is_custom(result->board) ? "custom" : "largest", result,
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

/* Finds the largest N that the solution manages within the judge's limits. */
static void find_reach(Findings *findings, const FamilyResult *result) {
    const Value in_time = REACH(&result->time_reach);
    const Value in_memory = REACH(&result->memory_reach);
    FIND_ABOUT(findings, "reach", result, {"in_time", in_time}, {"in_memory", in_memory});
    CLAIM(findings, .kind = CLAIM_REACH_TIME, .about = result, .scope = SCOPE_MACHINE, .value = in_time);
    CLAIM(findings, .kind = CLAIM_REACH_MEMORY, .about = result, .scope = SCOPE_MACHINE, .value = in_memory);
}

void find_timings(Findings *findings) {
    DECLARE_TOPICS(findings, "largest", "custom", "growth", "ratio", "crossover", "projection", "reach",
                   "lost_baseline", "projected");
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const bool studied = is_studied(findings->analysis->run, result);
        const bool was_tried = times_of(result)->points->len > 0;
        if (was_tried && (studied || board_is_custom(result->board))) {
            find_largest(findings, result);
        }
        if (!studied || !largest_measured(times_of(result))) {
            continue;
        }
        find_growth(findings, result);
        find_ratios(findings, result);
        if (known_work(result->solution) == WORK_NODES) {
            find_crossovers(findings, result);
        }
        find_projection(findings, result);
        find_reach(findings, result);
    }
    find_lost_baseline(findings);
    find_projected_sizes(findings);
}
