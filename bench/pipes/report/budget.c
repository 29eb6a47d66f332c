#include "bench/pipes/report/budget.h"

/* The first judge for which the solution takes too much time or memory, or null. */
static const Judge *first_judge_exceeded(const Run *run, const Solution *solution) {
    FOR_EACH_JUDGE (judge, &run->problem) {
        const VerdictKind verdict = verdict_of(run, solution->name, judge).kind;
        if (verdict == VERDICT_TOO_SLOW || verdict == VERDICT_TOO_MUCH_MEMORY) {
            return judge;
        }
    }
    return NULL;
}

/* The sum is given only if it explains the verdict. A search can also fail for its memory, or on another
 * board. */
static void find_sum(Findings *findings, const Solution *solution, const Judge *judge) {
    const FamilyResult *result = result_of(findings->analysis, solution->name, "open");
    if (!result) {
        return;
    }
    const double node_ns = result->model.node_ns.value;
    const double total_ns = node_ns * (double)judge->hardest_nodes;
    if (total_ns > judge->time_limit_ns && result->backtest.allows_projection) {
        FIND(findings, "node_sum", {"solver", NAME(solution->name)}, {"judge", NAME(judge->name)},
             {"nodes", COUNT(judge->hardest_nodes)}, {"node_time", ROUNDED(FORM_TIME, node_ns, 2)},
             {"total", ROUNDED(FORM_TIME, total_ns, 2)}, {"limit", LIMIT(judge->time_limit_ns)});
    }
}

void find_budgets(Findings *findings) {
    DECLARE_TOPICS(findings, "node_budget", "node_sum", "exploding");
    const Run *run = findings->analysis->run;
    FOR_EACH_JUDGE (judge, &run->problem) {
        const Value nodes = COUNT(judge->hardest_nodes);
        const bool is_main = is_main_judge(&run->problem, judge);
        FIND(findings, "node_budget", {"judge", NAME(judge->name)}, {"is_main", FLAG(is_main)},
             {"n", SIZE(judge->max_n)}, {"nodes", nodes}, {"limit", LIMIT(judge->time_limit_ns)},
             {"fatal_cost", ROUNDED(FORM_TIME, judge->time_limit_ns / (double)judge->hardest_nodes, 2)});
    }
    FOR_EACH (const Solution, solution, run->solutions) {
        const Judge *judge = first_judge_exceeded(run, solution);
        if (judge && class_is_explosive(overall_class(findings->analysis, solution))) {
            FIND(findings, "exploding", {"solver", NAME(solution->name)});
            find_sum(findings, solution, judge);
        }
    }
}
