#include "bench/compare/changes/comparison.h"

#include "bench/compare/changes/anchors.h"
#include "bench/compare/changes/changed_outcomes.h"
#include "bench/compare/changes/changed_times.h"
#include "bench/compare/identity.h"

static void match_solutions(Comparison *comparison) {
    const Run *before = comparison->before->run;
    const Run *after = comparison->after->run;
    const double tolerance = fmin(INSTRUCTIONS_TOLERANCE, comparison->threshold);
    FOR_EACH (const Solution, solution, before->solutions) {
        const Solution *match = run_solution(after, solution->name);
        if (match && is_process(match) == is_process(solution)) {
            PUSH(SolutionChange, comparison->solutions,
                 {.solution = solution,
                  .work = work_change_between(before, after, solution->name, tolerance)});
        } else {
            PUSH(Text, comparison->unmatched_solutions, solution->name);
        }
    }
    FOR_EACH (const Solution, solution, after->solutions) {
        if (!run_solution(before, solution->name)) {
            PUSH(Text, comparison->unmatched_solutions, solution->name);
        }
    }
}

static void match_families(Comparison *comparison) {
    FOR_EACH (const FamilyResult, before, comparison->before->results) {
        const FamilyResult *after = result_of(comparison->after, before->solution->name, before->board);
        if (after && text_index(comparison->unmatched_solutions, before->solution->name) < 0 &&
            is_same_family(comparison->before->run, comparison->after->run, before->board)) {
            PUSH(FamilyChange, comparison->families, {.before = before, .after = after});
        }
    }
}

static int32_t measured_points(const Analysis *analysis) {
    int32_t count = 0;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        FOR_EACH (const Point, point, times_of(result)->points) {
            count += is_measured(point);
        }
    }
    return count;
}

static void match_points(Comparison *comparison) {
    comparison->unmatched_points = measured_points(comparison->before) + measured_points(comparison->after);
    FOR_EACH (const FamilyChange, family, comparison->families) {
        FOR_EACH (const Point, before, times_of(family->before)->points) {
            const Point *after = point_at(times_of(family->after), before->n);
            if (after && is_measured(before) != is_measured(after)) {
                comparison->unmatched_points--; /* It is compared by its outcome. */
            } else if (after && is_measured(after) && may_compete(&family->before->fault, before->n) &&
                       may_compete(&family->after->fault, before->n)) {
                const bool is_mostly_start_up =
                    before->value.value < 2 * start_up_of(times_of(family->before));
                PUSH(PointChange, comparison->points,
                     {.before = before, .after = after, .is_mostly_start_up = is_mostly_start_up});
                comparison->unmatched_points -= 2;
            }
        }
    }
}

static void conclude(Comparison *comparison, const SolutionChange *change, Change conclusion) {
    text_add_once(comparison->concluded[conclusion], change->solution->name);
}

/* Returns whether the time moved within its allowance. */
static bool conclude_from_shift(Comparison *comparison, const SolutionChange *change, ShiftTest test) {
    if (is_clearly(test, SHIFT_UP)) {
        conclude(comparison, change, CHANGE_SLOWER);
    } else if (is_clearly(test, SHIFT_DOWN)) {
        conclude(comparison, change, CHANGE_FASTER);
    }
    return test.within_allowance;
}

static void conclude_from_times(Comparison *comparison, const SolutionChange *change) {
    const ShiftTest overall = change->test;
    bool moved = conclude_from_shift(comparison, change, overall);
    /* Changed code that looks slower, though not steadily enough to prove it, gets no all-clear. */
    bool undecided = overall.shift == SHIFT_TOO_FEW_SAMPLES ||
                     (!is_unchanged(change) && overall.anchor && overall.shift == SHIFT_NONE &&
                      shift_of(overall.factor.value, comparison->threshold) == SHIFT_UP);
    FOR_EACH (const FamilyChange, family, comparison->families) {
        if (family->before->solution == change->solution) {
            moved |= conclude_from_shift(comparison, change, family->test);
        }
    }
    FOR_EACH (const PointChange, point, comparison->points) {
        if (is_point_of(point, change->solution, NULL)) {
            moved |= conclude_from_shift(comparison, change, point->test);
            undecided |= !is_unchanged(change) && point->test.shift == SHIFT_TOO_FEW_SAMPLES &&
                         point->test.factor.value > LARGE_FACTOR;
        }
    }
    /* Once a solution is known to be slower, or faster throughout, there is no doubt left to mention. */
    if (has_change(comparison, change->solution, CHANGE_SLOWER) || is_clearly(overall, SHIFT_DOWN)) {
        return;
    }
    if (moved) {
        conclude(comparison, change,
                 is_unchanged(change) ? CHANGE_MOVED_WITH_SAME_CODE : CHANGE_MOVED_WITH_OTHER_CODE);
    }
    if (undecided && !isnan(change->time_factor)) {
        conclude(comparison, change, CHANGE_TOO_FEW_SAMPLES);
    }
}

static void conclude_from_counts(Comparison *comparison, const SolutionChange *change) {
    if (shift_of(change->work.most, comparison->threshold) == SHIFT_UP) {
        const bool saves_time =
            is_clearly(change->test, SHIFT_DOWN) && !has_change(comparison, change->solution, CHANGE_SLOWER);
        conclude(comparison, change,
                 saves_time ? CHANGE_MORE_INSTRUCTIONS_IN_LESS_TIME : CHANGE_MORE_INSTRUCTIONS);
    }
    if (shift_of(change->work.least, comparison->threshold) == SHIFT_DOWN) {
        conclude(comparison, change, CHANGE_FEWER_INSTRUCTIONS);
    }
    FOR_EACH (const FamilyChange, family, comparison->families) {
        if (family->before->solution == change->solution &&
            !classes_agree(&family->before->complexity, &family->after->complexity)) {
            conclude(comparison, change, CHANGE_CLASS);
        }
    }
}

Comparison compare_runs(const Analysis *before, const Analysis *after, double threshold) {
    Comparison comparison = {.before = before,
                             .after = after,
                             .threshold = threshold,
                             .same_machine = text_equal(machine_key(before->run), machine_key(after->run)),
                             .solutions = ARRAY_OF(SolutionChange),
                             .families = ARRAY_OF(FamilyChange),
                             .points = ARRAY_OF(PointChange),
                             .outcomes = ARRAY_OF(OutcomeChange),
                             .unmatched_solutions = ARRAY_OF(Text)};
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        comparison.concluded[change] = ARRAY_OF(Text);
    }
    match_solutions(&comparison);
    match_families(&comparison);
    match_points(&comparison);
    choose_anchors(&comparison);
    FOR_EACH (SolutionChange, change, comparison.solutions) {
        test_times(&comparison, change);
        conclude_from_times(&comparison, change);
        conclude_from_counts(&comparison, change);
    }
    compare_outcomes(&comparison);
    FOR_EACH (const OutcomeChange, outcome, comparison.outcomes) {
        text_add_once(comparison.concluded[outcome->change], outcome->solution);
    }
    return comparison;
}

void comparison_clear(Comparison *comparison) {
    g_array_unref(comparison->solutions);
    g_array_unref(comparison->families);
    g_array_unref(comparison->points);
    g_array_unref(comparison->outcomes);
    g_array_unref(comparison->unmatched_solutions);
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        g_array_unref(comparison->concluded[change]);
    }
}

static bool any_between(const Comparison *comparison, Change first, Change last) {
    for (Change change = first; change <= last; change++) {
        if (comparison->concluded[change]->len > 0) {
            return true;
        }
    }
    return false;
}

Conclusion conclusion_of(const Comparison *comparison) {
    const bool better = any_between(comparison, CHANGE_FAILING_LESS, CHANGE_FEWER_INSTRUCTIONS);
    if (any_between(comparison, CHANGE_NEWLY_FAILING, CHANGE_MORE_INSTRUCTIONS)) {
        return better ? CONCLUSION_MIXED : CONCLUSION_WORSE;
    }
    if (better) {
        return CONCLUSION_BETTER;
    }
    if (comparison->points->len == 0) {
        return CONCLUSION_NOTHING_COMPARED;
    }
    return any_between(comparison, CHANGE_MOVED_WITH_OTHER_CODE, CHANGE_CLASS) ? CONCLUSION_UNSURE
                                                                               : CONCLUSION_NO_CHANGE;
}
