#include "bench/model/steps.h"

#include "bench/model/line_costs.h"

/* The head of a loop runs once more than its body, and a test more often than the call that it guards. So
 * calls stand for a line that runs up to this many times as often. */
enum { RUNS_FOR_A_CALL = 2 };

/* A count of one says nothing, as when a line sorts. */
static Steps steps_if_repeated(Steps steps) {
    steps.top = steps.profile->sizes->len - 1;
    while (steps.top > 0 && isnan(steps.counts[steps.top])) {
        steps.top--;
    }
    return steps.counts[steps.top] > 1 ? steps : (Steps){0};
}

static Steps runs_of_line(const Profile *profile, int32_t line) {
    const Group *runs = group_of_line(profile->line_runs, line);
    return runs ? steps_if_repeated((Steps){.profile = profile, .line = line, .counts = runs->executions})
                : (Steps){0};
}

/* If the blamed line runs only once, the costliest one that grows as fast takes its place. */
static Steps steps_of_lines(const Profile *profile, const FamilyResult *result) {
    const Complexity *whole = &result->complexity;
    const Listing *listing = &result->listing;
    const Steps blamed =
        runs_of_line(profile, whole->line != NO_LINE ? whole->line : listing->costliest_line);
    if (blamed.profile || !listing->lines) {
        return blamed;
    }
    Steps found = {0};
    double largest_share = 0;
    FOR_EACH (const ListedLine, line, listing->lines) {
        const Steps steps = runs_of_line(profile, line->number);
        if (steps.profile && grows_as_whole(&line->complexity, whole) && line->share > largest_share) {
            found = steps;
            largest_share = line->share;
        }
    }
    return found;
}

static double most_runs(const Profile *profile, size_t size) {
    double most = 0;
    FOR_EACH (const Group, runs, profile->line_runs) {
        most = fmax(most, runs->executions[size]);
    }
    return most;
}

/* A recursion that is only a helper, or that does a whole loop in each call, would understate the work. The
 * nodes of a search are its steps whatever each one does, and no helper comes near the root of an exploding
 * count. */
static bool calls_stand_for(const Steps *calls, const Steps *line, const Complexity *whole) {
    const double runs = line->profile ? line->counts[calls->top] : most_runs(calls->profile, calls->top);
    const double needed = class_is_explosive(whole) ? sqrt(runs) : runs / RUNS_FOR_A_CALL;
    return calls->counts[calls->top] >= needed;
}

Steps steps_of(const Run *run, const FamilyResult *result) {
    const Profile *profile = profile_of(run->profiles, result->solution->name, result->board);
    if (!profile || profile->sizes->len == 0 || class_is_constant(&result->complexity)) {
        return (Steps){0};
    }
    const Steps line = steps_of_lines(profile, result);
    const Recursion *function = &profile->recursion;
    if (function->line == NO_LINE) {
        return line;
    }
    const Steps calls = steps_if_repeated(
        (Steps){.profile = profile, .function = function, .line = function->line, .counts = function->calls});
    return calls.profile && calls_stand_for(&calls, &line, &result->complexity) ? calls : line;
}

double steps_at(const Steps *steps, int64_t n) {
    for (guint size = 0; steps->profile && size < steps->profile->sizes->len; size++) {
        if (AT(ProfileSize, steps->profile->sizes, size).n == n) {
            return steps->counts[size];
        }
    }
    return NAN;
}
