#include "bench/measure/predict.h"

/* A search of this many nodes is long enough to time, and takes only a millisecond or so. */
enum { CALIBRATION_NODES = 100000 };
/* A little more memory is warmed than predicted, because too little costs a second solve. */
#define WARM_MARGIN 1.1

/* Gives the smallest input of the problem's first family that has enough nodes, or else its largest. */
static bool make_calibration_input(const Problem *problem, InputList *list, GError **error) {
    InputRequest request = {.family = problem->facts.families[0].name, .n = problem->facts.min_n, .round = 1};
    while (problem_make_inputs(problem, &request, list, error)) {
        if (AT(Input, list->inputs, 0).nodes >= CALIBRATION_NODES || request.n == problem->facts.max_n) {
            return true;
        }
        input_list_clear(list);
        request.n++;
    }
    return false;
}

bool search_cost_calibrate(const Problem *problem, Executor search, int32_t cpu, SearchCost *cost,
                           GError **error) {
    g_auto(InputList) list = {0};
    if (!make_calibration_input(problem, &list, error)) {
        return false;
    }
    const Limits limits = {.time_ns = SECOND_NS, .memory_bytes = 256 * MIB, .cpu = cpu};
    Job job = job_on(problem, ITEMS(const Input, list.inputs), limits);
    job.warmup_ns = MILLISECOND_NS;
    job.min_time_ns = 2 * MILLISECOND_NS;
    Outcome outcome;
    if (!execute(search, &job, &outcome, error)) {
        return false;
    }
    /* A solver that has failed here is taken to be fast, so that it runs and shows its fault in the study. */
    *cost = (SearchCost){.node_ns = 1};
    search_cost_learn(cost, problem, job.inputs, outcome.values);
    return true;
}

void search_cost_learn(SearchCost *cost, const Problem *problem, const Input *input, Values values) {
    if (isnan(values.cpu_ns) || input->nodes <= cost->nodes) {
        return;
    }
    const uint64_t widest_level = problem->operations->widest_level(input);
    /* The stack follows the depth of the tree, and not its width. */
    const int64_t heap_bytes = values.memory_bytes - MAX(values.stack_bytes, 0);
    *cost = (SearchCost){.node_ns = values.cpu_ns / (double)input->nodes,
                         .level_node_bytes = (double)heap_bytes / (double)widest_level,
                         .nodes = input->nodes};
}

Prediction search_predict(const SearchCost *cost, const Job *job) {
    const Input *input = job->inputs;
    const double time_ns = (double)input->nodes * cost->node_ns;
    if (time_ns > job->limits.time_ns) {
        return (Prediction){.cause = {.code = CAUSE_PREDICTED,
                                      .predicted_ns = time_ns,
                                      .count = known_nodes(input),
                                      .limit_ns = job->limits.time_ns}};
    }
    const double bytes = (double)job->problem->operations->widest_level(input) * cost->level_node_bytes;
    if (bytes > (double)job->limits.memory_bytes) {
        return (Prediction){.cause = {.code = CAUSE_PREDICTED,
                                      .predicted_bytes = bytes,
                                      .limit_bytes = (double)job->limits.memory_bytes}};
    }
    return (Prediction){.warm_bytes = (size_t)(WARM_MARGIN * bytes)};
}
