/* Trials are the many small inputs on which a program is tried after the few designed ones. Most mistakes
 * show on some small input, but often only on one in a hundred. */
#pragma once

#include "bench/problem/problem.h"

/* What `judge` does unless it is told otherwise, and what a study does. */
TrialPlan usual_trials(void);
TrialPlan trials_of_study(int64_t seed);
/* As many as there is time for, by the clock. */
TrialPlan trials_for(double time_ns);

/* The inputs of a random family at one size form a *lane*, and so do all those of a fixed family. A brute
 * force is slow on some lanes, so each gets no more than twice an equal share of the time. */
typedef struct {
    double allowed_ns, spent_ns;
    GHashTable *spent_in_lane; /* From a lane to its nanoseconds, as a double. */
} Allowance;

Text lane_of(Text family, bool random, int64_t n);
Allowance allowance_new(double allowed_ns);
void allowance_clear(Allowance *allowance);
bool allowance_covers(const Allowance *allowance, Text lane);
void allowance_charge(Allowance *allowance, Text lane, double ns);

/* One program's way through the trials of a problem. */
typedef struct {
    const Problem *problem;
    TrialPlan plan;
    Allowance allowance;
    double start_ns, commands_ns;
    size_t next;
    int64_t tried;
} TrialWalk;

TrialWalk trial_walk_new(const Problem *problem, TrialPlan plan);
void trial_walk_clear(TrialWalk *walk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TrialWalk, trial_walk_clear)

/* `input` is null after the last one, and belongs to the problem. */
bool trial_walk_next(TrialWalk *walk, const Input **input, GError **error);
/* Tells what the program took on that input. The time of the checker is added to it. */
void trial_walk_charge(TrialWalk *walk, const Input *input, double ns);
