/* The class of each group of instructions in a profile, and the class that several groups have together. */
#pragma once

#include "bench/model/classify/curve.h"

typedef struct {
    int32_t line;
    bool own;        /* It is the solution's own code, not a library's or an interpreter's. */
    bool traced;     /* It is a Python line, which is counted beside the interpreter's instructions. */
    bool mixed;      /* It is a sum of small groups, so its count is not that of any one instruction. */
    bool hides_loop; /* It is a Python line whose single executions get costlier as N grows. */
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

/* Takes the `size_count` sizes from the place `first_size` on. There must be at least one. */
ClassedGroups classed_groups(const Profile *profile, size_t first_size, size_t size_count);
/* The same counts, classed as if they were of other sizes. Those must outlive the result. */
ClassedGroups classed_groups_at(const ClassedGroups *all, const ProfileSize *sizes);
void classed_groups_clear(ClassedGroups *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClassedGroups, classed_groups_clear)

/* This sorts ClassedGroup from the lowest class to the highest. */
int compare_by_class(const void *one, const void *other);
/* The class of one of a profile's groups or lines, over all of its sizes. */
CurveClass class_of_group(const Profile *profile, const Group *group);
/* The class of the fastest-growing groups that can be believed, and their busiest line. It is polynomial or
 * unknown if what no class explains grows faster still. */
Complexity joint_class(const ClassedGroups *all);
/* Polynomial if the total rises slowly enough, and otherwise unknown. */
ClassKind coarse_kind(const ClassedGroups *all);

static inline double top_instructions(const ClassedGroup *group) {
    return group->width * group->curve.counts[curve_top(&group->curve)];
}
