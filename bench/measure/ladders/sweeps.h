/* Chooses the sweeps of a problem with several sizes (docs/method.md, "Classes"). Like the counting
 * ladder, it goes by nothing but the counts so far. */
#pragma once

#include "bench/measure/ladders/counting.h"
#include "bench/problem/problem.h"

/* An operation is false only if pipebench or the problem failed, or was interrupted. */
typedef struct {
    /* Counts an input that is not kept. Its cost is infinite if it failed, or took more than `budget`. */
    bool (*cost_at)(void *context, const Sizes *sizes, double budget, double *cost, GError **error);
    /* Counts and keeps one sweep, and adds its sizes to `counted`, which is of SizeCost. */
    bool (*count)(void *context, const SweepPlan *plan, const SizeRules *rules, GArray *counted,
                  GError **error);
    void *context;
    double budget; /* No input is chosen that is expected to cost more. */
} SweepCounter;

/* Counts each size alone, and then again with each other size lowered. It counts none if even small inputs
 * are too costly. */
bool count_sweeps(const Problem *problem, const SweepCounter *counter, GError **error);
/* Whether the costs, which are of SizeCost, go up and down around their curve at the largest sizes. */
bool sweep_scatters(const GArray *costs);
