#include "bench/report/pipes/search.h"

#include "bench/pipes/search_tree.h"

enum { FACTOR_FIRST_N = 8, FACTOR_LAST_N = 16 };

static void find_formulas(Findings *findings) {
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const Complexity *complexity = &result->complexity;
        if (is_studied(findings->analysis->run, result) && complexity->formula.count > 0 &&
            result->board == text_of("open")) {
            FIND_ABOUT(findings, "law", result, {"fitted_n", SIZE(complexity->fitted_n)},
                       {"formula", FORMULA(&complexity->formula)}, {"tested_n", SIZE(complexity->tested_n)},
                       {"miss", ROUNDED(FORM_SHARE, complexity->miss, 2)});
        }
    }
}

static bool has_search(const Analysis *analysis) {
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (result->complexity.follows_nodes) {
            return true;
        }
    }
    return false;
}

void find_search_tree(Findings *findings) {
    DECLARE_TOPICS(findings, "law", "tree");
    find_formulas(findings);
    const Run *run = findings->analysis->run;
    const Text open = text_of("open");
    const BoardFacts *first = run_board_facts(run, open, FACTOR_FIRST_N);
    const BoardFacts *last = run_board_facts(run, open, FACTOR_LAST_N);
    const bool knows_nodes = first && last && first->nodes_max > 0 && last->nodes_max > 0;
    if (!knows_nodes || !has_search(findings->analysis)) {
        return;
    }
    const double factor = pow((double)last->nodes_max / (double)first->nodes_max, 1.0 / (last->n - first->n));
    const Value limit = ROUNDED(FORM_NUMBER, open_limit_factor(), 4);
    FIND(findings, "tree", {"factor", ROUNDED(FORM_NUMBER, factor, 3)}, {"first_n", SIZE(first->n)},
         {"last_n", SIZE(last->n)}, {"limit_factor", limit});
    CLAIM(findings, .kind = CLAIM_NODE_FACTOR, .board = open, .first_n = first->n, .n = last->n,
          .scope = SCOPE_ANY, .value = ROUNDED(FORM_NUMBER, factor, 4));
    CLAIM(findings, .kind = CLAIM_LIMIT_FACTOR, .board = open, .scope = SCOPE_ANY, .value = limit);
    CLAIM(findings, .kind = CLAIM_NODES, .board = open, .n = last->n, .scope = SCOPE_ANY,
          .value = COUNT(last->nodes_max));
}
