#include "bench/measure/counters/source_lines.h"

#include "bench/base/files.h"
#include "bench/process/tool.h"

#include <stdlib.h>
#include <string.h>

/* The line in a frame such as "/folder/main.c:12 (discriminator 3)", if that is of the source. */
static int32_t line_in_frame(const char *frame, const char *source_name) {
    const char *colon = strrchr(frame, ':');
    if (!colon) {
        return NO_LINE;
    }
    g_autofree char *path = g_strndup(frame, (size_t)(colon - frame));
    g_autofree char *name = g_path_get_basename(path);
    return g_str_equal(name, source_name) ? (int32_t)g_ascii_strtoll(colon + 1, NULL, 10) : NO_LINE;
}

/* addr2line prints each address, and then its frames from the innermost inlined function outwards. */
static void read_frames(const char *printed, Text object, const char *source_name, GArray *all_series) {
    g_auto(GStrv) lines = g_strsplit(printed, "\n", -1);
    SiteSeries *series = NULL;
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "0x")) {
            const Location location = {.object = object, .address = g_ascii_strtoull(*line, NULL, 16)};
            series = series_at(all_series, location);
        } else if (series && series->group.line == NO_LINE) {
            series->group.line = line_in_frame(*line, source_name);
            series->group.kind = series->group.line == NO_LINE ? GROUP_CALLED : GROUP_OWN;
        }
    }
}

static bool charge_own_instructions(const char *executable, const char *source_name, GArray *all_series,
                                    GError **error) {
    /* Valgrind names an object as the kernel does, without symbolic links. */
    g_autofree char *real_path = realpath(executable, NULL);
    const Text object = text_of(real_path);
    g_autoptr(GString) addresses = g_string_new("");
    FOR_EACH (const SiteSeries, series, all_series) {
        if (text_equal(series->location.object, object)) {
            g_string_append_printf(addresses, "%" G_GINT64_MODIFIER "x\n", series->location.address);
        }
    }
    const Tool addr2line = {.words = WORDS("addr2line", "--addresses", "--inlines", "--exe", executable),
                            .input = addresses};
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&addr2line, &end, error)) {
        return false;
    }
    read_frames(end.output->str, object, source_name, all_series);
    return true;
}

static int compare_call_places(const void *untyped_a, const void *untyped_b) {
    const Call *a = untyped_a;
    const Call *b = untyped_b;
    return !text_equal(a->callee, b->callee) ? g_strcmp0(a->callee, b->callee)
                                             : compare_locations(&a->from, &b->from);
}

/* The address settles a tie, so that every run gives the same order. */
static int compare_costliest_first(const void *untyped_a, const void *untyped_b) {
    const Call *a = untyped_a;
    const Call *b = untyped_b;
    if (a->instructions != b->instructions) {
        return COMPARE(b->instructions, a->instructions);
    }
    return COMPARE(a->from.address, b->from.address);
}

/* Of Call: one for each place and callee, summed over all sizes, with the costliest first. */
static GArray *summed_calls(const GArray *tallies) {
    g_autoptr(GArray) calls = ARRAY_OF(Call);
    FOR_EACH (const Tally, tally, tallies) {
        g_array_append_vals(calls, tally->calls->data, tally->calls->len);
    }
    g_array_sort(calls, compare_call_places);
    GArray *sums = ARRAY_OF(Call);
    FOR_EACH (const Call, call, calls) {
        if (sums->len > 0 && compare_call_places(&LAST(Call, sums), call) == 0) {
            LAST(Call, sums).instructions += call->instructions;
        } else {
            PUSH(Call, sums, *call);
        }
    }
    g_array_sort(sums, compare_costliest_first);
    return sums;
}

typedef struct {
    const GArray *all_series;
    GHashTable *calls_by_callee; /* Each value is a GPtrArray of Call, with the costliest first. */
    GHashTable *visited; /* The functions that this search has passed, since recursion makes circles. */
} CallerSearch;

static int32_t line_that_calls(const CallerSearch *search, Text function) {
    const GPtrArray *calls = g_hash_table_lookup(search->calls_by_callee, (void *)function);
    if (!calls || !g_hash_table_add(search->visited, (void *)function)) {
        return NO_LINE;
    }
    int32_t line = NO_LINE;
    for (guint i = 0; i < calls->len && line == NO_LINE; i++) {
        const Call *call = g_ptr_array_index(calls, i);
        const SiteSeries *from = series_at(search->all_series, call->from);
        line =
            from && from->group.kind == GROUP_OWN ? from->group.line : line_that_calls(search, call->caller);
    }
    return line;
}

static void charge_called_instructions(const GArray *tallies, GArray *all_series) {
    g_autoptr(GArray) calls = summed_calls(tallies);
    g_autoptr(GHashTable) calls_by_callee =
        g_hash_table_new_full(text_hash, text_keys_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    FOR_EACH (Call, call, calls) {
        void *callee = (void *)call->callee;
        if (!g_hash_table_contains(calls_by_callee, callee)) {
            g_hash_table_insert(calls_by_callee, callee, g_ptr_array_new());
        }
        g_ptr_array_add(g_hash_table_lookup(calls_by_callee, callee), call);
    }
    g_autoptr(GHashTable) visited = g_hash_table_new(text_hash, text_keys_equal);
    const CallerSearch search = {
        .all_series = all_series, .calls_by_callee = calls_by_callee, .visited = visited};
    /* The instructions of a function lie together, so one search serves a whole stretch of them. */
    Text function = NULL;
    int32_t line = NO_LINE;
    FOR_EACH (SiteSeries, series, all_series) {
        if (series->group.kind == GROUP_OWN) {
            continue;
        }
        if (!text_equal(series->function, function)) {
            function = series->function;
            g_hash_table_remove_all(visited);
            line = line_that_calls(&search, function);
        }
        series->group.line = line;
    }
}

bool charge_to_source_lines(const char *executable, const char *source_name, const GArray *tallies,
                            GArray *all_series, GError **error) {
    if (!charge_own_instructions(executable, source_name, all_series, error)) {
        return false;
    }
    charge_called_instructions(tallies, all_series);
    return true;
}
