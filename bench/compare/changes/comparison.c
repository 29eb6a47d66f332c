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
        if (match && match->kind == solution->kind) {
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

static void match_inputs(Comparison *comparison) {
    FOR_EACH (const Text, board, comparison->before->boards) {
        if (text_index(comparison->after->boards, *board) >= 0 &&
            family_key(comparison->before->run, *board) != family_key(comparison->after->run, *board)) {
            PUSH(Text, comparison->unlike_inputs, *board);
        }
    }
}

static void match_points_of(Comparison *comparison, const FamilyResult *earlier) {
    const FamilyResult *later = result_of(comparison->after, earlier->solution->name, earlier->board);
    const bool comparable = later &&
                            text_index(comparison->unmatched_solutions, earlier->solution->name) < 0 &&
                            text_index(comparison->unlike_inputs, earlier->board) < 0;
    FOR_EACH (const Point, before, times_of(earlier)->points) {
        const Point *after = comparable ? point_at(times_of(later), before->n) : NULL;
        if (!is_measured(before) || (after && !is_measured(after))) {
            continue; /* A point that failed in either run is compared by its outcome. */
        }
        if (after && may_compete(&earlier->fault, before->n) && may_compete(&later->fault, before->n)) {
            PUSH(PointChange, comparison->points, {.before = before, .after = after});
        } else {
            comparison->unmatched_points++;
        }
    }
}

static void match_points(Comparison *comparison) {
    FOR_EACH (const FamilyResult, earlier, comparison->before->results) {
        match_points_of(comparison, earlier);
    }
    FOR_EACH (const FamilyResult, later, comparison->after->results) {
        const Series *earlier =
            series_of(comparison->before, later->solution->name, later->board, MEASURE_TIME);
        FOR_EACH (const Point, point, times_of(later)->points) {
            if (is_measured(point) && !point_at(earlier, point->n)) {
                comparison->unmatched_points++;
            }
        }
    }
    FOR_EACH (PointChange, point, comparison->points) {
        g_hash_table_insert(comparison->by_point, (void *)point->before, point);
    }
}

/* What to call a shift that the machine alone could have caused. */
static Change unproven_change(WorkChange work) {
    switch (work.sameness) {
    case SAMENESS_SAME_BUILD:
        return CHANGE_MOVED_WITH_SAME_BUILD;
    case SAMENESS_SAME_COUNTS:
        return CHANGE_MOVED_WITH_SAME_COUNTS;
    default:
        return CHANGE_MOVED_FOR_UNKNOWN_CAUSE;
    }
}

static void note_shift(SolutionChange *change, ShiftTest test) {
    if (test.within_allowance) {
        change->has[unproven_change(change->work)] = true;
    } else if (test.shift == SHIFT_UP) {
        change->has[CHANGE_SLOWER] = true;
    } else if (test.shift == SHIFT_DOWN) {
        change->has[CHANGE_FASTER] = true;
    }
}

static void note_times(const Comparison *comparison, SolutionChange *change) {
    note_shift(change, change->overall);
    FOR_EACH (const PointChange, point, comparison->points) {
        if (point->before->solution != change->solution) {
            continue;
        }
        note_shift(change, point->test);
        if (point->test.shift == SHIFT_TOO_FEW_SAMPLES) {
            change->has[CHANGE_TOO_FEW_SAMPLES] = true;
        }
    }
    /* Once a solution is known to be slower or faster, the machine is no longer offered as the cause. */
    const bool only_faster = change->has[CHANGE_FASTER] && change->overall.shift == SHIFT_DOWN;
    if (change->has[CHANGE_SLOWER] || only_faster) {
        change->has[unproven_change(change->work)] = false;
    }
}

static void note_outcomes(const Comparison *comparison, SolutionChange *change) {
    FOR_EACH (const OutcomeChange, outcome, comparison->outcomes) {
        if (outcome->solution != change->solution->name) {
            continue;
        }
        if (outcome->near_limit) {
            change->has[CHANGE_NEAR_LIMIT] = true;
        } else {
            change->has[outcome->is_worse ? CHANGE_NEWLY_FAILING : CHANGE_FAILING_LESS] = true;
        }
    }
}

static void note_instructions(const Comparison *comparison, SolutionChange *change) {
    if (shift_of(change->work.most, comparison->threshold) == SHIFT_UP) {
        const bool saves_time = is_clearly(change->overall, SHIFT_DOWN) && !change->has[CHANGE_SLOWER];
        change->has[saves_time ? CHANGE_MORE_INSTRUCTIONS_IN_LESS_TIME : CHANGE_MORE_INSTRUCTIONS] = true;
    }
    if (shift_of(change->work.least, comparison->threshold) == SHIFT_DOWN) {
        change->has[CHANGE_FEWER_INSTRUCTIONS] = true;
    }
}

static void note_classes(const Comparison *comparison, SolutionChange *change) {
    FOR_EACH (const FamilyResult, earlier, comparison->before->results) {
        const FamilyResult *later = result_of(comparison->after, earlier->solution->name, earlier->board);
        const bool comparable = earlier->solution == change->solution && later &&
                                text_index(comparison->unlike_inputs, earlier->board) < 0;
        if (comparable && !classes_agree(&earlier->complexity, &later->complexity)) {
            change->has[CHANGE_CLASS] = true;
        }
    }
}

Comparison compare_runs(const Analysis *before, const Analysis *after, double threshold) {
    Comparison comparison = {.before = before,
                             .after = after,
                             .threshold = threshold,
                             .same_machine = machine_key(before->run) == machine_key(after->run),
                             .solutions = ARRAY_OF(SolutionChange),
                             .anchors = ARRAY_OF(Text),
                             .points = ARRAY_OF(PointChange),
                             .by_point = g_hash_table_new(NULL, NULL),
                             .outcomes = ARRAY_OF(OutcomeChange),
                             .unlike_inputs = ARRAY_OF(Text),
                             .unmatched_solutions = ARRAY_OF(Text)};
    match_solutions(&comparison);
    match_inputs(&comparison);
    match_points(&comparison);
    choose_anchors(&comparison);
    FOR_EACH (SolutionChange, change, comparison.solutions) {
        test_times(&comparison, change);
        compare_outcomes(&comparison, change);
        note_times(&comparison, change);
        note_outcomes(&comparison, change);
        note_instructions(&comparison, change);
        note_classes(&comparison, change);
    }
    return comparison;
}

void comparison_clear(Comparison *comparison) {
    g_array_unref(comparison->solutions);
    g_array_unref(comparison->anchors);
    g_array_unref(comparison->points);
    g_hash_table_unref(comparison->by_point);
    g_array_unref(comparison->outcomes);
    g_array_unref(comparison->unlike_inputs);
    g_array_unref(comparison->unmatched_solutions);
}

bool any_has(const Comparison *comparison, Change change) {
    FOR_EACH (const SolutionChange, solution, comparison->solutions) {
        if (solution->has[change]) {
            return true;
        }
    }
    return false;
}

bool is_worse(const Comparison *comparison) {
    return any_has(comparison, CHANGE_NEWLY_FAILING) || any_has(comparison, CHANGE_SLOWER) ||
           any_has(comparison, CHANGE_MORE_INSTRUCTIONS);
}

bool is_better(const Comparison *comparison) {
    return any_has(comparison, CHANGE_FAILING_LESS) || any_has(comparison, CHANGE_FASTER) ||
           any_has(comparison, CHANGE_FEWER_INSTRUCTIONS);
}

bool nothing_compared(const Comparison *comparison) {
    return comparison->points->len == 0 && !is_worse(comparison) && !is_better(comparison);
}
