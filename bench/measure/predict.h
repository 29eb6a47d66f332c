/* Says whether a search fits the limits before it runs: exact node counts times a measured cost. */
#pragma once

#include "bench/measure/executor.h"

typedef struct {
    double node_ns;
    double level_node_bytes; /* peak memory per node of the widest level */
    uint64_t nodes;          /* of the search that this was measured on */
} SearchCost;

typedef struct {
    Text objection; /* why the search should not be tried, or null */
    size_t warm_bytes;
} Prediction;

/* Measures the solver on a small open board, in a few milliseconds. */
bool search_cost_calibrate(Executor search, int32_t cpu, SearchCost *cost, GError **error);
/* Takes the cost from measured values if their search was the largest so far. */
void search_cost_learn(SearchCost *cost, const Board *board, uint64_t nodes, Values values);

Prediction search_predict(const SearchCost *cost, const Board *board, uint64_t nodes, const Limits *limits);
