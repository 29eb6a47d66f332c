#include "bench/report/findings/listings.h"

enum { MOST_EXCERPTS = 3 };

/* The usual ways to read and to print in the languages that are counted. */
#define INPUT_OR_OUTPUT                                                                                      \
    "\\b(f?scanf|f?printf|f?gets|f?puts|getchar|putchar|cin|cout|getline|stdin|stdout|print(ln)?|"           \
    "read_?[lL]ine|nextInt|nextLong)\\b|\\binput\\("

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

static void find_about_listing(Findings *findings, const char *topic, const ListedSolution *listed) {
    FIND(findings, topic, {"solver", NAME(listed->solution->name)}, {"file", NAME(listed->listing->file)},
         {"board", BOARD(listed->listing->board)}, {"n", SIZE(listed->listing->n)},
         {"is_projected", FLAG(listed->listing->n > listed->listing->max_n)});
}

/* If a program mostly reads and prints, its time says little about its algorithm. */
static void find_input_and_output(Findings *findings, const FamilyResult *result) {
    double share = 0;
    FOR_EACH (const ListedLine, line, result->listing.lines) {
        if (line->counted && g_regex_match_simple(INPUT_OR_OUTPUT, line->text, G_REGEX_RAW, 0)) {
            share += line->share;
        }
    }
    if (share > 0.5) {
        FIND_ABOUT(findings, "mostly_io", result, {"n", SIZE(result->listing.n)},
                   {"share", ROUNDED(FORM_SHARE, share, 2)});
    }
}

/* The report shows the solution that grows fastest, and the user's own programs. */
void find_listings(Findings *findings) {
    DECLARE_TOPICS(findings, "listing", "search_listing", "mostly_io");
    g_autoptr(GArray) all = listed_solutions(findings->analysis);
    int32_t shown = 0;
    FOR_EACH (const ListedSolution, listed, all) {
        const Complexity *complexity = listed->complexity;
        const bool is_own = listed->solution->file != NULL;
        if (complexity->line > 0 && (shown == 0 || is_own) && shown < MOST_EXCERPTS) {
            find_about_listing(findings, complexity->follows_nodes ? "search_listing" : "listing", listed);
            ADD_FACTS(
                findings,
                {"source", {.kind = VALUE_LISTING, .listing = listed->listing, .complexity = complexity}});
            shown++;
        }
    }
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        if (result->solution->file && result->listing.lines && largest_measured(times_of(result))) {
            find_input_and_output(findings, result);
        }
    }
}
