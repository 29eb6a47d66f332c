#include "bench/measure/counters/groups.h"

#include "bench/measure/counters/steps.h"

/* A called group is kept by itself if it runs this share of the instructions that grow with N. An interpreter
 * has thousands of smaller ones, which would make a run's files large and decide nothing. */
#define LEAST_KEPT_SHARE 0.0005

static guint location_hash(const void *untyped) {
    const Location *location = untyped;
    return g_int64_hash(&location->address);
}

static gboolean location_equal(const void *a, const void *b) {
    return compare_locations(a, b) == 0;
}

static int compare_series(const void *a, const void *b) {
    return compare_locations(&((const SiteSeries *)a)->location, &((const SiteSeries *)b)->location);
}

static SiteSeries empty_series(const Site *site) {
    return (SiteSeries){.location = site->location,
                        .function = site->function,
                        .group = {.kind = site->kind, .line = site->line, .width = site->width}};
}

static GArray *series_of(const GArray *tallies, SiteList list) {
    GArray *all_series = ARRAY_OF(SiteSeries);
    g_autoptr(GHashTable) places = g_hash_table_new(location_hash, location_equal);
    for (guint size = 0; size < tallies->len; size++) {
        const Tally *tally = &AT(Tally, tallies, size);
        FOR_EACH (Site, site, sites_in(tally, list)) {
            void *place = GUINT_TO_POINTER(all_series->len);
            if (!g_hash_table_lookup_extended(places, &site->location, NULL, &place)) {
                place = GUINT_TO_POINTER(all_series->len);
                g_hash_table_insert(places, &site->location, place);
                PUSH(SiteSeries, all_series, empty_series(site));
            }
            AT(SiteSeries, all_series, GPOINTER_TO_UINT(place)).group.executions[size] +=
                (double)site->executions;
        }
        FOR_EACH (SiteSeries, series, all_series) {
            series->group.executions[size] /= tally->inputs;
        }
    }
    g_array_sort(all_series, compare_series);
    return all_series;
}

GArray *series_of_sites(const GArray *tallies) {
    return series_of(tallies, LIST_SITES);
}

GArray *series_of_traced_lines(const GArray *tallies) {
    return series_of(tallies, LIST_TRACED_LINES);
}

SiteSeries *series_at(const GArray *all_series, Location location) {
    const SiteSeries wanted = {.location = location};
    guint place = 0;
    if (!g_array_binary_search((GArray *)all_series, &wanted, compare_series, &place)) {
        return NULL;
    }
    return &AT(SiteSeries, all_series, place);
}

void add_unseen_sites(GArray *all_series, const GArray *sites) {
    g_autoptr(GHashTable) added = g_hash_table_new(location_hash, location_equal);
    g_autoptr(GArray) unseen = ARRAY_OF(SiteSeries);
    FOR_EACH (Site, site, sites) {
        if (!series_at(all_series, site->location) && g_hash_table_add(added, &site->location)) {
            PUSH(SiteSeries, unseen, empty_series(site));
        }
    }
    if (unseen->len > 0) {
        g_array_sort(g_array_append_vals(all_series, unseen->data, unseen->len), compare_series);
    }
}

/* Equal groups belong together. The order is by line, and then by the counts from the largest size down. */
static int compare_groups(const void *untyped_a, const void *untyped_b) {
    const Group *a = untyped_a;
    const Group *b = untyped_b;
    int order = a->line != b->line ? COMPARE(a->line, b->line) : COMPARE(a->kind, b->kind);
    for (size_t size = PROFILE_MAX_SIZES; order == 0 && size > 0; size--) {
        order = COMPARE(b->executions[size - 1], a->executions[size - 1]);
    }
    return order;
}

static GArray *groups_of(const GArray *all_series) {
    g_autoptr(GArray) singles = ARRAY_OF(Group);
    FOR_EACH (const SiteSeries, series, all_series) {
        PUSH(Group, singles, series->group);
    }
    g_array_sort(singles, compare_groups);
    GArray *groups = ARRAY_OF(Group);
    FOR_EACH (const Group, single, singles) {
        if (groups->len > 0 && compare_groups(&LAST(Group, groups), single) == 0) {
            LAST(Group, groups).width += single->width;
        } else {
            PUSH(Group, groups, *single);
        }
    }
    return groups;
}

static bool is_constant(const Group *group, size_t size_count) {
    for (size_t size = 1; size < size_count; size++) {
        if (group->executions[size] != group->executions[0]) {
            return false;
        }
    }
    return true;
}

static void add_instructions(Group *sum, const Group *group) {
    for (size_t size = 0; size < PROFILE_MAX_SIZES; size++) {
        sum->executions[size] += group_instructions(group, size);
    }
}

/* The groups are of one line. Its constant called groups become one, and so do its small ones. */
static void add_groups_of_line(Profile *profile, const Group *groups, size_t count, double least_kept) {
    const size_t size_count = profile->sizes->len;
    Group constant = {.kind = GROUP_CALLED, .line = groups->line, .width = 1};
    Group rest = {.kind = GROUP_REST, .line = groups->line, .width = 1};
    bool has_rest = false;
    FOR_EACH_OF (const Group, group, groups, count) {
        const bool is_called = group->kind == GROUP_CALLED;
        if (is_called && is_constant(group, size_count)) {
            add_instructions(&constant, group);
        } else if (is_called && group_instructions(group, size_count - 1) <= least_kept) {
            add_instructions(&rest, group);
            has_rest = true;
        } else if (group->executions[0] > 0 || !is_constant(group, size_count)) {
            PUSH(Group, profile->groups, *group);
        }
    }
    if (constant.executions[0] > 0) {
        PUSH(Group, profile->groups, constant);
    }
    if (has_rest) {
        PUSH(Group, profile->groups, rest);
    }
}

static void add_groups(Profile *profile, const GArray *groups) {
    double growth = 0;
    FOR_EACH (const Group, group, groups) {
        growth += fmax(group_instructions(group, profile->sizes->len - 1) - group_instructions(group, 0), 0);
    }
    for (guint first = 0, end = 0; first < groups->len; first = end) {
        while (end < groups->len && AT(Group, groups, end).line == AT(Group, groups, first).line) {
            end++;
        }
        add_groups_of_line(profile, &AT(Group, groups, first), end - first, LEAST_KEPT_SHARE * growth);
    }
}

static double mean(const Tally *tally, int64_t sum) {
    return (double)sum / tally->inputs;
}

static void add_row(FamilyCounts *counts, const Tally *tally, bool has_misses) {
    const Profile *profile = &counts->profile;
    /* The rows keep the meaning that they were released with: machine instructions, and an N that is an int.
     */
    if (profile->unit != UNIT_INSTRUCTIONS || tally->n < 1 || tally->n > INT32_MAX) {
        return;
    }
    const bool is_ok = tally->status == STATUS_OK;
    PUSH(CountRow, counts->rows,
         {.solver = profile->solver,
          .board = profile->board,
          .n = (int32_t)tally->n,
          .status = tally->status,
          .instructions = is_ok ? tally->instructions / tally->inputs : UNKNOWN_COUNT,
          .cache_misses = has_misses ? tally->cache_misses / tally->inputs : UNKNOWN_COUNT,
          .branch_misses = has_misses ? tally->branch_misses / tally->inputs : UNKNOWN_COUNT,
          .nodes = tally->nodes,
          .cause = tally->cause});
}

/* Callgrind charges an instruction to every call that it runs inside. So all calls of a function together
 * have the instructions of the outermost ones as many times as they are deep. */
static double mean_depth(const Tally *tally) {
    const Call *costliest = NULL;
    FOR_EACH (const Call, call, tally->calls) {
        if (text_equal(call->caller, call->callee) &&
            (!costliest || call->instructions > costliest->instructions)) {
            costliest = call;
        }
    }
    double of_all = 0;
    double of_outermost = 0;
    FOR_EACH (const Call, call, tally->calls) {
        if (costliest && text_equal(call->callee, costliest->callee)) {
            of_all += (double)call->instructions;
            of_outermost += text_equal(call->caller, call->callee) ? 0 : (double)call->instructions;
        }
    }
    return of_outermost > 0 ? of_all / of_outermost : 0;
}

void profile_add_sizes(Profile *profile, const GArray *tallies) {
    Group start_up = {.kind = GROUP_START_UP, .line = NO_LINE, .width = 1};
    FOR_EACH (const Tally, tally, tallies) {
        start_up.executions[profile->sizes->len] = mean(tally, tally->start_up_instructions);
        PUSH(ProfileSize, profile->sizes,
             {.n = tally->n,
              .inputs = tally->inputs,
              .total = mean(tally, tally->instructions),
              .input_bytes = mean(tally, tally->input_bytes),
              .output_bytes = mean(tally, tally->output_bytes),
              .nodes = tally->nodes,
              .depth = mean_depth(tally)});
    }
    if (start_up.executions[0] > 0) {
        PUSH(Group, profile->groups, start_up);
    }
}

static void add_lines(GArray *groups, const GArray *tallies, SiteList list) {
    g_autoptr(GArray) lines = series_of(tallies, list);
    FOR_EACH (const SiteSeries, line, lines) {
        PUSH(Group, groups, line->group);
    }
}

/* Callgrind charges a call with all that runs inside it, which counts a recursion many times. So the calls
 * are weighed by how often they ran. */
static int32_t recursive_line(const GArray *tallies, const GArray *all_series) {
    const Group *busiest = NULL;
    FOR_EACH (const Call, call, LAST(Tally, tallies).calls) {
        const SiteSeries *from =
            text_equal(call->caller, call->callee) ? series_at(all_series, call->from) : NULL;
        if (from && from->group.kind == GROUP_OWN &&
            (!busiest || from->group.executions[tallies->len - 1] > busiest->executions[tallies->len - 1])) {
            busiest = &from->group;
        }
    }
    return busiest ? busiest->line : NO_LINE;
}

void family_counts_fill(FamilyCounts *counts, const GArray *tallies, const GArray *all_series,
                        bool has_misses) {
    if (tallies->len == 0) {
        return;
    }
    Profile *profile = &counts->profile;
    profile_add_sizes(profile, tallies);
    FOR_EACH (const Tally, tally, tallies) {
        add_row(counts, tally, has_misses);
    }
    profile->recursive_line = recursive_line(tallies, all_series);
    g_autoptr(GArray) groups = groups_of(all_series);
    add_groups(profile, groups);
    add_lines(profile->traced_lines, tallies, LIST_TRACED_LINES);
    add_lines(profile->library_lines, tallies, LIST_LIBRARY_LINES);
    add_lines(profile->system_calls, tallies, LIST_SYSTEM_CALLS);
    profile_add_steps(profile, tallies);
}

void family_counts_stop(FamilyCounts *counts, const Tally *failed) {
    Profile *profile = &counts->profile;
    profile->stop = failed->status;
    profile->stop_n = failed->n;
    profile->stop_cause = failed->cause;
    if (failed->status == STATUS_SKIPPED) {
        profile->stop_instructions = failed->instructions;
    } else {
        add_row(counts, failed, false);
    }
}

FamilyCounts family_counts_new(Text solver, Text family, CountUnit unit) {
    return (FamilyCounts){.profile = profile_new(solver, family, unit), .rows = ARRAY_OF(CountRow)};
}

void family_counts_clear(FamilyCounts *counts) {
    profile_clear(&counts->profile);
    g_clear_pointer(&counts->rows, g_array_unref);
}

static void clear_element(void *counts) {
    family_counts_clear(counts);
}

GArray *family_counts_array_new(void) {
    GArray *array = ARRAY_OF(FamilyCounts);
    g_array_set_clear_func(array, clear_element);
    return array;
}
