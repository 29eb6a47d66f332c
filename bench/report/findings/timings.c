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
               {"by_nodes", FLAG(result->fit.by_nodes)});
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
               {"complexity", CLASS(&result->complexity)},
               {"overall", CLASS(overall_class(findings->analysis, result->solution))}, {"n", SIZE(shown->n)},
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

static bool can_be_quoted(const Analysis *analysis, const FamilyResult *result) {
    return is_studied(analysis->run, result) && largest_measured(times_of(result)) &&
           !result->fault.fails_main_judge;
}

/* The first result with the highest class, or null if no right solution was timed. */
static const FamilyResult *steepest_result(const Analysis *analysis) {
    const FamilyResult *steepest = NULL;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (can_be_quoted(analysis, result) &&
            (!steepest || compare_classes(&result->complexity, &steepest->complexity) > 0)) {
            steepest = result;
        }
    }
    return steepest;
}

/* The solution to set beside `own` at that size, or null. It is the baseline if that is faster there, and
 * otherwise the fastest of those that were timed in the same way on the same inputs. */
static const FamilyResult *rival_of(const Analysis *analysis, const FamilyResult *own, int64_t n) {
    const Point *point = measured_at(times_of(own), n);
    if (point && point->ratio.value > 1) {
        return result_of(analysis, own->denominator->name, own->board);
    }
    const FamilyResult *fastest = NULL;
    double least_ns = INFINITY;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const bool is_rival = result != own && result->board == own->board &&
                              is_process(result->solution) == is_process(own->solution);
        if (is_rival && can_be_quoted(analysis, result) && value_at(result, MEASURE_TIME, n) < least_ns) {
            least_ns = value_at(result, MEASURE_TIME, n);
            fastest = result;
        }
    }
    return fastest;
}

/* The first point that was measured over the limit, or else the largest that was measured. */
static const Point *end_of_curve(const Series *times, double limit_ns) {
    FOR_EACH (const Point, point, times->points) {
        if (is_measured(point) && point->value.value > limit_ns) {
            return point;
        }
    }
    return largest_measured(times);
}

/* The largest measured point up to that size, or null. */
static const Point *measured_up_to(const Series *times, int64_t n) {
    const Point *largest = NULL;
    FOR_EACH (const Point, point, times->points) {
        if (is_measured(point) && point->n <= n) {
            largest = point;
        }
    }
    return largest;
}

static Value time_or_unknown(const Point *point) {
    return SAMPLED(FORM_TIME, point ? point->value : NO_ESTIMATE);
}

/* Finds how the time of the fastest-growing solution rises as N doubles, beside that of a rival.
 */
static void find_steepest(Findings *findings) {
    const FamilyResult *steepest = steepest_result(findings->analysis);
    if (!steepest) {
        return;
    }
    const double limit_ns = main_judge(&findings->analysis->run->problem)->time_limit_ns;
    const Point *end = end_of_curve(times_of(steepest), limit_ns);
    const Point *start = measured_up_to(times_of(steepest), end->n / 2);
    const bool is_over = end->value.value > limit_ns;
    const FamilyResult *rival = rival_of(findings->analysis, steepest, end->n);
    const Point *rival_end = measured_at(times_of(rival), end->n);
    const Point *rival_start = start ? measured_at(times_of(rival), start->n) : NULL;
    FIND_ABOUT(findings, "steepest", steepest, {"explodes", FLAG(class_is_explosive(&steepest->complexity))},
               {"first_n", SIZE(start ? start->n : 0)}, {"first_time", time_or_unknown(start)},
               {"n", SIZE(end->n)}, {"time", time_or_unknown(end)}, {"over_limit", FLAG(is_over)},
               {"stopped_n", SIZE(is_over ? 0 : steepest->time_reach.stopped_n)},
               {"rival", NAME(rival_start && rival_end ? rival->solution->name : NULL)},
               {"rival_first_time", time_or_unknown(rival_start)},
               {"rival_time", time_or_unknown(rival_end)});
}

void find_timings(Findings *findings) {
    DECLARE_TOPICS(findings, "largest", "custom", "growth", "ratio", "headline", "steepest", "projection",
                   "reach", "lost_baseline", "projected");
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
        find_projection(findings, result);
        find_reach(findings, result);
    }
    find_headline(findings);
    find_steepest(findings);
    find_lost_baseline(findings);
    find_projected_sizes(findings);
}
