#include "bench/model/projection.h"

/* The cost comes from this many of the largest sizes, or from more until their work spans this factor. */
enum { COST_SIZES = 3, COST_SPAN = 8 };
/* In less work than this, a branch predictor can learn the whole input. */
enum { LEAST_WORK = 10000 };
/* The test fails if the projection lies further than this factor from the measured interval. */
#define LARGEST_MISS 1.25
/* A cost can change in ways that the measured sizes do not show, as when a table outgrows a cache. The range
 * allows a factor for that, which starts at the least and grows as a power of the work up to the most. */
#define LEAST_ALLOWANCE 1.1
#define ALLOWANCE_POWER 0.15
#define MOST_ALLOWANCE 1.5
/* Continued work may really grow as a power of it that is this far from 1. A counted factor still drifts by a
 * few percent, and a curve through times cannot tell a logarithm from a cache. */
static const double WORK_DOUBTS[] = {[WORK_IS_INSTRUCTIONS] = 0.03, [WORK_IS_CURVE] = 0.15};
/* A run that computes for this long has warmed up, and has outgrown what a branch predictor can learn. So the
 * cost of a counted instruction will hardly fall any more, and the smaller sizes add nothing but its trend.
 */
#define LONG_RUN_NS (100 * MILLISECOND_NS)
#define ALLOWANCE_BELOW_LONG_RUN 1.15
/* Its range follows a cost that is still changing, so only a change by this factor fails the test. */
#define LARGEST_MISS_OF_LONG_RUN 2.0
/* A curve has no counts to correct it. So it must end at this many start-ups, where warming up no longer
 * bends it, and it is continued only to this many times its last value. */
enum { LEAST_START_UPS_OF_CURVE = 10, FARTHEST_CURVE = 64 };

/* A slow spell of the machine slows all sizes of a round alike, so the interval rests on one value a round.
 * It is widened if it does not hold the median of all the samples. */
static Estimate cost_by_rounds(GArray *costs) {
    g_autoptr(GArray) all = values_of(costs);
    g_autoptr(GArray) rounds = round_medians(costs);
    Estimate cost = median_estimate(rounds);
    cost.value = median_of(all);
    if (cost.low > cost.value) {
        cost.low = cost.value;
    }
    if (cost.high < cost.value) {
        cost.high = cost.value;
    }
    return cost;
}

/* Returns an Observation for each sample that ended well, with what one unit of its work cost. */
static GArray *costs_at(const Projector *projector, const Point *point) {
    GArray *costs = ARRAY_OF(Observation);
    FOR_EACH_OF (const Observation, sample, point->observations, point->count) {
        const double cost = (sample->value - projector->start_up) / work_of_sample(&projector->work, sample);
        if (sample->status == STATUS_OK && isfinite(cost)) {
            PUSH(Observation, costs, {.round = sample->round, .value = cost});
        }
    }
    return costs;
}

/* The median cost. With too few samples for an interval, the least and the greatest stand in for its ends. */
static Estimate cost_at(const Projector *projector, const Point *point) {
    g_autoptr(GArray) costs = costs_at(projector, point);
    g_autoptr(GArray) values = values_of(costs);
    Estimate cost = median_estimate(values);
    if (values->len > 0 && isnan(cost.low)) {
        cost.low = AT(double, values, 0);
        cost.high = LAST(double, values);
    }
    return cost;
}

/* A curve is not known before its sizes are, but it grows as the values do. */
static double work_rise(const WorkCurve *work, const Dot *first, const Dot *last) {
    if (work->kind == WORK_IS_CURVE) {
        return last->value / first->value;
    }
    return work_of_size(work, (double)last->n) / work_of_size(work, (double)first->n);
}

/* Narrows the cost to that of the last size, and to what each further unit has cost since the size before.
 * The two differ by what a JIT compiler or the reading of the input takes only once. */
static void rest_on_long_run(Projector *projector, const Point *before, const Point *last) {
    const Estimate earlier = cost_at(projector, before);
    const Estimate cost = cost_at(projector, last);
    const double rise =
        work_of_size(&projector->work, (double)last->n) / work_of_size(&projector->work, (double)before->n);
    /* A busy machine only adds time, so the difference is taken between the low ends. */
    const double further = (cost.low * rise - earlier.low) / (rise - 1);
    projector->rests_on_long_run = true;
    projector->least_cost = CLAMP(further, cost.low / 2, cost.low);
    projector->most_cost = fmax(cost.value, further);
    /* A cost that has stopped rising in the last step has settled. */
    projector->trend = fmax(fmin(projector->trend, log(cost.high / earlier.low) / log(rise)), 0);
}

/* Measures the cost at the largest of the first `count` dots. It stays unknown if the work is. */
static Projector calibrated(Projector projector, const Series *values, const Dot *dots, size_t count) {
    const Dot *last = &dots[count - 1];
    const Dot *first = last;
    while (first > dots &&
           (last - first + 1 < COST_SIZES || work_rise(&projector.work, first, last) < COST_SPAN)) {
        first--;
    }
    const size_t used = (size_t)(last - first) + 1;
    if (projector.work.kind == WORK_IS_CURVE) {
        if (used < 2) {
            return projector;
        }
        projector.work.curve = line_through(first, used, projector.work.curve.exponential);
    }
    g_autoptr(GArray) all = ARRAY_OF(Observation);
    double first_cost = NAN;
    double last_cost = NAN;
    projector.least_cost = INFINITY;
    FOR_EACH_OF (const Dot, dot, first, used) {
        const Point *point = point_at(values, dot->n);
        const Estimate cost = cost_at(&projector, point);
        if (!(cost.value > 0)) {
            return projector;
        }
        first_cost = dot == first ? cost.value : first_cost;
        last_cost = cost.value;
        projector.least_cost = fmin(projector.least_cost, fmax(cost.low, 0));
        projector.most_cost = fmax(projector.most_cost, cost.high);
        g_autoptr(GArray) costs = costs_at(&projector, point);
        g_array_append_vals(all, costs->data, costs->len);
    }
    const double rise =
        work_of_size(&projector.work, (double)last->n) / work_of_size(&projector.work, (double)first->n);
    projector.trend = rise > 1 ? log(last_cost / first_cost) / log(rise) : 0;
    projector.unit_cost = cost_by_rounds(all);
    projector.n_min = first->n;
    projector.n_max = last->n;
    if (projector.work.kind == WORK_IS_INSTRUCTIONS && last->value >= LONG_RUN_NS && rise >= 2) {
        const Dot *before = last - 1;
        while (work_rise(&projector.work, before, last) < 2) {
            before--;
        }
        rest_on_long_run(&projector, point_at(values, before->n), point_at(values, last->n));
    }
    return projector;
}

/* Whether the smaller sizes alone foresee the largest. */
static ProjectionStatus back_test(const Projector *earlier, const Point *largest, double largest_miss) {
    const Estimate found = cost_at(earlier, largest);
    if (isnan(earlier->unit_cost.value) || isnan(found.value)) {
        return PROJECTION_UNTESTED;
    }
    /* Counted work is surely the solution's own, so its cost may still be settling, and the cost of any
     * smaller size may foresee it. Other work is a guess, which a drifting cost refutes. */
    const bool is_counted = earlier->work.kind == WORK_IS_INSTRUCTIONS;
    const double least = is_counted ? earlier->least_cost : earlier->unit_cost.value;
    const double most = is_counted ? earlier->most_cost : earlier->unit_cost.value;
    const bool is_near = most >= found.low / largest_miss && least <= found.high * largest_miss;
    return is_near ? PROJECTION_HOLDS : PROJECTION_FAILED;
}

double limit_exceeded(const Run *run, const Point *point, MeasureId measure) {
    if (measure == MEASURE_MEMORY) {
        return point->status == STATUS_MEMORY ? (double)run->settings.memory_limit_bytes : 0;
    }
    if (point->status != STATUS_TIMEOUT) {
        return 0;
    }
    FOR_EACH (const Sample, sample, run->samples) {
        if (sample->status == STATUS_TIMEOUT && sample->n == point->n &&
            text_equal(sample->solver, point->solution->name) && text_equal(sample->board, point->board)) {
            return fmax(sample->cause.limit_ns, 0);
        }
    }
    return 0;
}

/* A larger size that was stopped at a limit tests the range too, and then bounds it from below. */
static void heed_first_stop(Projector *projector, const Series *values, MeasureId measure) {
    FOR_EACH (const Point, point, values->points) {
        const double limit =
            point->n > projector->n_max ? limit_exceeded(projector->work.run, point, measure) : 0;
        if (limit > 0) {
            if (project(projector, (double)point->n).high < limit) {
                projector->status = PROJECTION_FAILED;
            }
            projector->stopped_n = point->n;
            projector->stop_limit = limit;
            return;
        }
    }
}

Projector projector_of(const Series *values, MeasureId measure, WorkCurve work) {
    const Projector blank = {.work = work, .start_up = start_up_of(values), .unit_cost = NO_ESTIMATE};
    g_autoptr(GArray) clear = clear_dots(values, measure);
    if (clear->len == 0 || work.kind == WORK_IS_UNKNOWN) {
        return blank;
    }
    const Dot *dots = ITEMS(const Dot, clear);
    Projector projector = calibrated(blank, values, dots, clear->len);
    const Point *largest = point_at(values, LAST(Dot, clear).n);
    if (work_of_size(&projector.work, (double)largest->n) < LEAST_WORK) {
        return blank;
    }
    const bool may_be_warming_up =
        work.kind == WORK_IS_CURVE && largest->value.value < LEAST_START_UPS_OF_CURVE * blank.start_up;
    if (clear->len < 2 || isnan(projector.unit_cost.value) || may_be_warming_up) {
        return projector;
    }
    const Projector earlier = calibrated(blank, values, dots, clear->len - 1);
    projector.status =
        back_test(&earlier, largest, projector.rests_on_long_run ? LARGEST_MISS_OF_LONG_RUN : LARGEST_MISS);
    heed_first_stop(&projector, values, measure);
    return projector;
}

Estimate project_work(const Projector *projector, double work) {
    if (projector->status != PROJECTION_HOLDS || isnan(work)) {
        return NO_ESTIMATE;
    }
    const double rise = fmax(work / work_of_size(&projector->work, (double)projector->n_max), 1);
    if (projector->work.kind == WORK_IS_CURVE && rise > FARTHEST_CURVE) {
        return NO_ESTIMATE;
    }
    if (isinf(work)) {
        return (Estimate){.value = INFINITY, .low = INFINITY, .high = INFINITY};
    }
    const double allowance = fmin(LEAST_ALLOWANCE * pow(rise, ALLOWANCE_POWER), MOST_ALLOWANCE);
    const double doubt = WORK_DOUBTS[projector->work.kind];
    const double below = projector->rests_on_long_run ? fmin(allowance, ALLOWANCE_BELOW_LONG_RUN) : allowance;
    const double least = projector->least_cost / below * pow(rise, fmin(projector->trend, 0) - doubt);
    /* After a long run, a trend is the very change that the allowance stands for. */
    const double trend = pow(rise, fmax(projector->trend, 0));
    const double above = projector->rests_on_long_run ? fmax(allowance, trend) : allowance * trend;
    const double most = projector->most_cost * above * pow(rise, doubt);
    return (Estimate){.value = projector->start_up + work * CLAMP(projector->unit_cost.value, least, most),
                      .low = projector->start_up + work * least,
                      .high = projector->start_up + work * most};
}

Estimate project(const Projector *projector, double n) {
    if (projector->status != PROJECTION_HOLDS || n < (double)projector->n_min) {
        return NO_ESTIMATE;
    }
    Estimate range = project_work(projector, work_of_size(&projector->work, n));
    if (n >= (double)projector->stopped_n && range.low < projector->stop_limit) {
        range.low = projector->stop_limit;
        range.value = fmax(range.value, range.low);
        range.high = fmax(range.high, range.low);
    }
    return range;
}
