#include "bench/pipes/report/subject.h"

#include "bench/pipes/figures/figures.h"
#include "bench/pipes/report/budget.h"
#include "bench/pipes/report/cache.h"
#include "bench/pipes/report/languages.h"
#include "bench/pipes/report/passing.h"
#include "bench/pipes/report/questions.h"
#include "bench/pipes/report/search.h"
#include "solvers/solver.h"

/* The report says what a barrier board is only if it mentions one. */
static void find_barrier(Findings *findings) {
    DECLARE_TOPICS(findings, "barrier");
    if (text_index(findings->analysis->boards, text_of("barrier")) >= 0) {
        add_finding(findings, "barrier", NULL, 0);
    }
}

static void find_about_pipes(Findings *findings) {
    find_barrier(findings);
    find_searches(findings);
    find_budgets(findings);
    find_passing(findings);
    find_cache_effects(findings);
    find_answers(findings);
    find_languages(findings);
}

static GArray *cited_sizes(const ProblemFacts *problem G_GNUC_UNUSED) {
    static const int32_t SIZES[] = {12, 16, 256, 1024, 4096};
    return g_array_append_vals(ARRAY_OF(int32_t), SIZES, G_N_ELEMENTS(SIZES));
}

/* No board has more paths than the open one. A program is accepted if it is right modulo 2^64, as the
 * built-in solvers are, so nothing more is known of it. */
static int64_t largest_exact_n(const Run *run, const Solution *solution) {
    const Solver *solver = is_process(solution) ? NULL : solver_named(solution->name);
    if (solver && solver->count_exactly) {
        return INT64_MAX;
    }
    FOR_EACH (const Overflow, overflow, run->overflows) {
        if (overflow->bits == 64) {
            return overflow->n - 1;
        }
    }
    return INT64_MAX;
}

static const char *const TABLES[] = {
    "table_answer",         "table_programs",    "table_algorithms", "table_nodes",    "table_classes",
    "table_growth",         "table_projections", "table_reach",      "table_verdicts", "table_custom_boards",
    "table_hardest_boards", "table_density",     "table_overflow",   "table_gains",    NULL};

const Subject PIPE_SUBJECT = {.vocabulary = "pipes",
                              .find = find_about_pipes,
                              .cited_sizes = cited_sizes,
                              .largest_exact_n = largest_exact_n,
                              .tables = TABLES,
                              .figures = PIPE_FIGURES};
