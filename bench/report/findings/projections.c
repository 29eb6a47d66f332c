#include "bench/report/findings/projections.h"

/* The table shows every fourth size. projections.csv has them all. */
enum { TABLE_STEP = 4 };

void find_projection(Findings *findings, const FamilyResult *result) {
    const Run *run = findings->analysis->run;
    const int64_t n = largest_projected_n(&run->problem);
    const Projection projection = project(run, times_of(result), &result->model, n);
    if (isnan(projection.projected_ns) || measured_at(times_of(result), n)) {
        return;
    }
    CLAIM(findings, .kind = CLAIM_NODE_TIME, .about = result, .scope = SCOPE_MACHINE,
          .value = SAMPLED(FORM_NUMBER, result->model.node_ns));
    const Backtest *test = &result->backtest;
    if (!test->allows_projection) {
        return;
    }
    const Value time = ROUNDED(FORM_TIME, projection.projected_ns, 2);
    const Value memory =
        ROUNDED(FORM_BYTES, projection.projected_bytes > 0 ? projection.projected_bytes : NAN, 2);
    if (result->board == first_board(run) && !result->fault.fails_main_judge) {
        FIND_ABOUT(findings, "projection", result, {"n", SIZE(n)}, {"time", time}, {"memory", memory},
                   {"nodes", COUNT(projection.work)},
                   {"node_time", SAMPLED(FORM_TIME, result->model.node_ns)},
                   {"error", ROUNDED(FORM_SHARE, result->random_inputs ? NAN : test->error, 2)},
                   {"tested_n", SIZE(test->tested_n)}, {"known_n", SIZE(test->known_n)});
    }
    CLAIM(findings, .kind = CLAIM_PROJECTED_TIME, .about = result, .scope = SCOPE_MACHINE, .value = time);
    CLAIM(findings, .kind = CLAIM_PROJECTED_MEMORY, .about = result, .scope = SCOPE_MACHINE, .value = memory);
}

void find_projected_sizes(Findings *findings) {
    FOR_EACH (const Projection, row, findings->analysis->projections) {
        if (row->n % TABLE_STEP == 0) {
            FIND(findings, "projected", {"solver", NAME(row->solver)}, {"board", BOARD(row->board)},
                 {"n", SIZE(row->n)}, {"nodes", COUNT(row->work)},
                 {"time", ROUNDED(FORM_TIME, row->projected_ns, 2)},
                 {"memory", ROUNDED(FORM_BYTES, row->projected_bytes, 2)},
                 {"stack_only", FLAG(row->projected_bytes == 0)});
        }
    }
}
