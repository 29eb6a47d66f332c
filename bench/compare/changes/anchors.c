#include "bench/compare/changes/anchors.h"

/* A busy machine is taken to move a ratio of two times by at most the first factor, and a time by the second.
 */
#define RATIO_ALLOWANCE 1.5
#define TIME_ALLOWANCE 2.0

/* The time on a random input says more about the input than about the code. A built-in solver's amount of
 * work is known, so there its time for one unit is taken. */
static double time_of(const Point *point, const Observation *sample) {
    return point->random_inputs && !is_process(point->solution) ? sample->value / sample->work
                                                                : sample->value;
}

static double time_in_round(const Point *point, int32_t round) {
    FOR_EACH_OF (const Observation, sample, point->observations, point->count) {
        if (sample->round == round) {
            return time_of(point, sample);
        }
    }
    return NAN;
}

GArray *times_by_round(const PointChange *point, bool of_second_run) {
    const Point *own = of_second_run ? point->after : point->before;
    GArray *times = ARRAY_OF(Observation);
    FOR_EACH_OF (const Observation, sample, own->observations, own->count) {
        double time = time_of(own, sample);
        FOR_EACH_OF (const PointChange, anchor, point->anchors, point->anchor_count) {
            const double anchor_time =
                time_in_round(of_second_run ? anchor->after : anchor->before, sample->round);
            time /= pow(anchor_time, 1 / (double)point->anchor_count);
        }
        if (time > 0) {
            PUSH(Observation, times, {.round = sample->round, .value = time});
        }
    }
    return times;
}

static double median_time(const PointChange *point, bool of_second_run) {
    g_autoptr(GArray) rounds = times_by_round(point, of_second_run);
    g_autoptr(GArray) times = values_of(rounds);
    return median_of(times);
}

/* No point may have an anchor yet. */
static double time_factor_of(const Comparison *comparison, const Solution *solution) {
    g_autoptr(GArray) factors = ARRAY_OF(double);
    FOR_EACH (const PointChange, point, comparison->points) {
        const double factor =
            is_point_of(point, solution, NULL) ? median_time(point, true) / median_time(point, false) : NAN;
        if (!isnan(factor)) {
            PUSH(double, factors, factor);
        }
    }
    return median_of(factors);
}

/* The allowance reaches further by as much as the other unchanged solutions show the machine to have moved.
 */
static Allowance time_allowance(const Comparison *comparison, const SolutionChange *change) {
    g_autoptr(GArray) factors = ARRAY_OF(double);
    FOR_EACH (const SolutionChange, other, comparison->solutions) {
        if (other != change && other->work.sameness <= SAMENESS_SAME_COUNTS && !isnan(other->time_factor)) {
            PUSH(double, factors, other->time_factor);
        }
    }
    const double machine = factors->len > 0 ? median_of(factors) : 1;
    const double allowed = comparison->same_machine ? TIME_ALLOWANCE : INFINITY;
    return (Allowance){.low = fmin(machine, 1) / allowed, .high = fmax(machine, 1) * allowed};
}

Allowance ratio_allowance(const Comparison *comparison, const SolutionChange *change) {
    const double if_unchanged = comparison->same_machine ? RATIO_ALLOWANCE : INFINITY;
    const double if_changed = comparison->same_machine ? 1 : TIME_ALLOWANCE;
    const double allowed = is_unchanged(change) ? if_unchanged : if_changed;
    return (Allowance){.low = 1 / allowed, .high = allowed};
}

static bool may_be_anchor(const SolutionChange *change) {
    const bool is_plausible =
        change->time_factor > change->on_time.low && change->time_factor < change->on_time.high;
    return change->work.sameness == SAMENESS_UNKNOWN ? is_plausible
                                                     : change->work.sameness != SAMENESS_OTHER_COUNTS;
}

/* Among equally good anchors, the one whose time moved least is the least likely to have changed. An
 * unchanged baseline comes first, as in a run's own ratios, unless the machine cannot have moved it so far.
 */
static double doubt_about(const Comparison *comparison, const SolutionChange *change) {
    const double moved = fabs(log(change->time_factor));
    const bool is_baseline = text_equal(change->solution->name, comparison->before->run->settings.baseline) ||
                             change->solution->reference;
    return is_baseline && is_unchanged(change) && moved < log(RATIO_ALLOWANCE) ? 0 : moved;
}

static int compare_best_first(const void *first, const void *second, void *comparison) {
    const SolutionChange *one = first;
    const SolutionChange *other = second;
    if (one->work.sameness != other->work.sameness) {
        return COMPARE(one->work.sameness, other->work.sameness);
    }
    return COMPARE(doubt_about(comparison, one), doubt_about(comparison, other));
}

/* The anchors for that solution, the best first. A machine slows a whole process and a warm function
 * differently, so neither is an anchor for the other. */
static GArray *anchors_for(Comparison *comparison, const Solution *solution) {
    GArray *anchors = ARRAY_OF(SolutionChange);
    FOR_EACH (const SolutionChange, other, comparison->solutions) {
        if (is_process(other->solution) == is_process(solution) && !isnan(other->time_factor) &&
            may_be_anchor(other)) {
            PUSH(SolutionChange, anchors, *other);
        }
    }
    g_array_sort_with_data(anchors, compare_best_first, comparison);
    /* Only the surest kind is used, and only those before the solution itself: otherwise its slowdown would
     * look like another's speed-up. */
    guint kept = 0;
    while (kept < anchors->len && AT(SolutionChange, anchors, kept).solution != solution &&
           AT(SolutionChange, anchors, kept).work.sameness == AT(SolutionChange, anchors, 0).work.sameness) {
        kept++;
    }
    return g_array_set_size(anchors, kept);
}

/* Whether `other` is a point of that solution that can serve `point`: it has its family and its rounds. */
static bool can_serve(const PointChange *other, const Solution *solution, const PointChange *point) {
    const int32_t rounds = MIN(MIN(point->before->samples, point->after->samples), FEWEST_FOR_INTERVAL);
    return is_point_of(other, solution, point->before->board) &&
           MIN(other->before->samples, other->after->samples) >= rounds;
}

/* Takes the best anchor that has the point's size. If none has, as when the anchor is a brute force, then
 * with `or_smaller` it takes the one that got furthest, at all the sizes that show the machine's speed. */
static void anchor_point(const Comparison *comparison, const GArray *anchors, PointChange *point,
                         bool or_smaller) {
    const int64_t n = point->before->n;
    const PointChange *best = NULL;
    FOR_EACH (const SolutionChange, anchor, anchors) {
        FOR_EACH (const PointChange, other, comparison->points) {
            const bool fits = other->before->n == n || (or_smaller && other->before->n < n);
            if (fits && can_serve(other, anchor->solution, point) &&
                (!best || other->before->n > best->before->n)) {
                best = other;
            }
        }
    }
    point->anchors = best;
    point->anchor_count = best ? 1 : 0;
    /* The points of one solution on one family stand together, by ascending size. */
    while (best && best->before->n < n && point->anchors > ITEMS(const PointChange, comparison->points) &&
           can_serve(point->anchors - 1, best->before->solution, point) &&
           !point->anchors[-1].is_mostly_start_up) {
        point->anchors--;
        point->anchor_count++;
    }
}

void choose_anchors(Comparison *comparison) {
    FOR_EACH (SolutionChange, change, comparison->solutions) {
        change->time_factor = time_factor_of(comparison, change->solution);
    }
    FOR_EACH (SolutionChange, change, comparison->solutions) {
        change->on_time = time_allowance(comparison, change);
    }
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        g_autoptr(GArray) anchors = anchors_for(comparison, change->solution);
        FOR_EACH (PointChange, point, comparison->points) {
            if (is_point_of(point, change->solution, NULL)) {
                anchor_point(comparison, anchors, point, !is_unchanged(change));
            }
        }
    }
}
