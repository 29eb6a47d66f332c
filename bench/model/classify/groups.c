#include "bench/model/classify/groups.h"

#include "bench/model/classify/doubt.h"
#include "bench/model/classify/explosion.h"
#include "bench/model/classify/power.h"

#include <string.h>

/* A total must fit far more closely, because the loop that decides the class can be a small part of it. */
#define TOTAL_TOLERANCE 0.001
/* The steps of a search or a sort are this close to their class. */
#define PLAIN_LOOP_MISS 0.01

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

static double top_executions(const ClassedGroup *group) {
    return group->curve.counts[curve_top(&group->curve)];
}

static ClassedGroup classed_group(const ClassedGroups *all, const Group *group, size_t first_size,
                                  GroupPlace place) {
    const bool traced = place.list == AMONG_TRACED_LINES;
    ClassedGroup classed = {.place = place,
                            .line = group->line,
                            .own = traced || group->kind == GROUP_OWN,
                            .traced = traced,
                            .mixed = group->kind == GROUP_REST,
                            .hides_loop = traced && group->kind == GROUP_CALLED,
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
    return classed_group(&all, group, 0, (GroupPlace){0}).found;
}

static void add_classed_groups(const ClassedGroups *all, const GArray *groups, GroupList list,
                               size_t first_size) {
    FOR_EACH (const Group, group, groups) {
        if (group->kind != GROUP_START_UP) {
            const GroupPlace place = {.list = list, .index = (guint)(group - ITEMS(const Group, groups))};
            PUSH(ClassedGroup, list == AMONG_LIBRARY_LINES ? all->library_lines : all->groups,
                 classed_group(all, group, first_size, place));
        }
    }
}

const ClassedGroup *classed_group_at(const ClassedGroups *all, GroupPlace place) {
    const GArray *groups = place.list == AMONG_LIBRARY_LINES ? all->library_lines : all->groups;
    FOR_EACH (const ClassedGroup, group, groups) {
        if (is_same_place(group->place, place)) {
            return group;
        }
    }
    return NULL;
}

int compare_by_class(const void *one, const void *other) {
    return compare_classes(&((const ClassedGroup *)one)->found.complexity,
                           &((const ClassedGroup *)other)->found.complexity);
}

/* A rare path fits loosely, and runs far less often than its class says. The descent of a tree does neither,
 * although Scanner on the same line can cost thirty times as much. */
static bool is_plain_loop(const ClassedGroup *group) {
    const Complexity *found = &group->found.complexity;
    return found->logarithm && !group->mixed && group->found.miss <= PLAIN_LOOP_MISS &&
           2 * top_executions(group) >= class_at(found, curve_n(&group->curve, curve_top(&group->curve)));
}

/* A library's class is weighed within the line that calls it, since reading can dwarf a whole sort.
 * A mixed group is weighed against everything, and so is one without a line. */
static bool is_believed(const ClassedGroups *all, const ClassedGroup *group) {
    if (group->own || group->found.exact) {
        return true;
    }
    double with_class = 0;
    double total = 0;
    bool is_python = false;
    FOR_EACH (const ClassedGroup, other, all->groups) {
        is_python = is_python || other->traced;
        if (is_within(other, ALL_CODE) &&
            (group->mixed || group->line == NO_LINE || other->line == group->line)) {
            total += top_instructions(other);
            with_class += has_class(other, &group->found.complexity) ? top_instructions(other) : 0;
        }
    }
    /* Python's allocator can fit a logarithm as closely as a loop. */
    return with_class >= DECIDING_SHARE * total || (!is_python && is_plain_loop(group));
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

/* The line that runs the most instructions of that class, or of any if it is null. It may be NO_LINE. */
static int32_t busiest_line(const ClassedGroups *all, const Complexity *complexity, bool traced) {
    g_autoptr(GArray) by_line = ARRAY_OF(double);
    g_array_set_size(by_line, 1);
    int32_t busiest = NO_LINE;
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (group->traced != traced || group->line == NO_LINE ||
            (complexity && !has_class(group, complexity))) {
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

/* The optimiser can unfold a recursion into many copies, of which each runs erratically. Their total does
 * not. */
static Complexity class_without_degree(const ClassedGroups *all, const Complexity *power) {
    const Curve own = total_of(all, OWN_CODE);
    const Complexity explosive = explosive_class(&own);
    if (explosive.kind != CLASS_UNKNOWN) {
        return explosive;
    }
    const ClassKind kind = coarse_kind(all);
    return (Complexity){.kind = kind,
                        .rough_degree = kind == CLASS_POLYNOMIAL ? rough_degree(all, power) : 0};
}

/* A recursion explodes because of its calls, although its test for the base case runs more often. That holds
 * unless the function is only a small helper. */
static int32_t line_to_blame(const ClassedGroups *all, const Complexity *complexity) {
    if (class_is_explosive(complexity) && all->recursive_line != NO_LINE) {
        Curve of_calls = empty_curve(all);
        FOR_EACH (const ClassedGroup, group, all->groups) {
            if (group->own && group->line == all->recursive_line) {
                add_instructions(&of_calls, group);
            }
        }
        const size_t top = curve_top(&of_calls);
        if (of_calls.counts[top] >= DECIDING_SHARE * total_of(all, OWN_CODE).counts[top]) {
            return all->recursive_line;
        }
    }
    int32_t line = busiest_line(all, complexity, true);
    if (line == NO_LINE) {
        line = busiest_line(all, complexity, false);
    }
    if (line == NO_LINE && class_is_explosive(complexity)) {
        line = busiest_line(all, NULL, all->lines_go_by_trace);
    }
    return line;
}

Complexity joint_class(const ClassedGroups *all) {
    Complexity joint = highest_believed(all);
    if (class_is_explosive(&joint)) {
        joint = clearest_explosion(all);
    } else if (joint.kind == CLASS_UNKNOWN || is_in_doubt(all, &joint)) {
        joint = class_without_degree(all, &joint);
    }
    if (joint.kind <= CLASS_POLYNOMIAL || class_is_constant(&joint)) {
        return joint;
    }
    joint.line = line_to_blame(all, &joint);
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
                         .library_lines = ARRAY_OF(ClassedGroup),
                         .recursive_line = profile->recursive_line};
    all.tolerance = profile->groups->len == 1 ? TOTAL_TOLERANCE : GROUP_TOLERANCE;
    add_classed_groups(&all, profile->groups, AMONG_GROUPS, first_size);
    add_classed_groups(&all, profile->traced_lines, AMONG_TRACED_LINES, first_size);
    add_classed_groups(&all, profile->library_lines, AMONG_LIBRARY_LINES, first_size);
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
