#include "bench/report/findings/timings.h"

#include "bench/report/findings/cited.h"
#include "bench/report/findings/projections.h"
#include "bench/report/findings/ratios.h"

static void find_growth(Findings *findings, const FamilyResult *result) {
    const Growth *growth = &result->fit.growth;
    const bool is_fitted = growth->model != MODEL_INCONCLUSIVE && has_interval(growth->value);
    const bool is_power = growth->model == MODEL_POWER;
    const Value value = cited(FORM_NUMBER, growth->value);
    const int32_t digits = MAX(deserved_digits(growth->value), 2);
    FIND_ABOUT(findings, "growth", result, {"power", FLAG(is_power)}, {"value", value},
               {"n_min", SIZE(is_fitted ? growth->n_min : 0)}, {"n_max", SIZE(growth->n_max)},
               {"bends", FLAG(result->fit.bends)},
               {"lower_half", ROUNDED(FORM_NUMBER, growth->lower_half, digits)},
               {"upper_half", ROUNDED(FORM_NUMBER, growth->upper_half, digits)},
               {"by_nodes", FLAG(result->fit.by_nodes)});
    if (is_fitted) {
        CLAIM(findings, .kind = is_power ? CLAIM_EXPONENT : CLAIM_FACTOR, .about = result,
              .scope = SCOPE_MACHINE, .value = value);
    }
}

/* Finds the largest N that the solution manages within the judge's limits. */
static void find_reach(Findings *findings, const FamilyResult *result) {
    const Value in_time = REACH(&result->time_reach);
    const Value in_memory = REACH(&result->memory_reach);
    FIND_ABOUT(findings, "reach", result, {"in_time", in_time}, {"in_memory", in_memory});
    CLAIM(findings, .kind = CLAIM_REACH_TIME, .about = result, .scope = SCOPE_MACHINE, .value = in_time);
    CLAIM(findings, .kind = CLAIM_REACH_MEMORY, .about = result, .scope = SCOPE_MACHINE, .value = in_memory);
}

void find_timings(Findings *findings) {
    DECLARE_TOPICS(findings, "growth", "headline", "projection", "reach", "lost_baseline", "projected");
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        if (!is_studied(findings->analysis->run, result) || !largest_measured(times_of(result))) {
            continue;
        }
        find_growth(findings, result);
        claim_times(findings, result);
        find_projection(findings, result);
        find_reach(findings, result);
    }
    find_headline(findings);
    find_lost_baseline(findings);
    find_projected_sizes(findings);
}
