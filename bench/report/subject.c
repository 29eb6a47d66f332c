#include "bench/report/subject.h"

#include "bench/base/template.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/report/budget.h"
#include "bench/pipes/report/cache.h"
#include "bench/pipes/report/languages.h"
#include "bench/pipes/report/questions.h"
#include "bench/pipes/report/search.h"
#include "bench/report/findings/classes.h"
#include "bench/report/findings/crossovers.h"
#include "bench/report/findings/listings.h"
#include "bench/report/findings/timings.h"
#include "bench/report/findings/verdicts.h"
#include "bench/report/findings/warnings.h"

static void find_about_pipes(Findings *findings) {
    find_search_tree(findings);
    find_budgets(findings);
    find_crossovers_of_searches(findings);
    find_cache_effects(findings);
    find_answers(findings);
    find_languages(findings);
}

Findings findings_of(const Analysis *analysis) {
    Findings findings = findings_new(analysis);
    find_classes(&findings);
    find_listings(&findings);
    find_timings(&findings);
    find_verdicts(&findings);
    find_warnings(&findings);
    if (is_pipe_problem(&analysis->run->problem)) {
        find_about_pipes(&findings);
    } else {
        find_crossovers_of_neighbours(&findings);
    }
    return findings;
}

void use_vocabulary_of(const ProblemFacts *problem) {
    template_vocabulary(is_pipe_problem(problem) ? "pipes" : NULL);
}
