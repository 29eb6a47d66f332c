#include "bench/measure/counters/tally.h"

Tally tally_new(const Input *input) {
    return (Tally){.n = input->n,
                   .inputs = 1,
                   .nodes = known_nodes(input),
                   .sites = ARRAY_OF(Site),
                   .calls = ARRAY_OF(Call),
                   .traced_lines = ARRAY_OF(Site),
                   .library_lines = ARRAY_OF(Site),
                   .system_calls = ARRAY_OF(Site),
                   .steps = ARRAY_OF(StepCount)};
}

Tally tally_copy(const Tally *tally) {
    Tally copy = *tally;
    copy.sites = g_array_copy(tally->sites);
    copy.calls = g_array_copy(tally->calls);
    copy.traced_lines = g_array_copy(tally->traced_lines);
    copy.library_lines = g_array_copy(tally->library_lines);
    copy.system_calls = g_array_copy(tally->system_calls);
    copy.steps = g_array_copy(tally->steps);
    copy.input = NULL;
    copy.output = NULL;
    return copy;
}

void tally_clear(Tally *tally) {
    g_clear_pointer(&tally->sites, g_array_unref);
    g_clear_pointer(&tally->calls, g_array_unref);
    g_clear_pointer(&tally->traced_lines, g_array_unref);
    g_clear_pointer(&tally->library_lines, g_array_unref);
    g_clear_pointer(&tally->system_calls, g_array_unref);
    g_clear_pointer(&tally->steps, g_array_unref);
    g_clear_pointer(&tally->input, g_bytes_unref);
    if (tally->output) {
        g_string_free(g_steal_pointer(&tally->output), TRUE);
    }
}

static void clear_element(void *tally) {
    tally_clear(tally);
}

GArray *tallies_new(void) {
    GArray *tallies = ARRAY_OF(Tally);
    g_array_set_clear_func(tallies, clear_element);
    return tallies;
}

static void add_counts(Tally *sum, const Tally *more) {
    sum->inputs += more->inputs;
    sum->instructions += more->instructions;
    sum->cache_misses += more->cache_misses;
    sum->branch_misses += more->branch_misses;
    sum->start_up_instructions += more->start_up_instructions;
    sum->input_bytes += more->input_bytes;
    sum->output_bytes += more->output_bytes;
    sum->nodes = UNKNOWN_COUNT;
    g_array_append_vals(sum->sites, more->sites->data, more->sites->len);
    g_array_append_vals(sum->calls, more->calls->data, more->calls->len);
    g_array_append_vals(sum->traced_lines, more->traced_lines->data, more->traced_lines->len);
    g_array_append_vals(sum->system_calls, more->system_calls->data, more->system_calls->len);
}

void tallies_take(GArray *tallies, Tally *tally) {
    guint place = 0;
    while (place < tallies->len && AT(Tally, tallies, place).n < tally->n) {
        place++;
    }
    if (place < tallies->len && AT(Tally, tallies, place).n == tally->n) {
        add_counts(&AT(Tally, tallies, place), tally);
        tally_clear(tally);
    } else {
        g_array_insert_vals(tallies, place, tally, 1);
    }
    *tally = (Tally){0};
}

void tally_fail(Tally *tally, Status status, Cause cause) {
    tally->status = status;
    tally->cause = cause;
}

int compare_locations(const Location *a, const Location *b) {
    /* Millions are compared, and the sites of one object nearly always share its very string. */
    const bool is_same_string = (const void *)a->object == (const void *)b->object;
    const int order = is_same_string ? 0 : g_strcmp0(a->object, b->object);
    return order != 0 ? order : COMPARE(a->address, b->address);
}
