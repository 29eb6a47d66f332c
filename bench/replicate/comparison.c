#include "bench/replicate/comparison.h"

#include "bench/replicate/identity.h"

static void match_solvers(Comparison *comparison) {
    const Run *before = comparison->before->run;
    const Run *after = comparison->after->run;
    FOR_EACH (const Solution, solver, before->solutions) {
        const Solution *twin = run_solution(after, solver->name);
        if (twin && twin->kind == solver->kind) {
            PUSH(SolverChange, comparison->solvers,
                 {.solver = solver, .effort = effort_between(before, after, solver->name)});
        } else {
            PUSH(Text, comparison->strangers, solver->name);
        }
    }
    FOR_EACH (const Solution, solver, after->solutions) {
        PUSH_IF(!run_solution(before, solver->name), Text, comparison->strangers, solver->name);
    }
    FOR_EACH (const CustomBoard, board, before->custom_boards) {
        const CustomBoard *twin = run_custom_board(after, board->name);
        PUSH_IF(twin && twin->sha256 != board->sha256, Text, comparison->other_boards, board->name);
    }
}

static void match_points(Comparison *comparison) {
    FOR_EACH (const FamilyResult, result, comparison->before->results) {
        const FamilyResult *twin = result_of(comparison->after, result->solution->name, result->board);
        const bool alike = twin && text_index(comparison->strangers, result->solution->name) < 0 &&
                           text_index(comparison->other_boards, result->board) < 0;
        FOR_EACH (const Point, point, times_of(result)->points) {
            const Point *later = alike ? point_at(times_of(twin), point->n) : NULL;
            const bool paired = later && is_measured(point) && is_measured(later);
            if (paired && may_compete(&result->fault, point->n) && may_compete(&twin->fault, point->n)) {
                PUSH(PointChange, comparison->points, {.before = point, .after = later});
            } else {
                comparison->unmatched += is_measured(point) && (!later || paired);
            }
        }
    }
    FOR_EACH (const FamilyResult, result, comparison->after->results) {
        const Series *earlier =
            series_of(comparison->before, result->solution->name, result->board, MEASURE_TIME);
        FOR_EACH (const Point, point, times_of(result)->points) {
            comparison->unmatched += is_measured(point) && !point_at(earlier, point->n);
        }
    }
}

static double own_time_of(const Comparison *comparison, const Solution *solver) {
    g_autoptr(GArray) factors = ARRAY_OF(double);
    FOR_EACH (const PointChange, pair, comparison->points) {
        if (pair->before->solution == solver) {
            PUSH(double, factors,
                 is_random_search(solver, pair->before->random_inputs)
                     ? cost_of(pair->after).value / cost_of(pair->before).value
                     : pair->after->value.value / pair->before->value.value);
        }
    }
    return median_of(factors);
}

static void set_allowances(const Comparison *comparison, SolverChange *solver) {
    g_autoptr(GArray) paces = ARRAY_OF(double);
    FOR_EACH (const SolverChange, other, comparison->solvers) {
        PUSH_IF(other != solver && is_same_work(other->effort) && !isnan(other->own_time), double, paces,
                other->own_time);
    }
    const double pace = median_of(paces);
    const bool same_work = is_same_work(solver->effort);
    const double on_ratio = comparison->same_machine                  ? (same_work ? RATIO_ALLOWANCE : 1)
                            : solver->effort.kind == EFFORT_SAME_CODE ? INFINITY
                                                                      : TIME_ALLOWANCE;
    const double on_time = comparison->same_machine ? TIME_ALLOWANCE : INFINITY;
    solver->on_ratio = (Allowance){1 / on_ratio, on_ratio};
    solver->on_time = (Allowance){fmin(pace, 1) / on_time, fmax(pace, 1) * on_time};
}

static double distance(double factor) {
    return fabs(log(factor));
}

/* The member to take the first one's place, if that moved away from all the others and they are nearer to no
 * change. Else null. One other alone can outvote only a move that is too large for the machine. */
static const SolverChange *steadier_than_first(const GPtrArray *members) {
    const SolverChange *first = members->pdata[0];
    const double least_gap = members->len < 3              ? TIME_ALLOWANCE
                             : is_same_work(first->effort) ? RATIO_ALLOWANCE
                                                           : 1 + CHANGE_THRESHOLD;
    const SolverChange *nearest = NULL;
    for (guint i = 1; i < members->len; i++) {
        const SolverChange *other = members->pdata[i];
        const double gap = other->own_time / first->own_time;
        if (distance(gap) < log(least_gap) ||
            (nearest && (gap > 1) != (nearest->own_time > first->own_time))) {
            return NULL;
        }
        nearest = !nearest || distance(gap) < distance(nearest->own_time / first->own_time) ? other : nearest;
    }
    return nearest && distance(nearest->own_time) < distance(first->own_time) ? nearest : NULL;
}

/* An anchor is one whose work is known to be the same; or, if there is none, one that shows no change. */
static void add_anchors(Comparison *comparison, bool processes) {
    const Text baseline = comparison->before->run->settings.baseline;
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    for (int32_t known = 1; known >= 0 && members->len == 0; known--) {
        FOR_EACH (SolverChange, each, comparison->solvers) {
            const bool plausible = each->effort.kind == EFFORT_UNKNOWN &&
                                   each->own_time > each->on_time.low && each->own_time < each->on_time.high;
            if (is_process(each->solver) == processes && !isnan(each->own_time) &&
                (known ? is_same_work(each->effort) : plausible)) {
                g_ptr_array_insert(members,
                                   each->solver->name == baseline || each->solver->reference ? 0 : -1, each);
            }
        }
    }
    const SolverChange *steadier = members->len > 0 ? steadier_than_first(members) : NULL;
    if (steadier) {
        text_add_once(comparison->anchors, steadier->solver->name);
        g_ptr_array_add(members, g_ptr_array_steal_index(members, 0));
    }
    for (guint i = 0; i < members->len; i++) {
        text_add_once(comparison->anchors, ((const SolverChange *)members->pdata[i])->solver->name);
    }
}

static void note(SolverChange *solver, Test test, News worse, News better) {
    static const News EXCUSES[] = {[EFFORT_UNKNOWN] = NEWS_DOUBTFUL,
                                   [EFFORT_CHANGED] = NEWS_DOUBTFUL,
                                   [EFFORT_SAME_COUNTS] = NEWS_UNSEEN,
                                   [EFFORT_SAME_CODE] = NEWS_MACHINE};
    if (test.change == CHANGE_SLOWER || test.change == CHANGE_FASTER) {
        solver->news[test.excused                   ? EXCUSES[solver->effort.kind]
                     : test.change == CHANGE_SLOWER ? worse
                                                    : better] = true;
    }
}

/* A curve also steepens when its small boards get faster, so a slope counts only with its largest board. */
static bool ends_slower(const Comparison *comparison, const FitChange *fit) {
    const PointChange *pair = pair_at(comparison, fit->before, fit->n_max);
    return pair && direction_of(pair->test.factor) == CHANGE_SLOWER;
}

static void sum_up(const Comparison *comparison, SolverChange *solver) {
    bool *news = solver->news;
    note(solver, solver->overall, NEWS_SLOWER, NEWS_FASTER);
    FOR_EACH (const PointChange, pair, comparison->points) {
        if (pair->before->solution == solver->solver) {
            note(solver, pair->test, NEWS_SLOWER, NEWS_FASTER);
            news[NEWS_UNDECIDED] = news[NEWS_UNDECIDED] || pair->test.change == CHANGE_TOO_FEW;
        }
    }
    FOR_EACH (const FitChange, fit, comparison->fits) {
        if (fit->before->solution == solver->solver) {
            note(solver, fit->test, NEWS_RESHAPED, NEWS_RESHAPED);
            news[NEWS_SLOWER] =
                news[NEWS_SLOWER] || (is_firm(fit->test, CHANGE_SLOWER) && ends_slower(comparison, fit));
        }
    }
    FOR_EACH (const OutcomeChange, outcome, comparison->outcomes) {
        if (outcome->solver == solver->solver->name) {
            const bool worse = outcome->test.change == CHANGE_SLOWER;
            news[outcome->test.excused ? NEWS_BORDERLINE : worse ? NEWS_FAILING : NEWS_FIXED] = true;
        }
    }
    const bool pays = is_firm(solver->overall, CHANGE_FASTER) && !news[NEWS_SLOWER];
    news[pays ? NEWS_TRADED : NEWS_MORE_WORK] = direction_of(solver->effort.most) == CHANGE_SLOWER;
    news[NEWS_LESS_WORK] = direction_of(solver->effort.least) == CHANGE_FASTER;
    /* Of a solution that is slower, no change is put down to the machine. */
    for (News excuse = NEWS_MACHINE; excuse <= NEWS_DOUBTFUL; excuse++) {
        news[excuse] = news[excuse] && !news[NEWS_SLOWER];
    }
}

Comparison compare_runs(const Analysis *before, const Analysis *after) {
    Comparison comparison = {.before = before,
                             .after = after,
                             .same_machine = machine_key(before->run) == machine_key(after->run),
                             .solvers = ARRAY_OF(SolverChange),
                             .anchors = ARRAY_OF(Text),
                             .points = ARRAY_OF(PointChange),
                             .by_point = g_hash_table_new(NULL, NULL),
                             .fits = ARRAY_OF(FitChange),
                             .outcomes = ARRAY_OF(OutcomeChange),
                             .other_boards = ARRAY_OF(Text),
                             .strangers = ARRAY_OF(Text)};
    match_solvers(&comparison);
    match_points(&comparison);
    FOR_EACH (PointChange, pair, comparison.points) {
        g_hash_table_insert(comparison.by_point, (void *)pair->before, pair);
    }
    FOR_EACH (SolverChange, solver, comparison.solvers) {
        solver->own_time = own_time_of(&comparison, solver->solver);
    }
    FOR_EACH (SolverChange, solver, comparison.solvers) {
        set_allowances(&comparison, solver);
    }
    add_anchors(&comparison, false);
    add_anchors(&comparison, true);
    FOR_EACH (SolverChange, solver, comparison.solvers) {
        test_times(&comparison, solver);
        test_outcomes(&comparison, solver);
        sum_up(&comparison, solver);
    }
    return comparison;
}

void comparison_clear(Comparison *comparison) {
    GArray *const arrays[] = {comparison->solvers,  comparison->anchors,  comparison->points,
                              comparison->fits,     comparison->outcomes, comparison->other_boards,
                              comparison->strangers};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    g_hash_table_unref(comparison->by_point);
}

bool any_news(const Comparison *comparison, News first, News last) {
    bool any = false;
    FOR_EACH (const SolverChange, solver, comparison->solvers) {
        for (News news = first; news <= last; news++) {
            any = any || solver->news[news];
        }
    }
    return any;
}

bool nothing_compared(const Comparison *comparison) {
    return comparison->points->len == 0 && !any_news(comparison, NEWS_FAILING, NEWS_TRADED);
}
