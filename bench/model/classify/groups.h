/* The class of each group of instructions in a profile, and the class that several groups have together. */
#pragma once

#include "bench/model/classify/curve.h"

typedef struct {
    int32_t line;
    bool own;    /* It is the solution's own code, not a library's or an interpreter's. */
    bool traced; /* It is a Python line, which is counted beside the interpreter's instructions. */
    bool mixed;  /* It is a sum of small groups, so its count is not that of any one instruction. */
    double width;
    Curve curve; /* How often each of its instructions ran. */
    CurveClass found;
} ClassedGroup;

/* The groups of a profile over some of its sizes, without the start-up. */
typedef struct {
    const ProfileSize *sizes;
    size_t size_count;
    GArray *groups; /* Of ClassedGroup, from the lowest class to the highest. */
    /* This is a Python program whose lines are known by how often they ran. The interpreter's instructions
     * describe its lines only if built-in operations hide some growth. */
    bool lines_go_by_trace;
} ClassedGroups;

/* Takes the `size_count` sizes from the place `first_size` on. There must be at least one. */
ClassedGroups classed_groups(const Profile *profile, size_t first_size, size_t size_count);
void classed_groups_clear(ClassedGroups *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClassedGroups, classed_groups_clear)

/* The class of the fastest-growing groups that can be believed, and their busiest line. It is polynomial or
 * unknown if what no class explains grows faster still. */
Complexity joint_class(const ClassedGroups *all);
/* A line's share of all lines' instructions at the largest size. */
double share_of_line(const ClassedGroups *all, int32_t line);

static inline double top_instructions(const ClassedGroup *group) {
    return group->width * group->curve.counts[curve_top(&group->curve)];
}
