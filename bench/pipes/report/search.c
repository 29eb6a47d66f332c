#include "bench/pipes/report/search.h"

#include "bench/pipes/search_tree.h"
#include "bench/report/findings/crossovers.h"

enum { RIVALS_OF_A_SEARCH = 2 };

static const ClaimFormat NODES = {.name = "nodes", .unit = "nodes"};
static const ClaimFormat NODE_FACTOR = {.name = "node-factor", .unit = ""};
static const ClaimFormat LIMIT_FACTOR = {.name = "limit-factor", .unit = ""};

/* The cells that some path reaches, which are those that a table fills. It is unknown if the run has no
 * visits. */
static int64_t reached_cells(const Run *run, Text board, int64_t n) {
    int64_t cells = 0;
    FOR_EACH (const Visit, visit, run->visits) {
        if (text_equal(visit->board, board) && visit->n == n && visit->visits > 0) {
            cells++;
        }
    }
    return cells > 0 ? cells : UNKNOWN_COUNT;
}

/* Sets a built-in search against the first table solvers. */
static void find_against_tables(Findings *findings, const FamilyResult *search) {
    int32_t rivals = 0;
    FOR_EACH (const FamilyResult, rival, findings->analysis->results) {
        const bool is_rival =
            text_equal(rival->board, search->board) && known_work(rival->solution) == WORK_OF_INPUT;
        if (is_rival && rivals < RIVALS_OF_A_SEARCH) {
            claim_crossover(findings, search, rival);
            find_crossover(findings, search, rival);
            rivals++;
        }
    }
}

static void find_tree(Findings *findings) {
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
         {"nodes", nodes}, {"cells", COUNT(reached_cells(run, open, growth.last_n))},
         {"tenfold_steps", ROUNDED(FORM_NUMBER, log(10) / log(growth.factor), 1)});
    CLAIM(findings, .kind = CLAIM_OWN, .own = &NODE_FACTOR, .board = open, .first_n = growth.first_n,
          .n = growth.last_n, .scope = SCOPE_ANY, .value = factor);
    CLAIM(findings, .kind = CLAIM_OWN, .own = &LIMIT_FACTOR, .board = open, .scope = SCOPE_ANY,
          .value = limit);
    CLAIM(findings, .kind = CLAIM_OWN, .own = &NODES, .board = open, .n = growth.last_n, .scope = SCOPE_ANY,
          .value = nodes);
    const Judge *judge = main_judge(&run->problem);
    CLAIM(findings, .kind = CLAIM_OWN, .own = &NODES, .board = judge->hardest_family, .n = judge->max_n,
          .scope = SCOPE_ANY, .value = COUNT(judge->hardest_nodes));
}

void find_searches(Findings *findings) {
    DECLARE_TOPICS(findings, "tree", "search", "crossover");
    find_tree(findings);
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        if (result->traits.is_search) {
            FIND(findings, "search", {"solver", NAME(result->solution->name)});
        }
        if (known_work(result->solution) == WORK_NODES && is_studied(findings->analysis->run, result)) {
            find_against_tables(findings, result);
        }
    }
}
