#include "bench/analyze/topics.h"
#include "bench/store/folder.h"

static void find_verdict(Findings *all, const Contestant *solver, const Judge *judge) {
    const Verdict verdict = verdict_of(all->analysis->run, solver->name, judge);
    const Check *check = verdict.deciding;
    const bool has_margin = check && !status_is_fault(check->status) && !isnan(verdict.time_ns);
    FIND(all, "verdict", {"solver", NAME(solver->name)}, {"judge", NAME(judge->name)},
         {"ruling", CODE(RULING_CODES[verdict.ruling])}, {"board", BOARD(check ? check->board : NULL)},
         {"n", SIZE(check ? check->n : 0)}, {"note", NAME(check ? check->note : NULL)},
         {"time", ROUNDED(FORM_TIME, has_margin ? verdict.time_ns : NAN, 2)},
         {"time_share", ROUNDED(FORM_SHARE, verdict.time_ns / judge->time_limit_ns, 2)},
         {"memory", ROUNDED(FORM_BYTES, verdict.memory_bytes, 2)},
         {"memory_share", ROUNDED(FORM_SHARE, verdict.memory_bytes / (double)judge->memory_limit_bytes, 2)});
}

void find_standings(Findings *all) {
    const Run *run = all->analysis->run;
    FOR_EACH (const Contestant, solver, run->contestants) {
        FOR_EACH_OF (const Judge, judge, JUDGES, JUDGE_COUNT) {
            find_verdict(all, solver, judge);
        }
        const Fault fault = first_fault(run, solver->name);
        if (fault.n > 0) {
            FIND(all, "fault", {"solver", NAME(solver->name)}, {"correct_up_to", SIZE(fault.correct_up_to)},
                 {"n", SIZE(fault.n)}, {"crashed", FLAG(fault.status == STATUS_CRASH)},
                 {"board", BOARD(fault.board)}, {"note", NAME(fault.note)},
                 {"saved", NAME(failing_board_file(solver->name))});
        }
    }
}
