/* At small sizes, constants pass for growth. A table of N − 2 rows looks steeper than it is, and the part of
 * a sort that will outgrow the reading is still a small share. So a short range names a class only if the
 * counts leave no neighbouring one open. */
#include "bench/model/classify/range.h"

#include "bench/model/classify/doubt.h"
#include "bench/model/classify/trend.h"

/* Below this N, the factor of a factorial has hardly begun to rise. */
enum { LONG_EXPLOSIVE_RANGE_N = 8 };
/* Loops over a size often leave out its ends. */
enum { MOST_LEFT_OUT = 3 };
/* Own code that has risen this much more than the class predicts is outgrowing it, however small it still is.
 */
#define OUTGROWING_FACTOR 1.25
/* A library has paths that get more frequent, so its loop must gain this much over the larger half of the
 * sizes. */
#define GAINING_FACTOR 1.5

static bool is_exact(const ClassedGroups *all, const Complexity *power) {
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (group->found.exact && compare_classes(&group->found.complexity, power) == 0) {
            return true;
        }
    }
    return false;
}

static Complexity class_without_ends(const ClassedGroups *all) {
    ProfileSize sizes[PROFILE_MAX_SIZES];
    const int64_t left_out = CLAMP(all->sizes[0].n - 1, 0, MOST_LEFT_OUT);
    for (size_t i = 0; i < all->size_count; i++) {
        sizes[i] = all->sizes[i];
        sizes[i].n -= left_out;
    }
    g_auto(ClassedGroups) shifted = classed_groups_at(all, sizes);
    return joint_class(&shifted);
}

/* A library's loop that already runs about as often as the class says, and is gaining on it, will outgrow the
 * class however small its share still is. */
static bool has_gaining_library(const ClassedGroups *all, const Complexity *power) {
    const size_t top = all->size_count - 1;
    const size_t middle = top / 2;
    const double first_units = class_at(power, (double)all->sizes[0].n);
    const double units = class_at(power, (double)all->sizes[top].n) - first_units;
    const double middle_units = class_at(power, (double)all->sizes[middle].n) - first_units;
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (group->traced) {
            return false;
        }
    }
    FOR_EACH (const ClassedGroup, group, all->groups) {
        const bool is_open = is_unexplained(group) || compare_classes(&group->found.complexity, power) > 0;
        /* Buffers and tables that only begin to be used at some size are no loops. */
        const bool runs_early = top > 2 && curve_rise(&group->curve, 2) > 0;
        if (is_open && runs_early && !group->own && !group->mixed &&
            2 * curve_rise(&group->curve, top) >= units &&
            curve_rise(&group->curve, top) / units >
                GAINING_FACTOR * curve_rise(&group->curve, middle) / middle_units &&
            outgrows_steadily(&group->curve, power, INFINITY)) {
            return true;
        }
    }
    return false;
}

/* The class that explains the counts of a short range too. It is `found` if there is none. */
static Factor rival_of(const ClassedGroups *all, const Complexity *found) {
    const Factor power = power_of(found);
    if (own_excess(all, found) > OUTGROWING_FACTOR || has_gaining_library(all, found)) {
        return (Factor){.halves = 2 * (found->degree + (found->logarithm || found->square_root)),
                        .logarithm = !found->logarithm && !found->square_root};
    }
    if (is_exact(all, found)) {
        return power;
    }
    if (found->logarithm || found->square_root) {
        return (Factor){.halves = 2 * found->degree, .logarithm = found->square_root};
    }
    const Complexity shifted = class_without_ends(all);
    return shifted.kind == CLASS_POWER ? power_of(&shifted) : power;
}

Complexity class_within_range(const ClassedGroups *all) {
    const Complexity found = joint_class(all);
    const int64_t top_n = all->sizes[all->size_count - 1].n;
    if (found.kind == CLASS_EXPONENTIAL && top_n < LONG_EXPLOSIVE_RANGE_N) {
        return (Complexity){.kind = CLASS_UNKNOWN, .range_is_short = true};
    }
    if (found.kind != CLASS_POWER || top_n >= LONG_RANGE_N) {
        return found;
    }
    const Factor power = power_of(&found);
    const Factor rival = rival_of(all, &found);
    const int32_t order = compare_factors(power, rival);
    if (order == 0) {
        return found;
    }
    return (Complexity){.kind = coarse_kind(all),
                        .range_is_short = true,
                        .lower_fit = order < 0 ? power : rival,
                        .higher_fit = order < 0 ? rival : power};
}
