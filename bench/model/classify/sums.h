/* How the rules of groups.c and doubt.c select groups, add them up and weigh them. */
#pragma once

#include "bench/model/classify/groups.h"

/* Counts on random inputs scatter by a few percent. */
#define GROUP_TOLERANCE 0.05
/* Libraries are full of paths that are taken now and then, so below this share they decide nothing. */
#define NOTABLE_SHARE 0.05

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
