#include "bench/store/profile.h"

static void clear_sweep(void *sweep) {
    profile_clear(&((Sweep *)sweep)->counts);
}

static GArray *sweeps_new(void) {
    GArray *sweeps = ARRAY_OF(Sweep);
    g_array_set_clear_func(sweeps, clear_sweep);
    return sweeps;
}

Profile profile_new(Text solver, Text board, CountUnit unit) {
    return (Profile){.solver = solver,
                     .board = board,
                     .unit = unit,
                     .sizes = ARRAY_OF(ProfileSize),
                     .groups = ARRAY_OF(Group),
                     .traced_lines = ARRAY_OF(Group),
                     .library_lines = ARRAY_OF(Group),
                     .library_functions = ARRAY_OF(LibraryFunction),
                     .system_calls = ARRAY_OF(Group),
                     .line_runs = ARRAY_OF(Group),
                     .sweeps = sweeps_new(),
                     .memory = sweeps_new()};
}

Sweep *add_empty_sweep(const Profile *profile, GArray *sweeps, const SweepPlan *plan) {
    PUSH(Sweep, sweeps,
         {.plan = *plan, .counts = profile_new(profile->solver, profile->board, profile->unit)});
    return &LAST(Sweep, sweeps);
}

void profile_clear(Profile *profile) {
    g_clear_pointer(&profile->sizes, g_array_unref);
    g_clear_pointer(&profile->groups, g_array_unref);
    g_clear_pointer(&profile->traced_lines, g_array_unref);
    g_clear_pointer(&profile->library_lines, g_array_unref);
    g_clear_pointer(&profile->library_functions, g_array_unref);
    g_clear_pointer(&profile->system_calls, g_array_unref);
    g_clear_pointer(&profile->line_runs, g_array_unref);
    g_clear_pointer(&profile->sweeps, g_array_unref);
    g_clear_pointer(&profile->memory, g_array_unref);
}

static void clear_element(void *profile) {
    profile_clear(profile);
}

GArray *profiles_new(void) {
    GArray *profiles = ARRAY_OF(Profile);
    g_array_set_clear_func(profiles, clear_element);
    return profiles;
}

const Profile *profile_of(const GArray *profiles, Text solver, Text board) {
    FOR_EACH (const Profile, profile, profiles) {
        if (text_equal(profile->solver, solver) && text_equal(profile->board, board)) {
            return profile;
        }
    }
    return NULL;
}

const Group *group_of_line(const GArray *groups, int32_t line) {
    FOR_EACH (const Group, group, groups) {
        if (group->line == line) {
            return group;
        }
    }
    return NULL;
}

const Source *source_of(const GArray *sources, Text solver) {
    FOR_EACH (const Source, source, sources) {
        if (text_equal(source->solver, solver)) {
            return source;
        }
    }
    return NULL;
}
