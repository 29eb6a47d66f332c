#include "bench/report/caveats.h"

#include "bench/report/values.h"

/* The largest size up to which that solution is exact, or all of them if it is null. */
static int64_t largest_exact_n(const Subject *subject, const Run *run, const Solution *solution) {
    int64_t largest = INT64_MAX;
    FOR_EACH (const Solution, each, run->solutions) {
        if (!solution || each == solution) {
            largest = MIN(largest, subject->largest_exact_n(run, each));
        }
    }
    return largest;
}

Caveats caveats_of(const Subject *subject, const Analysis *analysis, const Solution *solution, int64_t n,
                   bool is_timed) {
    return (Caveats){.disturbed = is_timed && is_disturbed(&analysis->steadiness),
                     .inexact = n > largest_exact_n(subject, analysis->run, solution)};
}

static int64_t largest_n_of_reach(const Reach *reach) {
    return MAX(reach->measured_n, reach->projected_n);
}

static int64_t largest_n_of_claim(const Claim *claim) {
    switch (claim->kind) {
    case CLAIM_REACH_TIME:
    case CLAIM_REACH_MEMORY:
        return largest_n_of_reach(claim->value.reach);
    case CLAIM_EXPONENT:
    case CLAIM_FACTOR:
        return claim->about->fit.growth.n_max;
    case CLAIM_LAST_RATIO_SIZE:
    case CLAIM_SLOWER_FROM:
        return claim->value.whole;
    default:
        return claim->n;
    }
}

Caveats caveats_of_claim(const Findings *findings, const Claim *claim) {
    if (!claim->about) {
        return (Caveats){0};
    }
    const bool is_of_memory = claim->kind == CLAIM_PROJECTED_MEMORY || claim->kind == CLAIM_REACH_MEMORY;
    /* The size at which a ratio was taken is no measurement. */
    const bool is_timed =
        claim->scope == SCOPE_MACHINE && !is_of_memory && claim->kind != CLAIM_LAST_RATIO_SIZE;
    return caveats_of(findings->subject, findings->analysis, claim->about->solution,
                      largest_n_of_claim(claim), is_timed);
}

Text caveat_codes(Caveats caveats) {
    g_autoptr(GArray) codes = ARRAY_OF(Text);
    if (caveats.disturbed) {
        PUSH(Text, codes, text_of("disturbed"));
    }
    if (caveats.inexact) {
        PUSH(Text, codes, SAY("inexact_code"));
    }
    return codes->len > 0 ? text_join(codes, " ") : NULL;
}

static void find_inexact(Findings *findings, int64_t largest_n) {
    DECLARE_TOPICS(findings, "inexact");
    const Run *run = findings->analysis->run;
    const int64_t exact_n = largest_exact_n(findings->subject, run, NULL);
    if (largest_n <= exact_n) {
        return;
    }
    g_autoptr(GArray) exact = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, run->solutions) {
        if (findings->subject->largest_exact_n(run, solution) >= largest_n) {
            PUSH(Text, exact, solution->name);
        }
    }
    FIND(findings, "inexact", {"n", SIZE(exact_n + 1)},
         {"exact_ones", NAME(exact->len > 0 ? text_join(exact, ", ") : NULL)});
}

Text caveat_sentences(const Subject *subject, const Analysis *analysis, int64_t largest_n, bool is_timed) {
    g_auto(Findings) findings = findings_new(analysis, subject);
    find_inexact(&findings, largest_n);
    g_autoptr(json_t) values = json_object();
    put_findings(values, &findings);
    put_flag(values, "disturbed", caveats_of(subject, analysis, NULL, largest_n, is_timed).disturbed);
    g_autoptr(GString) sentences = template_render("caveats", values, escape_plain);
    return text_of(sentences->str);
}

void find_inexact_sizes(Findings *findings) {
    int64_t largest_n = 0;
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const Point *timed = largest_measured(times_of(result));
        largest_n = MAX(largest_n, timed ? timed->n : 0);
        largest_n = MAX(largest_n, result->complexity.max_n);
        largest_n = MAX(largest_n, largest_n_of_reach(&result->time_reach));
        largest_n = MAX(largest_n, largest_n_of_reach(&result->memory_reach));
    }
    find_inexact(findings, largest_n);
}
