#include "bench/analyze/comparison.h"

#include "bench/analyze/rank_test.h"
#include "bench/boards/family.h"

static bool passes_threshold(double factor) {
    return fabs(log(factor)) > log1p(CHANGE_THRESHOLD);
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
        if (point->row.kind == KIND_ENUMERATING && board_is_random(point->row.board)) {
            sample->cpu_ns /= (double)sample->work;
            sample->status = sample->status == STATUS_OK ? STATUS_OK : STATUS_NO_BOARD;
        }
    }
    return samples;
}

static GArray *relative_times(const Analysis *analysis, const Point *point, Text baseline) {
    const Point *partner = twin_in(analysis, baseline, point);
    if (!partner || !is_measured(partner)) {
        return ARRAY_OF(double);
    }
    g_autofree Sample *own = comparable_samples(point);
    g_autofree Sample *others = comparable_samples(partner);
    return round_ratios(&(const Point){.samples = own, .sample_count = point->sample_count},
                        &(const Point){.samples = others, .sample_count = partner->sample_count});
}

/* `baseline_factor` takes the baseline's own move out of the second run's ratios. */
static Test test_point(const Analysis *before, const Analysis *after, const PointChange *pair, Text baseline,
                       double baseline_factor) {
    g_autoptr(GArray) first = relative_times(before, pair->before, baseline);
    g_autoptr(GArray) second = relative_times(after, pair->after, baseline);
    FOR_EACH (double, ratio, second) {
        *ratio *= baseline_factor;
    }
    const double factor = median_of(second) / median_of(first);
    if (!(factor > 0 && isfinite(factor))) {
        return (Test){NAN, 1, 1, CHANGE_TOO_FEW};
    }
    return (Test){factor, rank_test_p(first, second), rank_test_least_p(first->len, second->len),
                  CHANGE_NONE};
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

Estimate solver_move(const GArray *points, Text solver) {
    g_autoptr(GArray) factors = ARRAY_OF(double);
    FOR_EACH (const PointChange, pair, points) {
        PUSH_IF(pair->before->row.solver == solver, double, factors, pair->test.factor);
    }
    return median_estimate(factors);
}

Change change_of_move(Estimate move) {
    if (isnan(move.low)) {
        return CHANGE_TOO_FEW;
    }
    if (!passes_threshold(move.value) || (move.low <= 1 && move.high >= 1)) {
        return CHANGE_NONE;
    }
    return move.value > 1 ? CHANGE_SLOWER : CHANGE_FASTER;
}

/* If two or more solvers all moved the same way against the baseline, the smallest of their moves. Else NaN.
 */
static double shared_move(const Run *run, const GArray *points) {
    g_autoptr(GArray) moves = ARRAY_OF(double);
    guint counts[CHANGE_COUNT] = {0};
    FOR_EACH (const Contestant, contestant, run->contestants) {
        const Estimate move = solver_move(points, contestant->name);
        if (!isnan(move.value)) {
            PUSH(double, moves, move.value);
            counts[change_of_move(move)]++;
        }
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
                             .fits = ARRAY_OF(FitChange)};
    match_points(before, after, &comparison);
    const double shared = shared_move(before->run, comparison.points);
    /* Either the baseline moved, or all the others did. Its own absolute time says which is nearer the truth.
     */
    const double own_move = comparison.baseline_time.value;
    comparison.baseline_alone = fabs(log(own_move * shared)) < fabs(log(own_move)) ? 1 / shared : NAN;
    comparison.moved_together = !isnan(shared) && isnan(comparison.baseline_alone);
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    FOR_EACH (PointChange, pair, comparison.points) {
        if (!isnan(comparison.baseline_alone)) {
            pair->test = test_point(before, after, pair, comparison.baseline, comparison.baseline_alone);
        }
        g_ptr_array_add(tests, &pair->test);
    }
    decide(tests);

    FOR_EACH (const Series, series, before->series) {
        const Series *twin = series_of(after, series->solver->name, series->board);
        if (twin && !board_is_custom(series->board)) {
            PUSH(FitChange, comparison.fits, {test_fit(&series->fit, &twin->fit), series, twin});
        }
    }
    g_ptr_array_set_size(tests, 0);
    FOR_EACH (FitChange, pair, comparison.fits) {
        g_ptr_array_add(tests, &pair->test);
    }
    decide(tests);
    return comparison;
}

void comparison_clear(Comparison *comparison) {
    g_array_unref(comparison->points);
    g_array_unref(comparison->statuses);
    g_array_unref(comparison->fits);
}
