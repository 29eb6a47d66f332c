#include "bench/problem/answers/trials.h"

#include "bench/problem/command.h"

#include <math.h>

/* A mistake that shows on one small input in 200 escapes this many with a chance below 1%. */
enum { USUAL_TRIALS = 1000 };
/* A study checks its programs one after another, and its purpose is to time them. */
enum { STUDY_TRIALS = 250 };

/* The time is CPU time, so that a program gets as many inputs on a busy machine as on an idle one. */
TrialPlan usual_trials(void) {
    const char *count = g_getenv("PIPEBENCH_TRIALS");
    return (TrialPlan){.seed = 1,
                       .most_inputs = count ? g_ascii_strtoll(count, NULL, 10) : USUAL_TRIALS,
                       .cpu_ns = 3 * SECOND_NS,
                       .wall_ns = INFINITY};
}

TrialPlan trials_of_study(int64_t seed) {
    TrialPlan plan = usual_trials();
    plan.seed = seed;
    plan.most_inputs = MIN(plan.most_inputs, STUDY_TRIALS);
    plan.cpu_ns = SECOND_NS;
    return plan;
}

TrialPlan trials_for(double time_ns) {
    return (TrialPlan){.seed = 1, .most_inputs = INT64_MAX, .cpu_ns = time_ns, .wall_ns = time_ns};
}

Text lane_of(Text family, bool random, int64_t n) {
    return random ? text_format("%s/%" G_GINT64_FORMAT, family, n) : family;
}

Allowance allowance_new(double allowed_ns) {
    return (Allowance){.allowed_ns = allowed_ns,
                       .spent_in_lane = g_hash_table_new_full(text_hash, text_keys_equal, NULL, g_free)};
}

void allowance_clear(Allowance *allowance) {
    g_clear_pointer(&allowance->spent_in_lane, g_hash_table_unref);
}

bool allowance_covers(const Allowance *allowance, Text lane) {
    const double *spent_ns = g_hash_table_lookup(allowance->spent_in_lane, lane);
    const bool lane_is_spent =
        spent_ns && *spent_ns * g_hash_table_size(allowance->spent_in_lane) >= 2 * allowance->allowed_ns;
    return allowance->spent_ns < allowance->allowed_ns && !lane_is_spent;
}

void allowance_charge(Allowance *allowance, Text lane, double ns) {
    double *spent_ns = g_hash_table_lookup(allowance->spent_in_lane, lane);
    if (!spent_ns) {
        spent_ns = g_new0(double, 1);
        g_hash_table_insert(allowance->spent_in_lane, (void *)lane, spent_ns);
    }
    *spent_ns += ns;
    allowance->spent_ns += ns;
}

TrialWalk trial_walk_new(const Problem *problem, TrialPlan plan) {
    return (TrialWalk){.problem = problem,
                       .plan = plan,
                       .allowance = allowance_new(plan.cpu_ns),
                       .start_ns = monotonic_ns()};
}

void trial_walk_clear(TrialWalk *walk) {
    allowance_clear(&walk->allowance);
}

static Text lane_of_input(const Input *input) {
    return lane_of(input->name, input->seed > 0, input->n);
}

static bool has_time_left(const TrialWalk *walk) {
    return walk->allowance.spent_ns < walk->plan.cpu_ns &&
           monotonic_ns() - walk->start_ns < walk->plan.wall_ns;
}

bool trial_walk_next(TrialWalk *walk, const Input **input, GError **error) {
    const Problem *problem = walk->problem;
    while (walk->tried < walk->plan.most_inputs && has_time_left(walk)) {
        if (!problem->operations->trial_input(problem, walk->next++, input, error)) {
            return false;
        }
        if (!*input || allowance_covers(&walk->allowance, lane_of_input(*input))) {
            walk->commands_ns = helpers_cpu_ns();
            return true;
        }
    }
    *input = NULL;
    return true;
}

void trial_walk_charge(TrialWalk *walk, const Input *input, double ns) {
    walk->tried++;
    allowance_charge(&walk->allowance, lane_of_input(input), ns + helpers_cpu_ns() - walk->commands_ns);
}
