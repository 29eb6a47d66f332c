#include "bench/compare/changes/anchors.h"

static double time_factor_of(const Comparison *comparison, const Solution *solution) {
    g_autoptr(GArray) factors = ARRAY_OF(double);
    FOR_EACH (const PointChange, point, comparison->points) {
        if (point->before->solution != solution) {
            continue;
        }
        if (is_random_search(solution, point->before->random_inputs)) {
            PUSH(double, factors, cost_of(point->after).value / cost_of(point->before).value);
        } else {
            PUSH(double, factors, point->after->value.value / point->before->value.value);
        }
    }
    return median_of(factors);
}

/* How much slower the machine was in the second run, going by the other solutions that did the same work. */
static double machine_factor_without(const Comparison *comparison, const SolutionChange *left_out) {
    g_autoptr(GArray) factors = ARRAY_OF(double);
    FOR_EACH (const SolutionChange, other, comparison->solutions) {
        if (other != left_out && is_same_work(other->work) && !isnan(other->time_factor)) {
            PUSH(double, factors, other->time_factor);
        }
    }
    return factors->len > 0 ? median_of(factors) : 1;
}

/* How far the machine is taken to move the solution's time relative to an anchor's. */
static double ratio_allowance(const Comparison *comparison, WorkChange work) {
    if (comparison->same_machine) {
        /* If its work may have changed, any significant change of the ratio is put down to that. */
        return is_same_work(work) ? RATIO_ALLOWANCE : 1;
    }
    return work.sameness == SAMENESS_SAME_BUILD ? INFINITY : TIME_ALLOWANCE;
}

static void set_allowances(const Comparison *comparison, SolutionChange *change) {
    const double on_ratio = ratio_allowance(comparison, change->work);
    const double on_time = comparison->same_machine ? TIME_ALLOWANCE : INFINITY;
    const double machine_factor = machine_factor_without(comparison, change);
    change->on_ratio = (Allowance){.low = 1 / on_ratio, .high = on_ratio};
    change->on_time =
        (Allowance){.low = fmin(machine_factor, 1) / on_time, .high = fmax(machine_factor, 1) * on_time};
}

static bool did_same_work(const SolutionChange *change) {
    return is_same_work(change->work);
}

static bool shows_no_change(const SolutionChange *change) {
    return change->work.sameness == SAMENESS_UNKNOWN && change->time_factor > change->on_time.low &&
           change->time_factor < change->on_time.high;
}

/* Returns the timed programs, or the timed built-in solvers, that qualify. The baseline comes first. */
static GArray *candidates_among(const Comparison *comparison, bool programs,
                                bool (*qualifies)(const SolutionChange *change)) {
    GArray *candidates = ARRAY_OF(SolutionChange);
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        const Solution *solution = change->solution;
        if (is_process(solution) == programs && !isnan(change->time_factor) && qualifies(change)) {
            const bool is_baseline =
                solution->name == comparison->before->run->settings.baseline || solution->reference;
            g_array_insert_vals(candidates, is_baseline ? 0 : candidates->len, change, 1);
        }
    }
    return candidates;
}

/* How far the first candidate must have moved away from the others before it is taken to be the one that
 * changed. A single other one decides that only if the gap is too large for the machine. */
static double telling_gap(const Comparison *comparison, const GArray *candidates) {
    if (candidates->len == 2) {
        return TIME_ALLOWANCE;
    }
    return did_same_work(&AT(SolutionChange, candidates, 0)) ? RATIO_ALLOWANCE : 1 + comparison->threshold;
}

/* Whether the first candidate's time moved away from all the others', which stayed nearer to what it was. */
static bool is_first_an_outlier(const Comparison *comparison, const GArray *candidates) {
    if (candidates->len < 2) {
        return false;
    }
    double least = INFINITY;
    double most = 0;
    for (guint i = 1; i < candidates->len; i++) {
        least = fmin(least, AT(SolutionChange, candidates, i).time_factor);
        most = fmax(most, AT(SolutionChange, candidates, i).time_factor);
    }
    const double first = AT(SolutionChange, candidates, 0).time_factor;
    const double gap = telling_gap(comparison, candidates);
    const bool stands_apart = first >= most * gap || first <= least / gap;
    const double nearest_other = first > most ? most : least;
    return stands_apart && fabs(log(nearest_other)) < fabs(log(first));
}

/* Solutions that are known to do the same work are the anchors. Failing those, any that show no change are.
 */
static void add_anchors(Comparison *comparison, bool programs) {
    g_autoptr(GArray) proven = candidates_among(comparison, programs, did_same_work);
    g_autoptr(GArray) likely = candidates_among(comparison, programs, shows_no_change);
    const GArray *candidates = proven->len > 0 ? proven : likely;
    /* An outlier goes from the front of the list to its end. */
    const guint start = is_first_an_outlier(comparison, candidates) ? 1 : 0;
    for (guint i = 0; i < candidates->len; i++) {
        PUSH(Text, comparison->anchors,
             AT(SolutionChange, candidates, (start + i) % candidates->len).solution->name);
    }
}

void choose_anchors(Comparison *comparison) {
    FOR_EACH (SolutionChange, change, comparison->solutions) {
        change->time_factor = time_factor_of(comparison, change->solution);
    }
    FOR_EACH (SolutionChange, change, comparison->solutions) {
        set_allowances(comparison, change);
    }
    add_anchors(comparison, false);
    add_anchors(comparison, true);
}

const PointChange *anchor_for(const Comparison *comparison, const Point *point) {
    FOR_EACH (const Text, name, comparison->anchors) {
        if (*name == point->solution->name) {
            /* Only anchors of a higher rank are used, or one's slowdown would look like another's speed-up.
             */
            return NULL;
        }
        const FamilyResult *result = result_of(comparison->before, *name, point->board);
        const PointChange *anchor = point_change_at(comparison, result, point->n);
        /* A machine slows a whole process and a warm function differently. */
        if (anchor && is_process(anchor->before->solution) == is_process(point->solution)) {
            return anchor;
        }
    }
    return NULL;
}
