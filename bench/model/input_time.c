#include "bench/model/input_time.h"

#include "bench/problem/margin.h"

static InputTime known_time(TimeBasis basis, double ns, double memory_bytes) {
    return (InputTime){.basis = basis, .ns = exactly(ns), .memory_bytes = memory_bytes, .node_ns = NAN};
}

InputTime time_on_input(const Analysis *analysis, Text board, int64_t n) {
    const Run *run = analysis->run;
    const FamilyResult *result = result_of(analysis, AT(Solution, run->solutions, 0).name, board);
    const Point *point = point_at(times_of(result), n);
    if (point && is_measured(point)) {
        return known_time(TIME_MEASURED, point->value.value, value_at(result, MEASURE_MEMORY, n));
    }
    double stopped_ns = point ? limit_exceeded(run, point, MEASURE_TIME) : 0;
    FOR_EACH (const Check, check, run->checks) {
        if (!text_equal(check->board, board) || check->n != n || status_is_fault(check->status)) {
            continue;
        }
        if (ran_to_its_end(check)) {
            return known_time(TIME_MEASURED, check->cpu_ns, (double)check->memory_bytes);
        }
        stopped_ns = fmax(stopped_ns, check->cause.limit_ns);
    }
    const bool has_fault = point && status_is_fault(point->status);
    const Estimate range = result && !has_fault ? project(&result->time_projector, (double)n) : NO_ESTIMATE;
    if (!isnan(range.value)) {
        const Projector *projector = &result->time_projector;
        return (InputTime){.basis = TIME_PROJECTED,
                           .ns = range,
                           .memory_bytes = NAN,
                           .node_ns =
                               projector->work.kind == WORK_IS_NODES ? projector->unit_cost.value : NAN};
    }
    return stopped_ns > 0 ? known_time(TIME_STOPPED, stopped_ns, NAN) : known_time(TIME_UNKNOWN, NAN, NAN);
}
