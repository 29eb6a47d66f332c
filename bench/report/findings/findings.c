#include "bench/report/findings/findings.h"

/* A sentence gives the size of a larger group of solutions, and not their names. */
enum { MOST_NAMED = 5 };

Findings findings_new(const Analysis *analysis, const Subject *subject) {
    return (Findings){.analysis = analysis,
                      .subject = subject,
                      .topics = ARRAY_OF(Text),
                      .findings = ARRAY_OF(Finding),
                      .claims = ARRAY_OF(Claim)};
}

void findings_clear(Findings *findings) {
    FOR_EACH (Finding, finding, findings->findings) {
        g_array_unref(finding->facts);
    }
    g_array_unref(findings->topics);
    g_array_unref(findings->findings);
    g_array_unref(findings->claims);
}

void declare_topics(Findings *findings, const char *const *topics) {
    for (const char *const *topic = topics; *topic; topic++) {
        text_add_once(findings->topics, text_of(*topic));
    }
}

void add_finding(Findings *findings, const char *topic, const Fact *facts, size_t count) {
    g_assert(text_index(findings->topics, text_of(topic)) >= 0);
    PUSH(Finding, findings->findings, {.topic = topic, .facts = ARRAY_OF(Fact)});
    add_facts(findings, facts, count);
}

void add_facts(Findings *findings, const Fact *facts, size_t count) {
    g_array_append_vals(LAST(Finding, findings->findings).facts, facts, (guint)count);
}

static guint studied_solution_count(const Run *run) {
    guint count = 0;
    FOR_EACH (const Solution, solution, run->solutions) {
        if (!solution->reference) {
            count++;
        }
    }
    return count;
}

void add_members(Findings *findings, const GArray *names) {
    const guint total = studied_solution_count(findings->analysis->run);
    g_autoptr(GArray) others = g_array_append_vals(ARRAY_OF(Text), names->data, names->len - 1);
    ADD_FACTS(findings, {"others", NAME(others->len > 0 ? text_join(others, ", ") : NULL)},
              {"last", NAME(LAST(Text, names))}, {"many", SIZE(names->len > MOST_NAMED ? names->len : 0)},
              {"several", FLAG(names->len > 1)}, {"out_of", SIZE(names->len < total ? total : 0)});
}
