#include "bench/model/classify/lines.h"

/* The called groups of a line are its own if they differ from the cost of its calls by at most this share. */
#define SAME_WORK 0.05

static double library_instructions(const GArray *groups, int32_t line) {
    double instructions = 0;
    FOR_EACH (const ClassedGroup, group, groups) {
        instructions += group->line == line && !group->own ? top_instructions(group) : 0;
    }
    return instructions;
}

bool shares_functions(const ClassedGroups *all, int32_t line) {
    const double of_calls = library_instructions(all->library_lines, line);
    return all->library_lines->len > 0 &&
           fabs(library_instructions(all->groups, line) - of_calls) > SAME_WORK * of_calls;
}

/* Single instructions show a class more clearly than their sum, so they are used where they are the line's
 * own.
 */
ClassedGroups groups_of_line(const ClassedGroups *all, int32_t line, bool lines_go_by_trace) {
    ClassedGroups chosen = {
        .sizes = all->sizes, .size_count = all->size_count, .groups = ARRAY_OF(ClassedGroup)};
    const bool goes_by_calls = shares_functions(all, line);
    FOR_EACH (const ClassedGroup, group, all->groups) {
        const bool describes_lines = group->own || !(lines_go_by_trace || goes_by_calls);
        if (group->line == line && describes_lines && top_instructions(group) > 0) {
            PUSH(ClassedGroup, chosen.groups, *group);
        }
    }
    FOR_EACH (const ClassedGroup, calls, all->library_lines) {
        if (goes_by_calls && calls->line == line && top_instructions(calls) > 0) {
            PUSH(ClassedGroup, chosen.groups, *calls);
        }
    }
    g_array_sort(chosen.groups, compare_by_class);
    return chosen;
}
