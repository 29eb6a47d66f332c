#include "bench/report/findings/listings.h"

/* With more listings than this, the rest stand in the appendix. */
enum { MOST_IN_STORY = 6 };

typedef struct {
    const Solution *solution;
    const Complexity *complexity;
    const Listing *listing;
} ListedSolution;

static int by_fastest_growth(const void *one, const void *other) {
    return compare_classes(((const ListedSolution *)other)->complexity,
                           ((const ListedSolution *)one)->complexity);
}

/* Returns a ListedSolution for each solution that has a listing. The one that grows fastest comes first. */
static GArray *listed_solutions(const Analysis *analysis) {
    GArray *all = ARRAY_OF(ListedSolution);
    FOR_EACH (const Solution, solution, analysis->run->solutions) {
        const Listing *listing = overall_listing(analysis, solution);
        if (listing && listing->lines && !solution->reference) {
            PUSH(ListedSolution, all,
                 {.solution = solution, .complexity = overall_class(analysis, solution), .listing = listing});
        }
    }
    g_array_sort(all, by_fastest_growth);
    return all;
}

/* In a loop or a recursion many lines grow equally fast, and the busiest alone would be a poor explanation.
 */
static void add_span_of_class(Findings *findings, const ListedSolution *listed) {
    int32_t first = 0;
    int32_t last = 0;
    FOR_EACH (const ListedLine, line, listed->listing->lines) {
        if (line->counted && class_name(&line->complexity) == class_name(listed->complexity)) {
            last = line->number;
            if (first == 0) {
                first = line->number;
            }
        }
    }
    ADD_FACTS(findings, {"is_span", FLAG(last > first)}, {"first_line", SIZE(first)},
              {"last_line", SIZE(last)});
}

void find_listings(Findings *findings) {
    DECLARE_TOPICS(findings, "listing", "further_listing");
    g_autoptr(GArray) all = listed_solutions(findings->analysis);
    Text previous_class = NULL;
    FOR_EACH (const ListedSolution, listed, all) {
        const Complexity *complexity = listed->complexity;
        /* Of many solutions, the story keeps the user's own programs and one example of each class. */
        const bool is_in_story =
            all->len <= MOST_IN_STORY || listed->solution->file || class_name(complexity) != previous_class;
        previous_class = class_name(complexity);
        FIND(findings, is_in_story ? "listing" : "further_listing", {"solver", NAME(listed->solution->name)},
             {"file", NAME(listed->listing->file)}, {"board", BOARD(listed->listing->board)},
             {"n", SIZE(listed->listing->max_n)}, {"complexity", CLASS(complexity)},
             {"line", SIZE(complexity->line)}, {"share", ROUNDED(FORM_SHARE, complexity->line_share, 2)},
             {"source", LISTING(listed->listing)}, {"follows_nodes", FLAG(complexity->follows_nodes)});
        add_span_of_class(findings, listed);
    }
}
