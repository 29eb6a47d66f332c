/* Groups of instructions with their classes, and how the rules select them, add them up and weigh them. */
#pragma once

#include "bench/model/classify/curve.h"

/* Counts on random inputs scatter by a few percent. */
#define GROUP_TOLERANCE 0.05
/* Libraries are full of paths that are taken now and then, so below this share they decide nothing. */
#define DECIDING_SHARE 0.05

/* Where a profile has a group. */
typedef enum { AMONG_GROUPS, AMONG_TRACED_LINES, AMONG_LIBRARY_LINES } GroupList;

typedef struct {
    GroupList list;
    guint index;
} GroupPlace;

static inline bool is_same_place(GroupPlace one, GroupPlace other) {
    return one.list == other.list && one.index == other.index;
}

typedef struct {
    GroupPlace place;
    int32_t line;
    bool own;        /* It is the solution's own code, not a library's or an interpreter's. */
    bool traced;     /* It is a Python line, which is counted beside the interpreter's instructions. */
    bool mixed;      /* It is a sum of small groups, so its count is not that of any one instruction. */
    bool hides_loop; /* It is a Python line whose single executions get costlier as N grows. */
    bool is_on_reading_line; /* This is known only on a sweep. */
    /* On a sweep, it never runs more often than one of the solution's loops, which has that degree. */
    bool is_branch;
    int32_t loop_degree;
    double width;
    Curve curve; /* How often each of its instructions ran. */
    CurveClass found;
} ClassedGroup;

/* The groups of a profile over some of its sizes, without the start-up. */
typedef struct {
    const ProfileSize *sizes;
    size_t size_count;
    double tolerance;      /* A fit may miss by this share. */
    GArray *groups;        /* Of ClassedGroup, from the lowest class to the highest. */
    GArray *library_lines; /* Of ClassedGroup. Each is all that the calls of one line ran. */
    /* This is a Python program whose lines are known by how often they ran. The interpreter's instructions
     * describe its lines only if built-in operations hide some growth. */
    bool lines_go_by_trace;
    int32_t recursive_line; /* As in Profile. */
} ClassedGroups;

static inline double top_instructions(const ClassedGroup *group) {
    return group->width * group->curve.counts[curve_top(&group->curve)];
}

static inline Curve empty_curve(const ClassedGroups *all) {
    return (Curve){.sizes = all->sizes, .count = all->size_count};
}

static inline bool is_unexplained(const ClassedGroup *group) {
    return group->found.complexity.kind == CLASS_UNKNOWN;
}

static inline void add_instructions(Curve *sum, const ClassedGroup *group) {
    for (size_t i = 0; i < sum->count; i++) {
        sum->counts[i] += group->width * group->curve.counts[i];
    }
}

/* A rule looks either at the solution's own code, or at all that the processor ran. */
typedef enum { OWN_CODE, ALL_CODE } Extent;

static inline bool is_within(const ClassedGroup *group, Extent extent) {
    return extent == OWN_CODE ? group->own : !group->traced;
}

static inline Curve total_of(const ClassedGroups *all, Extent extent) {
    Curve total = empty_curve(all);
    FOR_EACH (const ClassedGroup, group, all->groups) {
        if (is_within(group, extent)) {
            add_instructions(&total, group);
        }
    }
    return total;
}

/* A search has groups that are still on their way to its factor, so exponential and factorial go together. */
static inline bool has_class(const ClassedGroup *group, const Complexity *complexity) {
    const Complexity *found = &group->found.complexity;
    return compare_classes(found, complexity) == 0 ||
           (class_is_explosive(found) && class_is_explosive(complexity));
}
