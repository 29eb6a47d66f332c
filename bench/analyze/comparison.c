#include "bench/analyze/comparison.h"

#include "bench/analyze/rank_test.h"

static bool passes_threshold(double factor) {
    return fabs(factor - 1) > CHANGE_THRESHOLD;
}

static const Point *twin_in(const Analysis *analysis, Text solver, const Point *point) {
    return point_at(series_of(analysis, solver, point->board, MEASURE_TIME), point->n);
}

static Text shared_baseline(const Run *before, const Run *after) {
    if (run_contestant(after, before->settings.baseline)) {
        return before->settings.baseline;
    }
    FOR_EACH (const Contestant, contestant, before->contestants) {
        if (run_contestant(after, contestant->name)) {
            return contestant->name;
        }
    }
    return NULL;
}

/* Of Observation: one run's times relative to the baseline. */
static GArray *relative_times(const Analysis *analysis, const Point *point, Text baseline, double factor) {
    const Point *partner = twin_in(analysis, baseline, point);
    GArray *ratios =
        partner && is_measured(partner) ? round_ratios(point, partner, true) : ARRAY_OF(Observation);
    FOR_EACH (Observation, ratio, ratios) {
        ratio->value *= factor;
    }
    return ratios;
}

static Test rank_test(double factor, const GArray *first, const GArray *second) {
    if (!(factor > 0 && isfinite(factor))) {
        return (Test){NAN, 1, 1, CHANGE_TOO_FEW};
    }
    return (Test){factor, rank_test_p(first, second), rank_test_least_p(first->len, second->len),
                  CHANGE_NONE};
}

/* `baseline_factor` takes the baseline's own move out of the second run's ratios. */
static Test test_point(const Analysis *before, const Analysis *after, const PointChange *pair, Text baseline,
                       double baseline_factor) {
    g_autoptr(GArray) earlier = relative_times(before, pair->before, baseline, 1);
    g_autoptr(GArray) later = relative_times(after, pair->after, baseline, baseline_factor);
    g_autoptr(GArray) first = values_of(earlier);
    g_autoptr(GArray) second = values_of(later);
    return rank_test(median_of(second) / median_of(first), first, second);
}

static void observe(GArray *observations, const GArray *ratios, double centre) {
    FOR_EACH (const Observation, ratio, ratios) {
        PUSH(Observation, observations, {.round = ratio->round, .value = ratio->value / centre});
    }
}

/* The points of one round share the machine's mood, so the evidence is one value a round, not one a point. */
static Test test_solver(const Analysis *before, const Analysis *after, const Comparison *comparison,
                        Text solver, double baseline_factor) {
    g_autoptr(GArray) factors = ARRAY_OF(double);
    g_autoptr(GArray) earlier = ARRAY_OF(Observation);
    g_autoptr(GArray) later = ARRAY_OF(Observation);
    FOR_EACH (const PointChange, pair, comparison->points) {
        if (pair->before->solver->name != solver) {
            continue;
        }
        g_autoptr(GArray) first = relative_times(before, pair->before, comparison->baseline, 1);
        g_autoptr(GArray) second = relative_times(after, pair->after, comparison->baseline, baseline_factor);
        g_autoptr(GArray) both = g_array_append_vals(g_array_copy(first), second->data, second->len);
        g_autoptr(GArray) pooled = values_of(both);
        const double centre = median_of(pooled);
        observe(earlier, first, centre);
        observe(later, second, centre);
        PUSH(double, factors, pair->test.factor);
    }
    g_autoptr(GArray) first_rounds = round_medians(earlier);
    g_autoptr(GArray) second_rounds = round_medians(later);
    return rank_test(median_of(factors), first_rounds, second_rounds);
}

static int compare_p(const void *a, const void *b) {
    return COMPARE((*(Test *const *)a)->p, (*(Test *const *)b)->p);
}

/* Holm's step-down rule, which holds the chance of any false alarm to SIGNIFICANCE. */
static void decide(GPtrArray *tests) {
    g_ptr_array_sort(tests, compare_p);
    guint undecided = tests->len;
    bool rejecting = true;
    for (guint i = 0; i < tests->len; i++) {
        Test *test = tests->pdata[i];
        rejecting = rejecting && test->p <= SIGNIFICANCE / undecided;
        undecided -= rejecting;
        if (!rejecting) {
            test->change = test->least_p > SIGNIFICANCE / undecided ? CHANGE_TOO_FEW : CHANGE_NONE;
        } else if (passes_threshold(test->factor)) {
            test->change = test->factor > 1 ? CHANGE_SLOWER : CHANGE_FASTER;
        }
    }
}

static void match_point(const Analysis *before, const Analysis *after, const Point *point,
                        Comparison *comparison, GArray *baseline_factors) {
    PointChange pair = {.before = point, .after = twin_in(after, point->solver->name, point)};
    if (!pair.after) {
        comparison->unmatched += is_measured(point);
    } else if (pair.after->status != point->status) {
        PUSH(PointChange, comparison->statuses, pair);
    } else if (is_measured(point) && point->solver->name == comparison->baseline) {
        PUSH(double, baseline_factors, pair.after->value.value / point->value.value);
    } else if (is_measured(point)) {
        pair.test = test_point(before, after, &pair, comparison->baseline, 1);
        comparison->unmatched += isnan(pair.test.factor);
        PUSH_IF(!isnan(pair.test.factor), PointChange, comparison->points, pair);
    }
}

static void match_points(const Analysis *before, const Analysis *after, Comparison *comparison) {
    g_autoptr(GArray) baseline_factors = ARRAY_OF(double);
    FOR_EACH (const Profile, profile, before->profiles) {
        FOR_EACH (const Point, point, times_of(profile)->points) {
            match_point(before, after, point, comparison, baseline_factors);
        }
    }
    FOR_EACH (const Profile, profile, after->profiles) {
        FOR_EACH (const Point, point, times_of(profile)->points) {
            comparison->unmatched += is_measured(point) && !twin_in(before, point->solver->name, point);
        }
    }
    comparison->baseline_time = median_estimate(baseline_factors);
}

static void decide_points_and_solvers(const Analysis *before, const Analysis *after, Comparison *comparison,
                                      double baseline_factor) {
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    FOR_EACH (PointChange, pair, comparison->points) {
        g_ptr_array_add(tests, &pair->test);
    }
    decide(tests);

    g_array_set_size(comparison->solvers, 0);
    FOR_EACH (const Contestant, contestant, before->run->contestants) {
        const Test test = test_solver(before, after, comparison, contestant->name, baseline_factor);
        PUSH_IF(!isnan(test.factor), SolverChange, comparison->solvers,
                {.test = test, .solver = contestant->name});
    }
    g_ptr_array_set_size(tests, 0);
    FOR_EACH (SolverChange, solver, comparison->solvers) {
        g_ptr_array_add(tests, &solver->test);
    }
    decide(tests);
}

/* The smallest move, if two or more solvers all moved the same way against the baseline. Else NaN. */
static double shared_move(const GArray *solvers) {
    g_autoptr(GArray) moves = ARRAY_OF(double);
    guint counts[CHANGE_COUNT] = {0};
    FOR_EACH (const SolverChange, solver, solvers) {
        PUSH(double, moves, solver->test.factor);
        counts[solver->test.change]++;
    }
    g_array_sort(moves, compare_doubles);
    if (moves->len < 2 || MAX(counts[CHANGE_SLOWER], counts[CHANGE_FASTER]) < moves->len) {
        return NAN;
    }
    return counts[CHANGE_SLOWER] > 0 ? AT(double, moves, 0) : LAST(double, moves);
}

static Test test_fit(const Growth *before, const Growth *after) {
    const double deviation =
        hypot(before->value.high - before->value.low, after->value.high - after->value.low) / 2 / NORMAL_975;
    if (before->model != after->model || isnan(deviation)) {
        return (Test){NAN, 1, 1, CHANGE_TOO_FEW};
    }
    const double distance = fabs(after->value.value - before->value.value);
    return (Test){after->value.value / before->value.value,
                  distance > 0 ? erfc(distance / deviation / M_SQRT2) : 1, 0, CHANGE_NONE};
}

Comparison compare_runs(const Analysis *before, const Analysis *after) {
    Comparison comparison = {.baseline = shared_baseline(before->run, after->run),
                             .points = ARRAY_OF(PointChange),
                             .statuses = ARRAY_OF(PointChange),
                             .solvers = ARRAY_OF(SolverChange),
                             .fits = ARRAY_OF(FitChange)};
    match_points(before, after, &comparison);
    decide_points_and_solvers(before, after, &comparison, 1);
    const double shared = shared_move(comparison.solvers);
    /* Either the baseline moved, or all the others did. Its own absolute time says which is nearer the truth.
     */
    const double own_move = comparison.baseline_time.value;
    comparison.baseline_alone = fabs(log(own_move * shared)) < fabs(log(own_move)) ? 1 / shared : NAN;
    comparison.moved_together = !isnan(shared) && isnan(comparison.baseline_alone);
    if (!isnan(comparison.baseline_alone)) {
        FOR_EACH (PointChange, pair, comparison.points) {
            pair->test = test_point(before, after, pair, comparison.baseline, comparison.baseline_alone);
        }
        decide_points_and_solvers(before, after, &comparison, comparison.baseline_alone);
    }
    /* A busy machine slows solvers unequally, which moves their ratios too. */
    const double machine_move = own_move / (isnan(comparison.baseline_alone) ? 1 : comparison.baseline_alone);
    FOR_EACH (SolverChange, solver, comparison.solvers) {
        solver->machine_may_explain =
            is_change(solver->test.change) && log(machine_move) / log(solver->test.factor) > 1;
    }

    FOR_EACH (const Profile, profile, before->profiles) {
        const Profile *twin = profile_of(after, profile->solver->name, profile->board);
        if (twin && !board_is_custom(profile->board)) {
            PUSH(FitChange, comparison.fits,
                 {test_fit(&profile->fit.growth, &twin->fit.growth), profile, twin});
        }
    }
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    FOR_EACH (FitChange, pair, comparison.fits) {
        g_ptr_array_add(tests, &pair->test);
    }
    decide(tests);
    return comparison;
}

void comparison_clear(Comparison *comparison) {
    g_array_unref(comparison->points);
    g_array_unref(comparison->statuses);
    g_array_unref(comparison->solvers);
    g_array_unref(comparison->fits);
}
