#include "bench/measure/predict.h"

#include "bench/boards/generate.h"
#include "bench/measure/solver_sample.h"

#include <math.h>

enum { CALIBRATION_N = 12 };

bool search_cost_calibrate(const Solver *solver, int32_t cpu, SearchCost *cost, GError **error) {
    g_auto(BoardList) list = board_list_generate(family_fixed(FAMILY_OPEN), CALIBRATION_N, 0, 1, FIRST_BOARD);
    const Board *board = ITEMS(const Board, list.boards);
    const Census census = census_of(board);
    const SolverTask task = {solver, board, &census, 1, 0, MILLISECOND_NS, 2 * MILLISECOND_NS};
    Sample sample = sample_at(NULL, NULL, board->n, 1);
    sample.work = known_count(census.nodes);
    size_t failed_board = 0;
    /* A solver that fails here gets the benefit of the doubt, and shows its fault in the study. */
    *cost = (SearchCost){.node_ns = 1};
    if (!solver_sample(&task, &(const Limits){SECOND_NS, 256 * MIB, cpu}, &sample, &failed_board, error)) {
        return false;
    }
    search_cost_learn(cost, board, &sample);
    return true;
}

void search_cost_learn(SearchCost *cost, const Board *board, const Sample *sample) {
    const uint64_t nodes = (uint64_t)sample->work;
    if (sample->status == STATUS_OK && nodes > cost->nodes) {
        *cost = (SearchCost){sample->cpu_ns / (double)nodes,
                             (double)sample->memory_bytes / (double)census_widest_level(board, nodes), nodes};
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
    const double bytes = (double)census_widest_level(board, nodes) * cost->level_node_bytes;
    if (bytes > (double)limits->memory_bytes) {
        return (Prediction){.objection = text_format("predicted to need about %s, %s", format_bytes(bytes, 2),
                                                     describe_limit(STATUS_MEMORY, limits))};
    }
    return (Prediction){.warm_bytes = (size_t)(1.1 * bytes)};
}
