#include "bench/report/findings/largest_inputs.h"

#include "bench/model/verdicts.h"

typedef struct {
    const LargestInput *input;
    Estimate ns; /* Its value is NaN if the time is unknown. */
    bool is_measured;
    double node_ns;
} InputTime;

static Text program_of(const Analysis *analysis) {
    return AT(Solution, analysis->run->solutions, 0).name;
}

static InputTime time_on(const Analysis *analysis, const LargestInput *input) {
    const Text program = program_of(analysis);
    const FamilyResult *result = result_of(analysis, program, input->board);
    const Point *point = measured_at(times_of(result), input->n);
    /* After a failure the checks leave inputs out, and those may be the slowest. */
    const bool passes = verdict_of(analysis->run, program, input->judge).kind == VERDICT_PASSES;
    const double checked_ns = passes ? cold_time_ns(analysis->run, program, input->board, input->n) : NAN;
    const double measured_ns = point ? point->value.value : checked_ns;
    if (!isnan(measured_ns) || !result) {
        return (InputTime){.input = input, .ns = exactly(measured_ns), .is_measured = true, .node_ns = NAN};
    }
    const Projector *projector = &result->time_projector;
    return (InputTime){.input = input,
                       .ns = project(projector, (double)input->n),
                       .node_ns = projector->work.kind == WORK_IS_NODES ? projector->unit_cost.value : NAN};
}

static void find_time(Findings *findings, const InputTime *time, double limit_ns) {
    const LargestInput *input = time->input;
    const Run *run = findings->analysis->run;
    const double low_ns = time->is_measured ? time->ns.value : time->ns.low;
    const double high_ns = time->is_measured ? time->ns.value : time->ns.high;
    const bool is_within = high_ns <= limit_ns;
    /* If a check was too slow, some other input is harder, and this one must not look like a pass. */
    const bool fails_elsewhere =
        is_within && verdict_of(run, program_of(findings->analysis), input->judge).kind == VERDICT_TOO_SLOW;
    FIND(findings, "largest_input", {"judge", NAME(run->problem.judge_count > 1 ? input->judge->name : NULL)},
         {"board", BOARD(input->board)}, {"n", SIZE(input->n)}, {"nodes", COUNT(input->nodes)},
         {"node_time", ROUNDED(FORM_TIME, time->node_ns, 2)}, {"measured", FLAG(time->is_measured)},
         {"time", time->is_measured ? ROUNDED(FORM_TIME, time->ns.value, 2) : RANGE(FORM_TIME, time->ns)},
         {"limit", isnan(limit_ns) ? NAME(NULL) : LIMIT(limit_ns)}, {"within", FLAG(is_within)},
         {"over", FLAG(low_ns > limit_ns)}, {"fails_elsewhere", FLAG(fails_elsewhere)});
}

/* Says how far the timing got, and why it gives no time for the input itself. */
static void find_no_time(Findings *findings, const LargestInput *input, const FamilyResult *result) {
    const Point *largest = largest_measured(times_of(result));
    const Point *last = &LAST(Point, times_of(result)->points);
    const bool has_failed = !is_measured(last) && last->n <= input->n;
    FIND(findings, "untimed_input", {"n", SIZE(input->n)}, {"timed_n", SIZE(largest ? largest->n : 0)},
         {"time", ROUNDED(FORM_TIME, largest ? largest->value.value : NAN, 2)},
         {"failed_n", SIZE(has_failed ? last->n : 0)}, {"failure", CODE(STATUS_CODES[last->status])},
         {"refuted", FLAG(result->time_projector.status == PROJECTION_FAILED)});
}

static void find_for_judge(Findings *findings, const Judge *judge, const GArray *inputs, bool has_limits) {
    const Analysis *analysis = findings->analysis;
    InputTime slowest = {0};
    FOR_EACH (const LargestInput, input, inputs) {
        const InputTime time = time_on(analysis, input);
        if (input->judge == judge && !isnan(time.ns.value) &&
            (!slowest.input || time.ns.value > slowest.ns.value)) {
            slowest = time;
        }
    }
    if (slowest.input) {
        find_time(findings, &slowest, has_limits ? judge->time_limit_ns : NAN);
        return;
    }
    FOR_EACH (const LargestInput, input, inputs) {
        const FamilyResult *result = result_of(analysis, program_of(analysis), input->board);
        if (input->judge == judge && result && times_of(result)->points->len > 0) {
            find_no_time(findings, input, result);
            return;
        }
    }
}

void find_largest_inputs(Findings *findings, const GArray *inputs, bool has_limits) {
    DECLARE_TOPICS(findings, "largest_input", "untimed_input");
    FOR_EACH_JUDGE (judge, &findings->analysis->run->problem) {
        find_for_judge(findings, judge, inputs, has_limits);
    }
}
