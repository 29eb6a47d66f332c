#include "bench/report/findings/topics.h"

Findings findings_of(const Analysis *analysis) {
    Findings all = {analysis, ARRAY_OF(Finding), ARRAY_OF(Claim)};
    find_classes(&all);
    find_timings(&all);
    find_standings(&all);
    find_answers(&all);
    find_languages(&all);
    find_warnings(&all);
    return all;
}

void findings_clear(Findings *findings) {
    FOR_EACH (Finding, finding, findings->findings) {
        g_array_unref(finding->facts);
    }
    g_array_unref(findings->findings);
    g_array_unref(findings->claims);
}
