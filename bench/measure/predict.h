/* Says whether a built-in search fits the limits before it runs: its exact nodes times a measured cost. */
#pragma once

#include "bench/measure/executor.h"

typedef struct {
    double node_ns;
    double level_node_bytes; /* This is its peak memory, divided by the nodes of the widest level. */
    uint64_t nodes;          /* The cost was measured on a search of this many nodes. */
} SearchCost;

typedef struct {
    Cause cause; /* Why the search should be skipped. It has no code if the search should be tried. */
    size_t warm_bytes;
} Prediction;

/* Measures the search on a small input, in a few milliseconds. */
bool search_cost_calibrate(const Problem *problem, Executor search, int32_t cpu, SearchCost *cost,
                           GError **error);
/* Takes the cost from the measured values if their search was the largest so far. */
void search_cost_learn(SearchCost *cost, const Problem *problem, const Input *input, Values values);

Prediction search_predict(const SearchCost *cost, const Job *job);
