#include "bench/model/symptoms.h"

#include "bench/model/work.h"

/* Mending a line that takes less of the time would gain little. */
#define COSTLY_SHARE 0.25
/* This much of a line's time is a good part of it. */
#define GOOD_PART 0.25
/* Growth is read over sizes that are this factor apart. */
#define SPAN 4.0
/* Over that span, a count grows if it rises by this power of the sizes. A logarithm stays well below it. */
#define LEAST_POWER 0.4

static size_t top_size(const Profile *profile) {
    return profile->sizes->len - 1;
}

static double n_at(const Profile *profile, size_t size) {
    return (double)AT(ProfileSize, profile->sizes, size).n;
}

static size_t earlier_size(const Profile *profile) {
    size_t size = top_size(profile);
    while (size > 0 && SPAN * n_at(profile, size) > n_at(profile, top_size(profile))) {
        size--;
    }
    return size;
}

/* The factor by which a count must rise from the earlier size to the top, to be called growing. */
static double least_rise(const Profile *profile) {
    return pow(n_at(profile, top_size(profile)) / fmax(n_at(profile, earlier_size(profile)), 1), LEAST_POWER);
}

static double rise_of(const Profile *profile, const Group *group) {
    return group->executions[top_size(profile)] / fmax(group->executions[earlier_size(profile)], 1);
}

/* The line's own instructions, and those of the libraries that it calls. */
static double work_of_line(const Profile *profile, int32_t line, size_t size) {
    double work = 0;
    FOR_EACH (const Group, group, profile->groups) {
        const bool is_among_calls = group->kind != GROUP_OWN && profile->library_lines->len > 0;
        work += group->line == line && !is_among_calls ? group_instructions(group, size) : 0;
    }
    FOR_EACH (const Group, calls, profile->library_lines) {
        work += calls->line == line ? group_instructions(calls, size) : 0;
    }
    return work;
}

/* It is null unless the program is in Python, and the line ran. */
static const Group *traced_line(const Profile *profile, int32_t line) {
    FOR_EACH (const Group, traced, profile->traced_lines) {
        if (traced->line == line) {
            return traced;
        }
    }
    return NULL;
}

/* Samples show it of a Python line. Any other line has an instruction that runs once for each of its runs,
 * and is outgrown by the line's work. A branch that is hardly ever taken must not pass for that instruction.
 */
static bool one_run_grows(const Profile *profile, int32_t line) {
    const Group *traced = traced_line(profile, line);
    if (traced) {
        return traced->kind == GROUP_CALLED;
    }
    const double least = least_rise(profile);
    const double rise_of_work = work_of_line(profile, line, top_size(profile)) /
                                fmax(work_of_line(profile, line, earlier_size(profile)), 1);
    FOR_EACH (const Group, group, profile->groups) {
        if (group->line == line && group->kind == GROUP_OWN && rise_of(profile, group) > least &&
            rise_of_work > least * rise_of(profile, group)) {
            return true;
        }
    }
    return false;
}

static double work_beyond_start(const Profile *profile, size_t size) {
    return AT(ProfileSize, profile->sizes, size).total - AT(ProfileSize, profile->sizes, 0).total;
}

/* A loop that is faint at the counted sizes can be all of the work at the largest input. */
static double instructions_between_runs(const FamilyResult *result, const Profile *profile, double largest_n,
                                        int32_t line) {
    const Group *traced = traced_line(profile, line);
    const size_t top = top_size(profile);
    if (!traced || rise_of(profile, traced) <= least_rise(profile)) {
        return INFINITY;
    }
    const double power = log(rise_of(profile, traced)) /
                         log(n_at(profile, top) / fmax(n_at(profile, earlier_size(profile)), 1));
    const double runs = traced->executions[top] * pow(largest_n / n_at(profile, top), power);
    const double instructions = instructions_at(profile, &result->complexity, largest_n);
    return isnan(instructions) ? work_beyond_start(profile, top) / traced->executions[top]
                               : instructions / runs;
}

Symptoms symptoms_of(const FamilyResult *result, const Profile *profile, double largest_n,
                     const ListedLine *line) {
    return (Symptoms){
        .is_costly = line->number == result->complexity.line || line->share >= COSTLY_SHARE,
        .grows = one_run_grows(profile, line->number),
        .explodes =
            class_is_explosive(&result->complexity) &&
            line->number == (profile->recursive_line ? profile->recursive_line : result->complexity.line),
        .instructions_between_runs = instructions_between_runs(result, profile, largest_n, line->number)};
}

double instructions_per_bytecode(const Profile *profile) {
    const size_t top = top_size(profile);
    double bytecodes = 0;
    FOR_EACH (const Group, traced, profile->traced_lines) {
        bytecodes += group_instructions(traced, top) - group_instructions(traced, 0);
    }
    return bytecodes > 0 ? work_beyond_start(profile, top) / bytecodes : NAN;
}
