#include "bench/measure/predict.h"

enum { CALIBRATION_N = 12 };

bool search_cost_calibrate(Executor search, int32_t cpu, SearchCost *cost, GError **error) {
    g_auto(Workload) open =
        workload_of(board_list_generate(family_fixed(FAMILY_OPEN), CALIBRATION_N, 0, 1, FIRST_BOARD));
    Job job = job_on_first(&open, (Limits){SECOND_NS, 256 * MIB, cpu});
    job.warmup_ns = MILLISECOND_NS;
    job.min_time_ns = 2 * MILLISECOND_NS;
    Outcome outcome;
    /* A solver that fails here gets the benefit of the doubt, and shows its fault in the study. */
    *cost = (SearchCost){.node_ns = 1};
    if (!execute(search, &job, &outcome, error)) {
        return false;
    }
    search_cost_learn(cost, job.boards, job.expected->nodes, outcome.values);
    return true;
}

void search_cost_learn(SearchCost *cost, const Board *board, uint64_t nodes, Values values) {
    if (!isnan(values.cpu_ns) && nodes > cost->nodes) {
        *cost =
            (SearchCost){values.cpu_ns / (double)nodes,
                         (double)values.memory_bytes / (double)search_tree_widest_level(board, nodes), nodes};
    }
}

Prediction search_predict(const SearchCost *cost, const Board *board, uint64_t nodes, const Limits *limits) {
    const double time_ns = (double)nodes * cost->node_ns;
    if (time_ns > limits->time_ns) {
        const bool counted = nodes < UINT64_MAX;
        return (Prediction){.objection = text_format(
                                "predicted to take %s %s for %s nodes, %s", counted ? "about" : "more than",
                                format_duration(time_ns, 2), counted ? format_count(nodes) : "over 2^64",
                                describe_limit(STATUS_TIMEOUT, limits))};
    }
    const double bytes = (double)search_tree_widest_level(board, nodes) * cost->level_node_bytes;
    if (bytes > (double)limits->memory_bytes) {
        return (Prediction){.objection = text_format("predicted to need about %s, %s", format_bytes(bytes, 2),
                                                     describe_limit(STATUS_MEMORY, limits))};
    }
    return (Prediction){.warm_bytes = (size_t)(1.1 * bytes)};
}
