#include "bench/analyze/comparison.h"

#include "bench/analyze/rank_test.h"

static bool passes_threshold(double factor) {
    return fabs(factor - 1) > CHANGE_THRESHOLD;
}

static const Point *twin_in(const Analysis *analysis, Text solver, const Point *point) {
    return point_at(series_of(analysis, solver, point->row.board), point->row.n);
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

/* A copy of the point's samples in which a search on random boards has its time per node, since its time
 * mostly tells which board it drew. The caller frees it. */
static Sample *comparable_samples(const Point *point) {
    Sample *samples = g_memdup2(point->samples, point->sample_count * sizeof *samples);
    FOR_EACH_OF (Sample, sample, samples, point->sample_count) {
        if (is_random_search(point->row.kind, point->row.board)) {
            sample->cpu_ns /= (double)sample->work;
            sample->status = sample->status == STATUS_OK ? STATUS_OK : STATUS_NO_BOARD;
        }
    }
    return samples;
}

/* One run's times relative to the baseline, each with its round. */
typedef struct {
    GArray *ratios; /* of double */
    GArray *rounds; /* of int32_t */
} Relative;

static void relative_clear(Relative *relative) {
    g_array_unref(relative->ratios);
    g_array_unref(relative->rounds);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Relative, relative_clear)

static Relative relative_times(const Analysis *analysis, const Point *point, Text baseline, double factor) {
    const Point *partner = twin_in(analysis, baseline, point);
    GArray *rounds = ARRAY_OF(int32_t);
    if (!partner || !is_measured(partner)) {
        return (Relative){ARRAY_OF(double), rounds};
    }
    g_autofree Sample *own = comparable_samples(point);
    g_autofree Sample *others = comparable_samples(partner);
    GArray *ratios =
        round_ratios(&(const Point){.samples = own, .sample_count = point->sample_count},
                     &(const Point){.samples = others, .sample_count = partner->sample_count}, rounds);
    FOR_EACH (double, ratio, ratios) {
        *ratio *= factor;
    }
    return (Relative){ratios, rounds};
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
    g_auto(Relative) first = relative_times(before, pair->before, baseline, 1);
    g_auto(Relative) second = relative_times(after, pair->after, baseline, baseline_factor);
    return rank_test(median_of(second.ratios) / median_of(first.ratios), first.ratios, second.ratios);
}

static void observe(GArray *observations, const Relative *relative, double centre) {
    for (guint i = 0; i < relative->ratios->len; i++) {
        PUSH(Observation, observations,
             {0, AT(int32_t, relative->rounds, i), AT(double, relative->ratios, i) / centre});
    }
}

static int compare_rounds(const void *a, const void *b) {
    return COMPARE(((const Observation *)a)->round, ((const Observation *)b)->round);
}

/* Of double: the median of each round's observations; infinity if that was over a limit. */
static GArray *round_medians(GArray *observations) {
    GArray *medians = ARRAY_OF(double);
    g_autoptr(GArray) values = ARRAY_OF(double);
    g_array_sort(observations, compare_rounds);
    FOR_EACH (const Observation, observation, observations) {
        PUSH(double, values, observation->value);
        if (observation == &LAST(Observation, observations) || observation[1].round != observation->round) {
            const double median = median_of(values);
            PUSH(double, medians, isnan(median) ? INFINITY : median);
            g_array_set_size(values, 0);
        }
    }
    return medians;
}

/* The points of one round share the machine's mood, so the evidence is one value a round, not one a point. */
static Test test_solver(const Analysis *before, const Analysis *after, const Comparison *comparison,
                        Text solver, double baseline_factor) {
    g_autoptr(GArray) factors = ARRAY_OF(double);
    g_autoptr(GArray) earlier = ARRAY_OF(Observation);
    g_autoptr(GArray) later = ARRAY_OF(Observation);
    FOR_EACH (const PointChange, pair, comparison->points) {
        if (pair->before->row.solver != solver) {
            continue;
        }
        g_auto(Relative) first = relative_times(before, pair->before, comparison->baseline, 1);
        g_auto(Relative) second = relative_times(after, pair->after, comparison->baseline, baseline_factor);
        g_autoptr(GArray) pooled =
            g_array_append_vals(g_array_copy(first.ratios), second.ratios->data, second.ratios->len);
        const double centre = median_of(pooled);
        observe(earlier, &first, centre);
        observe(later, &second, centre);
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

static void match_points(const Analysis *before, const Analysis *after, Comparison *comparison) {
    g_autoptr(GArray) baseline_factors = ARRAY_OF(double);
    FOR_EACH (const Point, point, before->points) {
        PointChange pair = {.before = point, .after = twin_in(after, point->row.solver, point)};
        if (!pair.after) {
            comparison->unmatched += is_measured(point);
        } else if (pair.after->row.status != point->row.status) {
            PUSH(PointChange, comparison->statuses, pair);
        } else if (is_measured(point) && point->row.solver == comparison->baseline) {
            PUSH(double, baseline_factors, pair.after->row.median_ns / point->row.median_ns);
        } else if (is_measured(point)) {
            pair.test = test_point(before, after, &pair, comparison->baseline, 1);
            comparison->unmatched += isnan(pair.test.factor);
            PUSH_IF(!isnan(pair.test.factor), PointChange, comparison->points, pair);
        }
    }
    FOR_EACH (const Point, point, after->points) {
        comparison->unmatched += is_measured(point) && !twin_in(before, point->row.solver, point);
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

static Test test_fit(const FitRow *before, const FitRow *after) {
    const double deviation = hypot(before->high - before->low, after->high - after->low) / 2 / NORMAL_975;
    if (before->model != after->model || isnan(deviation)) {
        return (Test){NAN, 1, 1, CHANGE_TOO_FEW};
    }
    const double distance = fabs(after->value - before->value);
    return (Test){after->value / before->value, distance > 0 ? erfc(distance / deviation / M_SQRT2) : 1, 0,
                  CHANGE_NONE};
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

    FOR_EACH (const Series, series, before->series) {
        const Series *twin = series_of(after, series->solver->name, series->board);
        if (twin && !board_is_custom(series->board)) {
            PUSH(FitChange, comparison.fits, {test_fit(&series->fit, &twin->fit), series, twin});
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
