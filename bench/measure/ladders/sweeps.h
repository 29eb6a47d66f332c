/* Chooses the sweeps of a problem with several sizes (docs/counting.md, "Several sizes"). Like the counting
 * ladder, it goes by nothing but the counts so far. */
#pragma once

#include "bench/measure/ladders/counting.h"
#include "bench/problem/problem.h"

/* An operation is false only if pipebench or the problem failed, or was interrupted. */
typedef struct {
    /* Counts an input that is not kept, and tells whether it took at most `budget`. */
    bool (*is_affordable)(void *context, const Sizes *sizes, double budget, bool *affordable, GError **error);
    /* Counts and keeps one sweep, and adds the values of the swept size to `counted`, which is of int64_t. */
    bool (*count)(void *context, const SweepPlan *plan, const SizeRules *rules, GArray *counted,
                  GError **error);
    void *context;
} SweepCounter;

/* Counts each size alone, and then again with each other size lowered. It counts none if even small inputs
 * are too costly. */
bool count_sweeps(const Problem *problem, const SweepCounter *counter, GError **error);
/* Whether the costs, which are of SizeCost, go up and down around their curve at the largest sizes. */
bool sweep_scatters(const GArray *costs);
