#include "bench/report/findings/findings.h"

Findings findings_new(const Analysis *analysis) {
    return (Findings){.analysis = analysis,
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
    const Finding finding = {.topic = topic,
                             .facts = g_array_append_vals(ARRAY_OF(Fact), facts, (guint)count)};
    PUSH(Finding, findings->findings, finding);
}
