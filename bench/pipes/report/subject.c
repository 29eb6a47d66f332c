#include "bench/pipes/report/subject.h"

#include "bench/pipes/figures/figures.h"
#include "bench/pipes/report/budget.h"
#include "bench/pipes/report/cache.h"
#include "bench/pipes/report/languages.h"
#include "bench/pipes/report/questions.h"
#include "bench/pipes/report/search.h"
#include "bench/report/findings/crossovers.h"

static void find_about_pipes(Findings *findings) {
    find_search_tree(findings);
    find_budgets(findings);
    find_crossovers_of_searches(findings);
    find_cache_effects(findings);
    find_answers(findings);
    find_languages(findings);
}

static GArray *cited_sizes(const ProblemFacts *problem G_GNUC_UNUSED) {
    static const int32_t SIZES[] = {12, 16, 256, 1024, 4096};
    return g_array_append_vals(ARRAY_OF(int32_t), SIZES, G_N_ELEMENTS(SIZES));
}

static const char *const TABLES[] = {"table_programs",      "table_algorithms",
                                     "table_nodes",         "table_classes",
                                     "table_growth",        "table_projections",
                                     "table_reach",         "table_verdicts",
                                     "table_custom_boards", "table_hardest_boards",
                                     "table_density",       "table_overflow",
                                     "table_gains",         NULL};

const Subject PIPE_SUBJECT = {.vocabulary = "pipes",
                              .find = find_about_pipes,
                              .cited_sizes = cited_sizes,
                              .tables = TABLES,
                              .figures = PIPE_FIGURES};
