#include "bench/problem/description/legality.h"

#include "bench/problem/description/solver.h"

#include <stdlib.h>

static bool has_repeat(const void *items, guint count, size_t size, GCompareFunc compare) {
    g_autofree char *sorted = g_memdup2(items, count * size);
    if (count > 1) {
        qsort(sorted, count, size, compare);
    }
    for (guint i = 1; i < count; i++) {
        if (compare(sorted + (i - 1) * size, sorted + i * size) == 0) {
            return true;
        }
    }
    return false;
}

static bool sequence_is_legal(const Variable *variable, const TestCase *test, const int64_t *values,
                              guint count) {
    const Interval bounds = bounds_in(test, variable);
    const Wide excluded =
        variable->excluded ? expression_value(variable->excluded, test->singles) : bounds.low - 1;
    for (guint i = 0; i < count; i++) {
        const Wide high = variable->rules & RULE_PARENTS ? bounds.low + i : bounds.high;
        const Wide low = (variable->rules & RULE_SORTED) && i > 0 ? values[i - 1] : bounds.low;
        if (values[i] < low || values[i] > high || values[i] == excluded) {
            return false;
        }
    }
    return !(variable->rules & RULE_DISTINCT) || !has_repeat(values, count, sizeof *values, compare_int64);
}

static bool column_is_legal(const Description *description, int32_t index, const TestCase *test) {
    const Variable *column = &description->variables[index];
    g_autoptr(GArray) printed = ARRAY_OF(int64_t);
    for (guint line = 0; line < test->values[index]->len; line++) {
        const VariableSet present = alternative_at(block_of(description, column), test, line)->variables;
        if (!has_variable(present, index)) {
            continue;
        }
        const Wide value = AT(int64_t, test->values[index], line);
        FOR_EACH_VARIABLE (lesser, description) {
            if (column->exceeds[lesser] != UNORDERED && has_variable(present, lesser) &&
                value - column->exceeds[lesser] < AT(int64_t, test->values[lesser], line)) {
                return false;
            }
        }
        PUSH(int64_t, printed, (int64_t)value);
    }
    return sequence_is_legal(column, test, ITEMS(const int64_t, printed), printed->len);
}

static bool has_route(const Variable *grid, const GArray *cells, guint columns) {
    g_autofree bool *reached = g_new0(bool, cells->len);
    g_autoptr(GArray) queue = PUSH(guint, ARRAY_OF(guint), 0);
    for (guint head = 0; head < queue->len; head++) {
        const guint cell = AT(guint, queue, head);
        if (cell >= cells->len || reached[cell] || grid->letters[AT(int64_t, cells, cell)] != grid->ends) {
            continue;
        }
        reached[cell] = true;
        PUSH(guint, queue, cell + columns);
        PUSH(guint, queue, cell >= columns ? cell - columns : cell);
        PUSH(guint, queue, cell % columns > 0 ? cell - 1 : cell);
        PUSH(guint, queue, cell % columns < columns - 1 ? cell + 1 : cell);
    }
    return reached[cells->len - 1];
}

static bool list_is_legal(const Description *description, int32_t index, const TestCase *test) {
    const Variable *list = &description->variables[index];
    const GArray *values = test->values[index];
    const guint lines = line_count(block_of(description, list), test);
    for (guint line = 0, start = 0; line < lines; line++) {
        const guint length = list_length(description, index, test, line);
        if (length > 0 && !sequence_is_legal(list, test, &AT(const int64_t, values, start), length)) {
            return false;
        }
        start += length;
    }
    if (!list->ends || values->len == 0 || lines == 0) {
        return true;
    }
    return list->letters[AT(int64_t, values, 0)] == list->ends &&
           list->letters[LAST(int64_t, values)] == list->ends &&
           (!list->has_route || has_route(list, values, values->len / lines));
}

typedef struct {
    int64_t from, to;
} Edge;

static int compare_edges(const void *a, const void *b) {
    const Edge *first = a;
    const Edge *second = b;
    return first->from != second->from ? COMPARE(first->from, second->from) : COMPARE(first->to, second->to);
}

static guint root_of(guint *parents, guint vertex) {
    while (parents[vertex] != vertex) {
        vertex = parents[vertex] = parents[parents[vertex]];
    }
    return vertex;
}

/* The conditions see to it that there are no more vertices than edges + 1. */
static bool is_connected(const GArray *edges, Interval vertices) {
    guint parts = (guint)(vertices.high - vertices.low + 1);
    g_autofree guint *parents = g_new0(guint, parts);
    for (guint vertex = 0; vertex < parts; vertex++) {
        parents[vertex] = vertex;
    }
    FOR_EACH (const Edge, edge, edges) {
        const guint from = root_of(parents, (guint)(edge->from - vertices.low));
        const guint to = root_of(parents, (guint)(edge->to - vertices.low));
        parents[from] = to;
        parts -= from != to ? 1 : 0;
    }
    return parts <= 1;
}

/* The place of the first of the sorted edges that leaves this vertex, or their count if none does. */
static guint first_edge_from(const GArray *edges, int64_t vertex) {
    guint low = 0;
    for (guint high = edges->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (AT(Edge, edges, middle).from < vertex) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < edges->len && AT(Edge, edges, low).from == vertex ? low : edges->len;
}

/* This is Kahn's algorithm, in which a vertex goes by its first edge. */
static bool is_acyclic(GArray *edges) {
    g_array_sort(edges, compare_edges);
    g_autofree guint *entering = g_new0(guint, edges->len + 1);
    FOR_EACH (const Edge, edge, edges) {
        entering[first_edge_from(edges, edge->to)]++;
    }
    g_autoptr(GArray) ready = ARRAY_OF(guint);
    for (guint i = 0; i < edges->len; i++) {
        if (entering[i] == 0 && first_edge_from(edges, AT(Edge, edges, i).from) == i) {
            PUSH(guint, ready, i);
        }
    }
    guint removed = 0;
    for (guint head = 0; head < ready->len; head++) {
        const guint first = AT(guint, ready, head);
        for (guint i = first; i < edges->len && AT(Edge, edges, i).from == AT(Edge, edges, first).from; i++) {
            const guint next = first_edge_from(edges, AT(Edge, edges, i).to);
            removed++;
            if (--entering[next] == 0 && next < edges->len) {
                PUSH(guint, ready, next);
            }
        }
    }
    return removed == edges->len;
}

static bool pair_is_legal(const Description *description, const Pair *pair, const TestCase *test) {
    const Variable *first = &description->variables[pair->first];
    g_autoptr(GArray) edges = ARRAY_OF(Edge);
    g_autoptr(GArray) undirected = ARRAY_OF(Edge);
    for (guint line = 0; line < test->values[pair->first]->len; line++) {
        const VariableSet present = alternative_at(block_of(description, first), test, line)->variables;
        const Edge edge = {AT(int64_t, test->values[pair->first], line),
                           AT(int64_t, test->values[pair->second], line)};
        if ((pair->rules & RULE_DIFFERENT) && edge.from == edge.to && has_variable(present, pair->first) &&
            has_variable(present, pair->second)) {
            return false;
        }
        PUSH(Edge, edges, edge);
        PUSH(Edge, undirected, {MIN(edge.from, edge.to), MAX(edge.from, edge.to)});
    }
    const GArray *compared = pair->rules & RULE_SIMPLE ? undirected : edges;
    if ((pair->rules & RULE_DISTINCT) &&
        has_repeat(compared->data, compared->len, sizeof(Edge), compare_edges)) {
        return false;
    }
    const Interval vertices = {bounds_in(test, first).low,
                               bounds_in(test, &description->variables[pair->second]).high};
    return edges->len == 0 || ((!(pair->rules & RULE_CONNECTED) || is_connected(edges, vertices)) &&
                               (!(pair->rules & RULE_ACYCLIC) || is_acyclic(edges)));
}

bool test_case_is_legal(const Description *description, const TestCase *test) {
    bool legal = keeps_conditions(description, test->singles);
    FOR_EACH_VARIABLE (index, description) {
        const Role role = description->variables[index].role;
        legal = legal && (role != ROLE_COLUMN || column_is_legal(description, index, test)) &&
                (role != ROLE_LIST || list_is_legal(description, index, test));
    }
    FOR_EACH (const Pair, pair, description->pairs) {
        legal = legal && pair_is_legal(description, pair, test);
    }
    return legal;
}
