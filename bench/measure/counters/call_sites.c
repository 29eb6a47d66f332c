#include "bench/measure/counters/call_sites.h"

/* A function is named if it takes this share of a line, and the line this share of all instructions. */
#define LEAST_SHARE_OF_LINE 0.02
#define LEAST_LINE 0.01
enum { LONGEST_NAME = 80 };

typedef enum { COST_INSTRUCTIONS, COST_SYSTEM_CALLS } Cost;

typedef struct {
    const GArray *all_series;
    Cost cost;                   /* What the shares are of. */
    size_t line_count;           /* It is one more than the last line that has instructions. */
    GHashTable *calls_by_callee; /* Each value is a GPtrArray of Call. */
    GHashTable *shares;          /* From a function to the share of its work that each line caused. */
    GHashTable *estimates;       /* It has the shares of a first pass, or is null during that pass. */
} CallGraph;

/* It is NO_LINE unless the instruction is the solution's own. */
static int32_t own_line_at(const CallGraph *graph, Location location) {
    const SiteSeries *series = series_at(graph->all_series, location);
    return series && series->group.kind == GROUP_OWN ? series->group.line : NO_LINE;
}

static int64_t cost_of_call(const Call *call, Cost cost) {
    return cost == COST_INSTRUCTIONS ? call->instructions : call->system_calls;
}

/* A function's work is shared as the cost of its calls is. A call from a library is shared as its caller's
 * work is. A call that closes a circle of recursion goes by the estimate, or else counts for nothing. */
static const double *shares_of(const CallGraph *graph, Text function) {
    double *shares = g_hash_table_lookup(graph->shares, (void *)function);
    if (shares) {
        return shares;
    }
    const double *estimate =
        graph->estimates ? g_hash_table_lookup(graph->estimates, (void *)function) : NULL;
    shares = estimate ? g_memdup2(estimate, graph->line_count * sizeof(double))
                      : g_new0(double, graph->line_count);
    g_hash_table_insert(graph->shares, (void *)function, shares);
    g_autofree double *costs = g_new0(double, graph->line_count);
    const GPtrArray *calls = g_hash_table_lookup(graph->calls_by_callee, (void *)function);
    costs[NO_LINE] = calls ? 0 : 1;
    for (guint i = 0; calls && i < calls->len; i++) {
        const Call *call = g_ptr_array_index(calls, i);
        const int32_t own_line = own_line_at(graph, call->from);
        if (own_line != NO_LINE) {
            costs[own_line] += (double)cost_of_call(call, graph->cost);
            continue;
        }
        const double *of_caller = shares_of(graph, call->caller);
        for (size_t line = 0; line < graph->line_count; line++) {
            costs[line] += of_caller[line] * (double)cost_of_call(call, graph->cost);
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

static CallGraph call_graph_of(const Tally *tally, const GArray *all_series, Cost cost) {
    CallGraph graph = {.all_series = all_series,
                       .cost = cost,
                       .line_count = count_own_lines(all_series),
                       .calls_by_callee = g_hash_table_new_full(text_hash, text_keys_equal, NULL,
                                                                (GDestroyNotify)g_ptr_array_unref),
                       .shares = g_hash_table_new_full(text_hash, text_keys_equal, NULL, g_free)};
    FOR_EACH (Call, call, tally->calls) {
        void *callee = (void *)call->callee;
        if (!g_hash_table_contains(graph.calls_by_callee, callee)) {
            g_hash_table_insert(graph.calls_by_callee, callee, g_ptr_array_new());
        }
        g_ptr_array_add(g_hash_table_lookup(graph.calls_by_callee, callee), call);
    }
    /* A stream's flush and its sentry call each other. After one pass, the sentry would belong to the
     * printing lines alone, although each reading flushes. */
    FOR_EACH (const Call, call, tally->calls) {
        shares_of(&graph, call->callee);
    }
    graph.estimates = graph.shares;
    graph.shares = g_hash_table_new_full(text_hash, text_keys_equal, NULL, g_free);
    return graph;
}

static void call_graph_clear(CallGraph *graph) {
    g_hash_table_unref(graph->calls_by_callee);
    g_hash_table_unref(graph->shares);
    g_hash_table_unref(graph->estimates);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CallGraph, call_graph_clear)

static void add_by_shares(const CallGraph *graph, Text function, int64_t cost, double *by_line) {
    const double *shares = shares_of(graph, function);
    for (size_t line = 0; line < graph->line_count; line++) {
        by_line[line] += shares[line] * (double)cost;
    }
}

static void add_line_sites(GArray *sites, const double *by_line, size_t line_count) {
    for (size_t line = 1; line < line_count; line++) {
        if (llround(by_line[line]) > 0) {
            PUSH(Site, sites, site_of_line((int32_t)line, GROUP_CALLED, llround(by_line[line])));
        }
    }
}

static void charge_instructions(Tally *tally, const GArray *all_series) {
    g_auto(CallGraph) graph = call_graph_of(tally, all_series, COST_INSTRUCTIONS);
    g_autofree double *by_line = g_new0(double, graph.line_count);
    FOR_EACH (const Site, site, tally->sites) {
        if (own_line_at(&graph, site->location) == NO_LINE) {
            add_by_shares(&graph, site->function, site->executions, by_line);
        }
    }
    add_line_sites(tally->library_lines, by_line, graph.line_count);
}

/* The system calls of an instruction include the server's, since Callgrind does not forget those at a fork.
 * So they are taken from the innermost calls that made any. */
static void charge_system_calls(Tally *tally, const GArray *all_series) {
    g_auto(CallGraph) graph = call_graph_of(tally, all_series, COST_SYSTEM_CALLS);
    g_autoptr(GHashTable) outer = g_hash_table_new(text_hash, text_keys_equal);
    FOR_EACH (const Call, call, tally->calls) {
        if (call->system_calls > 0) {
            g_hash_table_add(outer, (void *)call->caller);
        }
    }
    g_autofree double *by_line = g_new0(double, graph.line_count);
    FOR_EACH (const Call, call, tally->calls) {
        if (call->system_calls > 0 && !g_hash_table_contains(outer, call->callee)) {
            add_by_shares(&graph, call->callee, call->system_calls, by_line);
        }
    }
    add_line_sites(tally->system_calls, by_line, graph.line_count);
}

void charge_call_sites(Tally *tally, const GArray *all_series) {
    if (count_own_lines(all_series) > 1 && tally->calls->len > 0) {
        charge_instructions(tally, all_series);
        charge_system_calls(tally, all_series);
    }
}

/* Adds what the site ran to the lines that caused it. Without calls, as in Java, the site has its line. */
static void add_by_line(const CallGraph *graph, const Site *site, double *by_line) {
    const double instructions = (double)site->width * (double)site->executions;
    const int32_t own_line = own_line_at(graph, site->location);
    if (own_line != NO_LINE || g_hash_table_size(graph->calls_by_callee) == 0) {
        const int32_t line = own_line != NO_LINE ? own_line : site->line;
        by_line[(size_t)line < graph->line_count ? line : NO_LINE] += instructions;
        return;
    }
    const double *shares = shares_of(graph, site->function);
    for (size_t line = 0; line < graph->line_count; line++) {
        by_line[line] += shares[line] * instructions;
    }
}

/* The arguments of a C++ template can make a name thousands of characters long. */
static Text bare_name(const char *function) {
    g_autoptr(GString) name = g_string_new("");
    int32_t depth = 0;
    for (const char *at = function; *at && (depth > 0 || *at != '('); at++) {
        const bool is_operator =
            g_str_has_suffix(name->str, "operator") || g_str_has_suffix(name->str, "operator<");
        if (*at == '<' && !is_operator) {
            depth++;
        } else if (depth == 0) {
            g_string_append_c(name, *at);
        } else if (*at == '>') {
            depth--;
        }
    }
    return text_excerpt(name->str, name->len, LONGEST_NAME);
}

static int compare_functions(const void *untyped_a, const void *untyped_b) {
    const LibraryFunction *a = untyped_a;
    const LibraryFunction *b = untyped_b;
    if (a->line != b->line) {
        return COMPARE(a->line, b->line);
    }
    return a->share != b->share ? COMPARE(b->share, a->share) : g_strcmp0(a->name, b->name);
}

void add_library_functions(GArray *functions, const Tally *tally, const GArray *all_series) {
    g_auto(CallGraph) graph = call_graph_of(tally, all_series, COST_INSTRUCTIONS);
    if (graph.line_count == 1) {
        return;
    }
    g_autofree double *totals = g_new0(double, graph.line_count);
    g_autoptr(GHashTable) by_function = g_hash_table_new_full(text_hash, text_keys_equal, NULL, g_free);
    FOR_EACH (const Site, site, tally->sites) {
        add_by_line(&graph, site, totals);
        void *function = (void *)site->function;
        /* Callgrind gives the address of a function that has no name. */
        const bool has_name = function && !g_str_has_prefix(function, "0x");
        if (has_name && own_line_at(&graph, site->location) == NO_LINE) {
            if (!g_hash_table_contains(by_function, function)) {
                g_hash_table_insert(by_function, function, g_new0(double, graph.line_count));
            }
            add_by_line(&graph, site, g_hash_table_lookup(by_function, function));
        }
    }
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, by_function);
    for (void *function = NULL, *costs = NULL; g_hash_table_iter_next(&entries, &function, &costs);) {
        for (size_t line = 1; line < graph.line_count; line++) {
            const double share = ((const double *)costs)[line] / fmax(totals[line], 1);
            if (share >= LEAST_SHARE_OF_LINE && totals[line] >= LEAST_LINE * (double)tally->instructions) {
                PUSH(LibraryFunction, functions,
                     {.line = (int32_t)line, .name = bare_name(function), .share = round(100 * share) / 100});
            }
        }
    }
    g_array_sort(functions, compare_functions);
}
