#include "bench/report/general.h"

#include "bench/report/advice/advice.h"
#include "bench/report/caveats.h"
#include "bench/report/figures/growth.h"
#include "bench/report/figures/instructions.h"
#include "bench/report/figures/memory.h"
#include "bench/report/figures/ratio.h"
#include "bench/report/figures/steps.h"
#include "bench/report/findings/classes.h"
#include "bench/report/findings/crossovers.h"
#include "bench/report/findings/listings.h"
#include "bench/report/findings/memory.h"
#include "bench/report/findings/standings.h"
#include "bench/report/findings/steps.h"
#include "bench/report/findings/timings.h"
#include "bench/report/findings/verdicts.h"
#include "bench/report/findings/warnings.h"

/* Every run of the problem has these sizes. */
static GArray *powers_of_ten_and_largest(const ProblemFacts *problem) {
    GArray *sizes = ARRAY_OF(int32_t);
    for (int64_t n = 10; n < problem->max_n; n *= 10) {
        PUSH(int32_t, sizes, (int32_t)n);
    }
    return PUSH(int32_t, sizes, problem->max_n);
}

static int64_t exact_at_any_size(const Run *run G_GNUC_UNUSED, const Solution *solution G_GNUC_UNUSED) {
    return INT64_MAX;
}

static const char *const TABLES[] = {
    "table_answer", "table_programs", "table_classes", "table_growth", "table_reach", "table_verdicts", NULL};
static const FigureKind *const FIGURES[] = {&GROWTH_FIGURE, &STEPS_FIGURE,  &INSTRUCTIONS_FIGURE,
                                            &RATIO_FIGURE,  &MEMORY_FIGURE, NULL};

const Subject GENERAL_SUBJECT = {.find = find_crossovers_of_neighbours,
                                 .cited_sizes = powers_of_ten_and_largest,
                                 .largest_exact_n = exact_at_any_size,
                                 .tables = TABLES,
                                 .figures = FIGURES};

Findings findings_of(const Analysis *analysis, const Subject *subject) {
    Findings findings = findings_new(analysis, subject);
    find_classes(&findings);
    find_memory_classes(&findings);
    find_listings(&findings);
    find_steps(&findings);
    find_standings(&findings);
    find_timings(&findings);
    find_verdicts(&findings);
    find_advice_by_verdicts(&findings);
    find_warnings(&findings);
    find_inexact_sizes(&findings);
    subject->find(&findings);
    return findings;
}
