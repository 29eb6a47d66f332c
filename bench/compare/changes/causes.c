#include "bench/compare/changes/causes.h"

#include "bench/compare/identity.h"

/* The peak memory of a process varies by itself, so a smaller change is not named as a cause. */
#define MEMORY_THRESHOLD 0.25

bool needs_explaining(const SolutionChange *change) {
    return change->has[CHANGE_SLOWER] || change->has[CHANGE_FASTER] || change->has[CHANGE_CLASS] ||
           change->has[CHANGE_MORE_INSTRUCTIONS] || change->has[CHANGE_FEWER_INSTRUCTIONS];
}

static MeasureChange at_largest_shared_size(const Series *earlier, const Series *later) {
    MeasureChange change = {0};
    FOR_EACH (const Point, before, earlier->points) {
        const Point *after = measured_at(later, before->n);
        if (after && isfinite(before->value.value) && isfinite(after->value.value)) {
            change =
                (MeasureChange){.n = before->n, .before = before->value.value, .after = after->value.value};
        }
    }
    return change;
}

/* Misses that go from 1 to 3 have tripled, but they matter only if they cost a fair share of the
 * instructions. */
static Shift shift_of_misses(MeasureChange misses, double miss_cost, double instructions, double threshold) {
    if (!(fabs(misses.after - misses.before) * miss_cost > threshold * instructions)) {
        return SHIFT_NONE;
    }
    return shift_of(misses.after / misses.before, threshold);
}

static Shift shift_of_measure(const Causes *causes, MeasureId measure, double threshold) {
    const MeasureChange change = causes->of[measure];
    const double instructions = value_at(causes->before, MEASURE_INSTRUCTIONS, change.n);
    switch (measure) {
    case MEASURE_CACHE_MISSES:
        return shift_of_misses(change, CACHE_MISS_COST, instructions, threshold);
    case MEASURE_BRANCH_MISSES:
        return shift_of_misses(change, BRANCH_MISS_COST, instructions, threshold);
    case MEASURE_MEMORY:
        return shift_of(change.after / change.before, fmax(threshold, MEMORY_THRESHOLD));
    default:
        return shift_of(change.after / change.before, threshold);
    }
}

static Causes causes_on(const Comparison *comparison, const FamilyResult *earlier,
                        const FamilyResult *later) {
    Causes causes = {.before = earlier,
                     .after = later,
                     .class_changed = !classes_agree(&earlier->complexity, &later->complexity)};
    FOR_EACH (const Point, before, times_of(earlier)->points) {
        const PointChange *point = point_change_at(comparison, earlier, before->n);
        if (point && is_clearly(point->test, SHIFT_UP)) {
            causes.slower = point;
        } else if (point && is_clearly(point->test, SHIFT_DOWN)) {
            causes.faster = point;
        }
    }
    const Run *first = comparison->before->run;
    const Run *second = comparison->after->run;
    const bool counts_compare = inputs_key(first, earlier->board) == inputs_key(second, earlier->board) &&
                                are_counted_alike(first, second, earlier->solution);
    for (MeasureId measure = 0; measure < MEASURE_COUNT; measure++) {
        if (counts_compare || !MEASURES[measure].exact) {
            causes.of[measure] = at_largest_shared_size(&earlier->of[measure], &later->of[measure]);
            causes.of[measure].shift = shift_of_measure(&causes, measure, comparison->threshold);
        }
    }
    return causes;
}

/* Ranks the families by these signs of a change. Each sign outweighs all that follow it. */
static int32_t weight_of(const Causes *causes) {
    const Shift instructions = causes->of[MEASURE_INSTRUCTIONS].shift;
    const bool signs[] = {causes->class_changed,      causes->slower != NULL,
                          causes->faster != NULL,     instructions == SHIFT_UP,
                          instructions == SHIFT_DOWN, !causes->before->random_inputs};
    int32_t weight = 0;
    FOR_EACH_OF (const bool, sign, signs, G_N_ELEMENTS(signs)) {
        weight = 2 * weight + *sign;
    }
    return weight;
}

Causes causes_of(const Comparison *comparison, const SolutionChange *change) {
    Causes best = {0};
    FOR_EACH (const FamilyResult, earlier, comparison->before->results) {
        const FamilyResult *later = result_of(comparison->after, earlier->solution->name, earlier->board);
        if (earlier->solution != change->solution || !later ||
            text_index(comparison->unlike_inputs, earlier->board) >= 0) {
            continue;
        }
        const Causes causes = causes_on(comparison, earlier, later);
        if (!best.before || weight_of(&causes) > weight_of(&best)) {
            best = causes;
        }
    }
    g_assert(best.before);
    return best;
}
