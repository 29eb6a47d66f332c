#include "bench/pipes/report/budget.h"

static bool exceeds_a_limit(const Run *run, const Solution *solution) {
    FOR_EACH_JUDGE (judge, &run->problem) {
        const VerdictKind verdict = verdict_of(run, solution->name, judge).kind;
        if (verdict == VERDICT_TOO_SLOW || verdict == VERDICT_TOO_MUCH_MEMORY) {
            return true;
        }
    }
    return false;
}

void find_budgets(Findings *findings) {
    DECLARE_TOPICS(findings, "node_budget", "exploding");
    const Run *run = findings->analysis->run;
    FOR_EACH_JUDGE (judge, &run->problem) {
        const Value nodes = COUNT(judge->hardest_nodes);
        const bool is_main = is_main_judge(&run->problem, judge);
        FIND(findings, "node_budget", {"judge", NAME(judge->name)}, {"is_main", FLAG(is_main)},
             {"n", SIZE(judge->max_n)}, {"nodes", nodes}, {"limit", LIMIT(judge->time_limit_ns)},
             {"fatal_cost", ROUNDED(FORM_TIME, judge->time_limit_ns / (double)judge->hardest_nodes, 2)});
    }
    FOR_EACH (const Solution, solution, run->solutions) {
        if (exceeds_a_limit(run, solution) &&
            class_is_explosive(overall_class(findings->analysis, solution))) {
            FIND(findings, "exploding", {"solver", NAME(solution->name)});
        }
    }
}
