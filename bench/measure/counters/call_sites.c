#include "bench/measure/counters/call_sites.h"

typedef struct {
    const GArray *all_series;
    size_t line_count;           /* It is one more than the last line that has instructions. */
    GHashTable *calls_by_callee; /* Each value is a GPtrArray of Call. */
    GHashTable *shares;          /* From a function to the share of its work that each line caused. */
} CallGraph;

/* It is NO_LINE unless the instruction is the solution's own. */
static int32_t own_line_at(const CallGraph *graph, Location location) {
    const SiteSeries *series = series_at(graph->all_series, location);
    return series && series->group.kind == GROUP_OWN ? series->group.line : NO_LINE;
}

/* A function's work is shared as the cost of its calls is. A call from a library is shared as its caller's
 * work is, and one that closes a circle of recursion counts for nothing. */
static const double *shares_of(const CallGraph *graph, Text function) {
    double *shares = g_hash_table_lookup(graph->shares, (void *)function);
    if (shares) {
        return shares;
    }
    shares = g_new0(double, graph->line_count);
    g_hash_table_insert(graph->shares, (void *)function, shares);
    g_autofree double *costs = g_new0(double, graph->line_count);
    const GPtrArray *calls = g_hash_table_lookup(graph->calls_by_callee, (void *)function);
    costs[NO_LINE] = calls ? 0 : 1;
    for (guint i = 0; calls && i < calls->len; i++) {
        const Call *call = g_ptr_array_index(calls, i);
        const int32_t own_line = own_line_at(graph, call->from);
        if (own_line != NO_LINE) {
            costs[own_line] += (double)call->instructions;
            continue;
        }
        const double *of_caller = shares_of(graph, call->caller);
        for (size_t line = 0; line < graph->line_count; line++) {
            costs[line] += of_caller[line] * (double)call->instructions;
        }
    }
    double total = 0;
    for (size_t line = 0; line < graph->line_count; line++) {
        total += costs[line];
    }
    for (size_t line = 0; line < graph->line_count && total > 0; line++) {
        shares[line] = costs[line] / total;
    }
    return shares;
}

static size_t count_own_lines(const GArray *all_series) {
    int32_t last = NO_LINE;
    FOR_EACH (const SiteSeries, series, all_series) {
        last = series->group.kind == GROUP_OWN ? MAX(last, series->group.line) : last;
    }
    return (size_t)last + 1;
}

void charge_call_sites(Tally *tally, const GArray *all_series) {
    const size_t line_count = count_own_lines(all_series);
    if (line_count == 1 || tally->calls->len == 0) {
        return;
    }
    g_autoptr(GHashTable) calls_by_callee =
        g_hash_table_new_full(text_hash, text_keys_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    FOR_EACH (Call, call, tally->calls) {
        void *callee = (void *)call->callee;
        if (!g_hash_table_contains(calls_by_callee, callee)) {
            g_hash_table_insert(calls_by_callee, callee, g_ptr_array_new());
        }
        g_ptr_array_add(g_hash_table_lookup(calls_by_callee, callee), call);
    }
    g_autoptr(GHashTable) shares = g_hash_table_new_full(text_hash, text_keys_equal, NULL, g_free);
    const CallGraph graph = {.all_series = all_series,
                             .line_count = line_count,
                             .calls_by_callee = calls_by_callee,
                             .shares = shares};
    g_autofree double *by_line = g_new0(double, line_count);
    FOR_EACH (const Site, site, tally->sites) {
        if (own_line_at(&graph, site->location) == NO_LINE) {
            const double *of_function = shares_of(&graph, site->function);
            for (size_t line = 0; line < line_count; line++) {
                by_line[line] += of_function[line] * (double)site->executions;
            }
        }
    }
    for (size_t line = 1; line < line_count; line++) {
        if (llround(by_line[line]) > 0) {
            PUSH(Site, tally->library_lines,
                 {.location.address = line,
                  .kind = GROUP_CALLED,
                  .line = (int32_t)line,
                  .width = 1,
                  .executions = llround(by_line[line])});
        }
    }
}
