#include "bench/model/symptoms.h"

#include "bench/model/line_costs.h"

/* Mending a line that takes less of the time would gain little. */
#define COSTLY_SHARE 0.25
/* A system call takes as long as some thousands of instructions, so it matters if there is one in so many. */
enum { FEW_INSTRUCTIONS = 10000 };
/* Growth is read over sizes that are this factor apart. */
#define SPAN 4.0
/* Over that span, a count grows if it rises by this power of the sizes. A logarithm stays well below it. */
#define LEAST_POWER 0.4
/* A loop inside a Python line is believed if it has this share of the line at the largest counted size. */
#define LEAST_SHARE_OF_LOOP 0.1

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

/* Samples can meet a rare event, so the instructions that the line was given must outgrow its runs too. */
static bool hides_growing_loop(const Profile *profile, const Group *traced) {
    const size_t top = top_size(profile);
    double in_loop = 0;
    FOR_EACH (const Group, group, profile->groups) {
        if (group->line == traced->line &&
            rise_of(profile, group) > least_rise(profile) * rise_of(profile, traced)) {
            in_loop += group_instructions(group, top);
        }
    }
    return traced->kind == GROUP_CALLED &&
           in_loop > LEAST_SHARE_OF_LOOP * work_of_line(profile, traced->line, top);
}

/* Outside Python, a line has an instruction that runs once for each of its runs,
 * and is outgrown by the line's work. A branch that is hardly ever taken must not pass for that instruction.
 */
static bool one_run_grows(const Profile *profile, int32_t line) {
    const Group *traced = group_of_line(profile->traced_lines, line);
    if (traced) {
        return hides_growing_loop(profile, traced);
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

/* What the groups run beyond what they ran at the smallest size. */
static double continued_work(const GArray *groups, const Continuation *continuation) {
    double work = 0;
    FOR_EACH (const Group, group, groups) {
        work += continued_instructions(continuation, group) - group_instructions(group, 0);
    }
    return work;
}

/* The program's instructions for each of the events, which may be null. This is taken at the largest input,
 * where a loop that is faint at the counted sizes can be all of the work. */
static double instructions_between(const FamilyResult *result, const Profile *profile, const Group *events) {
    if (!events || rise_of(profile, events) <= least_rise(profile)) {
        return INFINITY;
    }
    const Continuation continuation = continuation_to(profile, &result->complexity, result->listing.n);
    return continued_work(profile->groups, &continuation) * (double)events->width /
           continued_instructions(&continuation, events);
}

Symptoms symptoms_of(const FamilyResult *result, const Profile *profile, const ListedLine *line) {
    const Group *system_calls = group_of_line(profile->system_calls, line->number);
    const Group *traced = group_of_line(profile->traced_lines, line->number);
    return (Symptoms){
        .is_costly = line->share >= COSTLY_SHARE || line->number == result->listing.costliest_line,
        .grows = one_run_grows(profile, line->number),
        .makes_system_calls = instructions_between(result, profile, system_calls) < FEW_INSTRUCTIONS,
        .explodes = class_is_explosive(&result->complexity) && class_is_explosive(&line->complexity),
        .instructions_between_runs = instructions_between(result, profile, traced)};
}

double instructions_per_bytecode(const FamilyResult *result, const Profile *profile) {
    const Continuation continuation = continuation_to(profile, &result->complexity, result->listing.n);
    const double bytecodes = continued_work(profile->traced_lines, &continuation);
    return bytecodes > 0 ? continued_work(profile->groups, &continuation) / bytecodes : NAN;
}
