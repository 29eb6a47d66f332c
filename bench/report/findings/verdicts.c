#include "bench/report/findings/verdicts.h"

#include "bench/model/unchecked.h"
#include "bench/problem/languages.h"
#include "bench/report/findings/cited.h"
#include "bench/store/folder.h"

#include <string.h>

enum { SHOWN_EXCEPTION_CHARACTERS = 80 };

static void add_check_facts(Findings *findings, const Check *check) {
    ADD_FACTS(
        findings, {"board", BOARD(check->board)}, {"n", SIZE(check->n)},
        {"why", NAME(cause_phrase(&check->cause))}, {"cause", CODE(cause_label(&check->cause))},
        {"sizes", NAME(check->cause.sizes)},
        {"seed", NAME(check->cause.seed > 0 ? text_format("%" G_GINT64_FORMAT, check->cause.seed) : NULL)});
}

/* "IndexError" from "IndexError: list index out of range". */
static Text exception_type(const char *exception) {
    const char *message = strstr(exception, ": ");
    return text_excerpt(exception, message ? (size_t)(message - exception) : strlen(exception),
                        SHOWN_EXCEPTION_CHARACTERS);
}

void find_verdict(Findings *findings, const Run *run, const Solution *solution, const Judge *judge) {
    DECLARE_TOPICS(findings, "verdict");
    const Verdict verdict = verdict_of(run, solution->name, judge);
    const Check none = {0};
    const Check *check = verdict.deciding ? verdict.deciding : &none;
    const bool names_exception = check->cause.exception && !check->cause.endless && !check->cause.too_deep;
    const bool wrong = verdict.kind == VERDICT_WRONG;
    const Language *language = language_named(solution->dialect);
    FIND(findings, "verdict", {"solver", NAME(solution->name)}, {"judge", NAME(judge->name)},
         {"dialect", NAME(solution->dialect)}, {"is_main", FLAG(is_main_judge(&run->problem, judge))},
         {"ruling", CODE(VERDICT_CODES[verdict.kind])}, {"passed", FLAG(verdict.kind == VERDICT_PASSES)},
         {"close", FLAG(verdict.close)},
         {"time", ROUNDED(FORM_TIME, wrong ? NAN : verdict.time_ns, verdict.close ? 3 : 2)},
         {"time_share", ROUNDED(FORM_SHARE, verdict.time_ns / judge->time_limit_ns, 2)},
         {"memory", ROUNDED(FORM_BYTES, wrong ? NAN : verdict.memory_bytes, 2)},
         {"memory_share",
          ROUNDED(FORM_SHARE, verdict.memory_bytes / (double)memory_limit_for(judge, language), 2)},
         {"waited", ROUNDED(FORM_TIME, notable_wait_ns(run, solution->name, judge), 2)},
         {"misnamed", NAME(!text_equal(solution->main_class, "Main") ? solution->main_class : NULL)});
    /* A sample has no known size, and a name such as "sample 1". */
    ADD_FACTS(findings, {"sample", NAME(check->n == UNKNOWN_N ? strchr(check->board, ' ') + 1 : NULL)},
              {"shrunk", FLAG(text_equal(check->board, SHRUNK_INPUT))},
              {"on_hard_input", FLAG(check->cause.adversarial)},
              {"met_both_limits", FLAG(verdict.met_both_limits)},
              {"exception", NAME(names_exception ? exception_type(check->cause.exception) : NULL)});
    const Coverage coverage = coverage_of(run, solution->name, judge);
    ADD_FACTS(findings, {"tried", COUNT(coverage.inputs)}, {"checked_n", SIZE(coverage.checked_n)});
    add_check_facts(findings, check);
}

/* The check that showed the fault. If only a sample did, a check is made up from what that recorded. */
static Check check_of_fault(const Run *run, const Solution *solution, const Fault *fault) {
    const int64_t n = fault->on_sample ? UNKNOWN_N : fault->n;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solution->name) && text_equal(check->board, fault->board) &&
            check->n == n && check->status == fault->status) {
            return *check;
        }
    }
    return (Check){.solver = solution->name,
                   .board = fault->board,
                   .n = fault->n,
                   .status = fault->status,
                   .cause = fault->cause};
}

void find_fault(Findings *findings, const Solution *solution) {
    DECLARE_TOPICS(findings, "fault", "outgrown");
    const Run *run = findings->analysis->run;
    const Fault fault = first_fault(run, solution->name);
    if (fault.n == 0) {
        return;
    }
    /* Nobody asks a program to handle more than the judges' sizes. */
    const bool is_outgrown = fault.beyond_judges && is_process(solution);
    const Check check = check_of_fault(run, solution, &fault);
    FIND(findings, is_outgrown ? "outgrown" : "fault", {"solver", NAME(solution->name)},
         {"crashed", FLAG(fault.status == STATUS_CRASH)}, {"correct_up_to", SIZE(fault.correct_up_to)},
         {"saved", NAME(failing_board_file(solution->name))});
    add_check_facts(findings, &check);
}

/* Finds a row of the table of programs. */
static void find_program(Findings *findings, const Solution *solution) {
    const Analysis *analysis = findings->analysis;
    const ProblemFacts *problem = &analysis->run->problem;
    const Series *times = series_of(analysis, solution->name, first_board(analysis->run), MEASURE_TIME);
    const Point *smallest = measured_at(times, problem->min_n);
    const VerdictKind verdict = verdict_of(analysis->run, solution->name, main_judge(problem)).kind;
    const VerdictKind last_verdict =
        verdict_of(analysis->run, solution->name, &problem->judges[problem->judge_count - 1]).kind;
    FIND(findings, "program", {"solver", NAME(solution->name)},
         {"dialect", NAME(solution->dialect ? solution->dialect : solution->language)},
         {"complexity", CLASS(overall_class(analysis, solution))},
         {"main_ruling", CODE(VERDICT_CODES[verdict])}, {"larger_ruling", CODE(VERDICT_CODES[last_verdict])},
         {"start_up", cited(FORM_TIME, smallest ? smallest->value : NO_ESTIMATE)});
}

const Judge *first_judge_failed(const Run *run, const Solution *solution) {
    FOR_EACH_JUDGE (judge, &run->problem) {
        const VerdictKind kind = verdict_of(run, solution->name, judge).kind;
        if (kind != VERDICT_PASSES && kind != VERDICT_NOT_MEASURED) {
            return judge;
        }
    }
    return NULL;
}

/* Finds the input on which it exceeds a limit of the main judge. */
static void find_excess(Findings *findings, const Solution *solution) {
    const Run *run = findings->analysis->run;
    const Verdict verdict = verdict_of(run, solution->name, main_judge(&run->problem));
    const bool is_slow = verdict.kind == VERDICT_TOO_SLOW;
    if (!is_slow && verdict.kind != VERDICT_TOO_MUCH_MEMORY) {
        return;
    }
    const Check *check = verdict.deciding;
    FIND(findings, "excess", {"solver", NAME(solution->name)}, {"slow", FLAG(is_slow)},
         {"board", BOARD(check->board)}, {"n", SIZE(check->n)});
}

static bool all_pass(const Run *run) {
    FOR_EACH (const Solution, solution, run->solutions) {
        FOR_EACH_JUDGE (judge, &run->problem) {
            if (!solution->reference && verdict_of(run, solution->name, judge).kind != VERDICT_PASSES) {
                return false;
            }
        }
    }
    return true;
}

static void find_dispute(Findings *findings, const Solution *solution) {
    const Check *dispute = first_dispute(findings->analysis->run, solution->name);
    if (dispute) {
        FIND(findings, "dispute", {"solver", NAME(solution->name)}, {"board", BOARD(dispute->board)},
             {"n", SIZE(dispute->n)});
    }
}

/* If the reference gave up at one size on every family, a single finding without a family says so. */
static void find_unchecked_sizes(Findings *findings) {
    const Run *run = findings->analysis->run;
    const GArray *boards = findings->analysis->boards;
    bool is_one_size = true;
    FOR_EACH (const Text, board, boards) {
        is_one_size =
            is_one_size && first_unchecked_n(run, *board) == first_unchecked_n(run, AT(Text, boards, 0));
    }
    FOR_EACH_OF (const Text, board, ITEMS(const Text, boards), is_one_size ? 1 : boards->len) {
        const int64_t n = first_unchecked_n(run, *board);
        if (n > 0 && !run->problem.reference) {
            add_finding(findings, "no_reference", NULL, 0);
            return;
        }
        if (n > 0) {
            FIND(findings, "unchecked", {"board", BOARD(is_one_size ? NULL : *board)}, {"n", SIZE(n)});
        }
    }
}

void find_unverified(Findings *findings) {
    DECLARE_TOPICS(findings, "dispute", "unchecked", "no_reference");
    FOR_EACH (const Solution, solution, findings->analysis->run->solutions) {
        find_dispute(findings, solution);
    }
    find_unchecked_sizes(findings);
}

void find_verdicts(Findings *findings) {
    DECLARE_TOPICS(findings, "all_pass", "close_verdict", "excess", "program");
    const Run *run = findings->analysis->run;
    FOR_EACH (const Solution, solution, run->solutions) {
        FOR_EACH_JUDGE (judge, &run->problem) {
            find_verdict(findings, run, solution, judge);
            if (verdict_of(run, solution->name, judge).close) {
                FIND(findings, "close_verdict", {"solver", NAME(solution->name)},
                     {"judge", NAME(judge->name)});
            }
        }
        find_excess(findings, solution);
        find_fault(findings, solution);
        if (is_process(solution)) {
            find_program(findings, solution);
        }
    }
    if (all_pass(run)) {
        add_finding(findings, "all_pass", NULL, 0);
    }
    find_unverified(findings);
}
