#include "bench/model/classify/groups.h"

#include "bench/model/classify/explosion.h"
#include "bench/model/classify/power.h"

#include <string.h>

/* Counts on random inputs scatter by a few percent. */
#define GROUP_TOLERANCE 0.05
/* A total must fit far more closely, because the loop that decides the class can be a small part of it. */
#define TOTAL_TOLERANCE 0.001
/* CPython's allocator gets busier as a program's numbers grow, which resembles a logarithm, but less closely
 * than the steps of a real sort or heap do. */
#define CLOSE_FIT 0.02
/* Libraries are full of paths that are taken now and then, so below this share they decide nothing. */
#define NOTABLE_SHARE 0.05
/* Counts without a class that have outgrown the program's class by a notable share, at both of the two
 * largest sizes, hide a higher one. At the largest size alone that may be a table that was resized, up to
 * this share. */
#define SUDDEN_EXCESS 0.25
/* Outgrowing is judged from this power of the largest N, since even a logarithm grows by a quarter from
 * there. */
#define EARLIER_EXPONENT 0.8
/* One size may lie just before a table is resized, so the highest of this many sets the expectation. */
enum { EARLIER_SIZES = 3 };
/* Counts that rise in steps, as a padded transform's do, can hide a higher class without outgrowing it at the
 * sizes that were counted, so they may be only this share of the work. */
#define MOST_UNEXPLAINED_SHARE (1.0 / 3)

static CurveClass class_of_curve(const Curve *curve, bool own, double tolerance) {
    int32_t degree = 0;
    if (is_exact_polynomial(curve, &degree)) {
        return (CurveClass){.complexity = {.kind = CLASS_POWER, .degree = degree}, .exact = true};
    }
    const Complexity explosive = explosive_class(curve);
    if (explosive.kind != CLASS_UNKNOWN) {
        return (CurveClass){.complexity = explosive};
    }
    return fitted_power(curve, tolerance, !own);
}

static Curve empty_curve(const ClassedGroups *all) {
    return (Curve){.sizes = all->sizes, .count = all->size_count};
}

static bool is_unexplained(const ClassedGroup *group) {
    return group->found.complexity.kind == CLASS_UNKNOWN;
}

static double top_executions(const ClassedGroup *group) {
    return group->curve.counts[curve_top(&group->curve)];
}

static void add_instructions(Curve *sum, const ClassedGroup *group) {
    for (size_t i = 0; i < sum->count; i++) {
        sum->counts[i] += group->width * group->curve.counts[i];
    }
}

static ClassedGroup classed_group(const ClassedGroups *all, const Group *group, size_t first_size,
                                  bool traced) {
    ClassedGroup classed = {.line = group->line,
                            .own = traced || group->kind == GROUP_OWN,
                            .traced = traced,
                            .mixed = group->kind == GROUP_REST,
                            .width = (double)group->width,
                            .curve = empty_curve(all)};
    memcpy(classed.curve.counts, group->executions + first_size, all->size_count * sizeof(double));
    classed.found = class_of_curve(&classed.curve, classed.own, all->tolerance);
    return classed;
}

CurveClass class_of_group(const Profile *profile, const Group *group) {
    const ClassedGroups all = {.sizes = ITEMS(const ProfileSize, profile->sizes),
                               .size_count = profile->sizes->len,
                               .tolerance = GROUP_TOLERANCE};
    return classed_group(&all, group, 0, false).found;
}

int compare_by_class(const void *one, const void *other) {
    return compare_classes(&((const ClassedGroup *)one)->found.complexity,
                           &((const ClassedGroup *)other)->found.complexity);
}

/* A rule looks either at the solution's own code, or at all that the processor ran. */
typedef enum { OWN_CODE, ALL_CODE } Extent;

static bool is_within(const ClassedGroup *group, Extent extent) {
    return extent == OWN_CODE ? group->own : !group->traced;
}

static Curve total_of(const ClassedGroups *all, Extent extent) {
    Curve total = empty_curve(all);
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (is_within(group, extent)) {
            add_instructions(&total, group);
        }
    }
    return total;
}

/* A search has groups that are still on their way to its factor, so exponential and factorial go together. */
static bool has_class(const ClassedGroup *group, const Complexity *complexity) {
    const Complexity *found = &group->found.complexity;
    return compare_classes(found, complexity) == 0 ||
           (class_is_explosive(found) && class_is_explosive(complexity));
}

/* A library's class is weighed within the line that calls it, since reading can dwarf a whole sort.
 * A mixed group is weighed against everything. */
static bool is_believed(const ClassedGroups *all, const ClassedGroup *group) {
    if (group->own || group->found.exact) {
        return true;
    }
    double with_class = 0;
    double total = 0;
    FOR_EACH (const ClassedGroup, other, all->groups) {
        if (is_within(other, ALL_CODE) && (group->mixed || other->line == group->line)) {
            total += top_instructions(other);
            with_class += has_class(other, &group->found.complexity) ? top_instructions(other) : 0;
        }
    }
    return with_class >= NOTABLE_SHARE * total;
}

/* A loop that outgrows a class also runs more often than that class says. What runs less often is a branch
 * that is only becoming more frequent, such as a collision in a hash table. */
static Complexity highest_believed(const ClassedGroups *all) {
    const double top_n = (double)all->sizes[all->size_count - 1].n;
    Complexity highest = {.kind = CLASS_UNKNOWN};
    FOR_EACH (const ClassedGroup, group, all->groups) {
        const Complexity *found = &group->found.complexity;
        const bool both_are_powers = found->kind == CLASS_POWER && highest.kind == CLASS_POWER;
        const bool is_branch =
            both_are_powers && !group->found.exact && top_executions(group) < class_at(&highest, top_n);
        if (compare_classes(found, &highest) > 0 && !is_branch && is_believed(all, group)) {
            highest = *found;
        }
    }
    return highest;
}

/* The explosive group that runs most often shows the factor best. The solution's own code comes first. */
static Complexity clearest_explosion(const ClassedGroups *all) {
    Complexity clearest = {.kind = CLASS_UNKNOWN};
    for (Extent extent = OWN_CODE; extent <= ALL_CODE && clearest.kind == CLASS_UNKNOWN; extent++) {
        double most_executions = 0;
        FOR_EACH (const ClassedGroup, group, all->groups) {
            const double executions = top_executions(group);
            if (is_within(group, extent) && class_is_explosive(&group->found.complexity) &&
                executions > most_executions) {
                most_executions = executions;
                clearest = group->found.complexity;
            }
        }
    }
    return clearest;
}

/* The sum of the groups that have no class, or a higher one than `power`, which was not believed. */
static Curve uncovered_by(const ClassedGroups *all, const Complexity *power, Extent extent) {
    Curve rest = empty_curve(all);
    FOR_EACH (const ClassedGroup, group, all->groups) {
        const bool covered = !is_unexplained(group) && compare_classes(&group->found.complexity, power) <= 0;
        if (is_within(group, extent) && !covered) {
            add_instructions(&rest, group);
        }
    }
    return rest;
}

/* The rise that a curve would have at the largest size, if it grew as `power` from the given size on. */
static double rise_scaled_to_top(const Curve *curve, const Complexity *power, size_t size) {
    const double at_smallest = class_at(power, curve_n(curve, 0));
    const double gain = class_at(power, curve_n(curve, size)) - at_smallest;
    const double top_gain = class_at(power, curve_n(curve, curve_top(curve))) - at_smallest;
    return curve_rise(curve, size) * (gain > 0 ? top_gain / gain : 1);
}

/* The rise that `power` predicts at the largest size, from how the curve stood at much smaller ones. */
static double expected_rise(const Curve *curve, const Complexity *power) {
    const size_t top = curve_top(curve);
    size_t last = 1;
    while (last + 2 < top && curve_n(curve, last + 1) <= pow(curve_n(curve, top), EARLIER_EXPONENT)) {
        last++;
    }
    const size_t first = last > EARLIER_SIZES ? last - EARLIER_SIZES + 1 : 1;
    double expected = 0;
    for (size_t size = first; size <= last; size++) {
        expected = fmax(expected, rise_scaled_to_top(curve, power, size));
    }
    return expected;
}

double own_excess(const ClassedGroups *all, const Complexity *power) {
    const Curve rest = uncovered_by(all, power, OWN_CODE);
    return curve_rise(&rest, curve_top(&rest)) / expected_rise(&rest, power);
}

/* Whether what `power` does not cover has outgrown it. */
static bool is_outgrown(const ClassedGroups *all, const Complexity *power, Extent extent) {
    const Curve rest = uncovered_by(all, power, extent);
    const size_t top = curve_top(&rest);
    const double expected = expected_rise(&rest, power);
    const double total = total_of(all, extent).counts[top];
    const double excess_at_top = curve_rise(&rest, top) - expected;
    const double excess_before = rise_scaled_to_top(&rest, power, top - 1) - expected;
    /* In a short piece of own code, one branch can make a sudden step, as with the bits of an exponent. */
    const bool sudden = extent == ALL_CODE && excess_at_top > SUDDEN_EXCESS * total;
    return sudden || fmin(excess_at_top, excess_before) > NOTABLE_SHARE * total;
}

static bool is_loose_logarithm_of_libraries(const ClassedGroups *all, const Complexity *power) {
    if (!power->logarithm) {
        return false;
    }
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (has_class(group, power) && (group->own || group->found.miss <= CLOSE_FIT)) {
            return false;
        }
    }
    return true;
}

static bool is_in_doubt(const ClassedGroups *all, const Complexity *power) {
    const Curve rest = uncovered_by(all, power, ALL_CODE);
    const size_t top = curve_top(&rest);
    const bool much_is_unexplained =
        curve_rise(&rest, top) > MOST_UNEXPLAINED_SHARE * total_of(all, ALL_CODE).counts[top];
    const bool outgrown = is_outgrown(all, power, OWN_CODE) || is_outgrown(all, power, ALL_CODE);
    return much_is_unexplained || outgrown || is_loose_logarithm_of_libraries(all, power);
}

/* The line that runs the most instructions of that class, or NO_LINE. */
static int32_t busiest_line(const ClassedGroups *all, const Complexity *complexity, bool traced) {
    g_autoptr(GArray) by_line = ARRAY_OF(double);
    g_array_set_size(by_line, 1);
    int32_t busiest = NO_LINE;
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (group->traced != traced || group->line == NO_LINE || !has_class(group, complexity)) {
            continue;
        }
        g_array_set_size(by_line, MAX(by_line->len, (guint)group->line + 1));
        AT(double, by_line, group->line) += top_instructions(group);
        if (AT(double, by_line, group->line) > AT(double, by_line, busiest)) {
            busiest = group->line;
        }
    }
    return busiest;
}

ClassKind coarse_kind(const ClassedGroups *all) {
    const Curve own = total_of(all, OWN_CODE);
    const Curve total = total_of(all, ALL_CODE);
    return rises_like_a_polynomial(&own) && rises_like_a_polynomial(&total) ? CLASS_POLYNOMIAL
                                                                            : CLASS_UNKNOWN;
}

Complexity joint_class(const ClassedGroups *all) {
    Complexity joint = highest_believed(all);
    if (class_is_explosive(&joint)) {
        joint = clearest_explosion(all);
    } else if (joint.kind == CLASS_UNKNOWN || is_in_doubt(all, &joint)) {
        return (Complexity){.kind = coarse_kind(all)};
    }
    if (class_is_constant(&joint)) {
        return joint;
    }
    joint.line = busiest_line(all, &joint, true);
    if (joint.line == NO_LINE) {
        joint.line = busiest_line(all, &joint, false);
    }
    return joint;
}

static bool charges_several_lines(const ClassedGroups *all) {
    int32_t charged_line = NO_LINE;
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (group->traced || group->line == NO_LINE) {
            continue;
        }
        if (charged_line != NO_LINE && group->line != charged_line) {
            return true;
        }
        charged_line = group->line;
    }
    return false;
}

/* A trace is exact, whereas the interpreter's instructions are charged to lines from a few samples. So the
 * trace is used unless samples were taken and no traced line has the program's class. */
static bool trace_describes_lines(const ClassedGroups *all) {
    const bool was_sampled = charges_several_lines(all);
    if (!was_sampled) {
        return true;
    }
    const Complexity whole = joint_class(all);
    return whole.kind != CLASS_UNKNOWN && busiest_line(all, &whole, true) != NO_LINE;
}

ClassedGroups classed_groups(const Profile *profile, size_t first_size, size_t size_count) {
    ClassedGroups all = {.sizes = ITEMS(const ProfileSize, profile->sizes) + first_size,
                         .size_count = size_count,
                         .groups = ARRAY_OF(ClassedGroup),
                         .library_lines = ARRAY_OF(ClassedGroup)};
    all.tolerance = profile->groups->len == 1 ? TOTAL_TOLERANCE : GROUP_TOLERANCE;
    FOR_EACH (const Group, group, profile->groups) {
        if (group->kind != GROUP_START_UP) {
            PUSH(ClassedGroup, all.groups, classed_group(&all, group, first_size, false));
        }
    }
    FOR_EACH (const Group, line, profile->traced_lines) {
        PUSH(ClassedGroup, all.groups, classed_group(&all, line, first_size, true));
    }
    FOR_EACH (const Group, line, profile->library_lines) {
        PUSH(ClassedGroup, all.library_lines, classed_group(&all, line, first_size, false));
    }
    g_array_sort(all.groups, compare_by_class);
    all.lines_go_by_trace = profile->traced_lines->len > 0 && trace_describes_lines(&all);
    return all;
}

ClassedGroups classed_groups_at(const ClassedGroups *all, const ProfileSize *sizes) {
    ClassedGroups moved = {
        .sizes = sizes, .size_count = all->size_count, .groups = g_array_copy(all->groups)};
    FOR_EACH (ClassedGroup, group, moved.groups) {
        group->curve.sizes = sizes;
        group->found = class_of_curve(&group->curve, group->own, all->tolerance);
    }
    g_array_sort(moved.groups, compare_by_class);
    return moved;
}

void classed_groups_clear(ClassedGroups *all) {
    g_clear_pointer(&all->groups, g_array_unref);
    g_clear_pointer(&all->library_lines, g_array_unref);
}
