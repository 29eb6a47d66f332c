#include "bench/pipes/report/search.h"

#include "bench/pipes/search_tree.h"

/* The cells that some path reaches, which are those that a table fills. It is unknown if the run has no
 * visits. */
static int64_t reached_cells(const Run *run, Text board, int64_t n) {
    int64_t cells = 0;
    FOR_EACH (const Visit, visit, run->visits) {
        if (visit->board == board && visit->n == n && visit->visits > 0) {
            cells++;
        }
    }
    return cells > 0 ? cells : UNKNOWN_COUNT;
}

static bool has_search(const Analysis *analysis) {
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (result->traits.is_search) {
            return true;
        }
    }
    return false;
}

void find_search_tree(Findings *findings) {
    DECLARE_TOPICS(findings, "tree");
    const Run *run = findings->analysis->run;
    const Text open = text_of("open");
    const SearchGrowth growth = search_growth(run, open);
    if (isnan(growth.factor)) {
        return;
    }
    const Value factor = ROUNDED(FORM_NUMBER, growth.factor, 3);
    const Value limit = ROUNDED(FORM_NUMBER, open_limit_factor(), 4);
    const Value nodes = COUNT(run_board_facts(run, open, growth.last_n)->nodes_max);
    FIND(findings, "tree", {"factor", factor}, {"first_n", SIZE(growth.first_n)}, {"n", SIZE(growth.last_n)},
         {"limit_factor", limit}, {"nodes", nodes}, {"cells", COUNT(reached_cells(run, open, growth.last_n))},
         {"has_search", FLAG(has_search(findings->analysis))},
         {"tenfold_steps", ROUNDED(FORM_NUMBER, log(10) / log(growth.factor), 1)});
    CLAIM(findings, .kind = CLAIM_NODE_FACTOR, .board = open, .first_n = growth.first_n, .n = growth.last_n,
          .scope = SCOPE_ANY, .value = factor);
    CLAIM(findings, .kind = CLAIM_LIMIT_FACTOR, .board = open, .scope = SCOPE_ANY, .value = limit);
    CLAIM(findings, .kind = CLAIM_NODES, .board = open, .n = growth.last_n, .scope = SCOPE_ANY,
          .value = nodes);
    const Judge *judge = main_judge(&run->problem);
    CLAIM(findings, .kind = CLAIM_NODES, .board = judge->hardest_family, .n = judge->max_n,
          .scope = SCOPE_ANY, .value = COUNT(judge->hardest_nodes));
}
