#include "bench/report/findings/verdicts.h"

#include "bench/problem/languages.h"
#include "bench/store/folder.h"

static const char *const CAUSE_CODES[] = {NULL,
                                          "cause_count",
                                          "cause_no_count",
                                          "cause_overflow",
                                          "cause_rounding",
                                          "cause_space_before",
                                          "cause_text_after",
                                          "cause_flood",
                                          "cause_crash",
                                          "cause_waiting",
                                          "cause_adversarial"};

void find_verdict(Findings *findings, const Run *run, const Solution *solver, const Judge *judge) {
    DECLARE_TOPICS(findings, "verdict");
    const Verdict verdict = verdict_of(run, solver->name, judge);
    const Check none = {0};
    const Check *check = verdict.deciding ? verdict.deciding : &none;
    const bool wrong = verdict.kind == VERDICT_WRONG;
    const Language *language = language_named(solver->dialect);
    FIND(findings, "verdict", {"solver", NAME(solver->name)}, {"judge", NAME(judge->name)},
         {"dialect", NAME(solver->dialect)}, {"is_main", FLAG(is_main_judge(&run->problem, judge))},
         {"ruling", CODE(VERDICT_CODES[verdict.kind])}, {"passed", FLAG(verdict.kind == VERDICT_PASSES)},
         {"slow", FLAG(verdict.kind == VERDICT_TOO_SLOW)}, {"wrong", FLAG(wrong)},
         {"crashed", FLAG(check->status == STATUS_CRASH)}, {"board", BOARD(check->board)},
         {"n", SIZE(check->n)}, {"note", NAME(check->note)}, {"cause", CODE(CAUSE_CODES[check->cause])},
         {"expected", NAME(check->expected)}, {"answer", NAME(check->answer)},
         {"time", ROUNDED(FORM_TIME, wrong ? NAN : verdict.time_ns, 2)},
         {"time_share", ROUNDED(FORM_SHARE, verdict.time_ns / judge->time_limit_ns, 2)},
         {"memory", ROUNDED(FORM_BYTES, wrong ? NAN : verdict.memory_bytes, 2)},
         {"memory_share",
          ROUNDED(FORM_SHARE, verdict.memory_bytes / (double)memory_limit_for(judge, language), 2)},
         {"waited", ROUNDED(FORM_TIME, notable_wait_ns(run, solver->name, judge), 2)},
         {"misnamed", NAME(solver->main_class != text_of("Main") ? solver->main_class : NULL)});
}

static void find_fault(Findings *findings, const Solution *solver) {
    const Fault fault = first_fault(findings->analysis->run, solver->name);
    /* No statement asks a program for more than the judges' sizes. */
    if (fault.n > 0) {
        FIND(findings, fault.beyond_judges && is_process(solver) ? "outgrown" : "fault",
             {"solver", NAME(solver->name)}, {"correct_up_to", SIZE(fault.correct_up_to)},
             {"n", SIZE(fault.n)}, {"crashed", FLAG(fault.status == STATUS_CRASH)},
             {"board", BOARD(fault.board)}, {"note", NAME(fault.note)},
             {"saved", NAME(failing_board_file(solver->name))});
    }
}

/* A row of the programs' table. */
static void find_program(Findings *findings, const Solution *solver) {
    const Analysis *analysis = findings->analysis;
    const FamilyResult *result = result_of(analysis, solver->name, first_board(analysis->run));
    const Point *smallest = measured_at(times_of(result), analysis->run->problem.min_n);
    const Verdict verdict =
        verdict_of(analysis->run, solver->name, main_judge(&findings->analysis->run->problem));
    const Language *language = language_named(solver->dialect);
    const Language *other =
        language && verdict.kind == VERDICT_TOO_SLOW && !solver->example ? language_after(language) : NULL;
    FIND(findings, "program", {"solver", NAME(solver->name)}, {"file", NAME(solver->file)},
         {"dialect", NAME(solver->dialect ? solver->dialect : solver->language)},
         {"complexity", CLASS(overall_class(analysis, solver))},
         {"main_ruling", CODE(VERDICT_CODES[verdict.kind])},
         {"larger_ruling",
          CODE(VERDICT_CODES[verdict_of(analysis->run, solver->name,
                                        &findings->analysis->run->problem
                                             .judges[findings->analysis->run->problem.judge_count - 1])
                                 .kind])},
         {"start_up", SAMPLED(FORM_TIME, smallest ? smallest->value : NO_ESTIMATE)},
         {"untried", NAME(other && other->has_jit ? other->name : NULL)});
}

void find_verdicts(Findings *findings) {
    DECLARE_TOPICS(findings, "verdict", "fault", "outgrown", "program");
    const Run *run = findings->analysis->run;
    FOR_EACH (const Solution, solver, run->solutions) {
        FOR_EACH_JUDGE (judge, &findings->analysis->run->problem) {
            find_verdict(findings, run, solver, judge);
        }
        find_fault(findings, solver);
        if (is_process(solver)) {
            find_program(findings, solver);
        }
    }
}
