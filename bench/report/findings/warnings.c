#include "bench/report/findings/warnings.h"

#include <string.h>

/* The compiler obeys the last -O option that it is given. */
static bool is_optimised(const char *flags) {
    return g_regex_match_simple("-O([23]|fast)(?!.*-O[01gs]\\b)", flags, 0, 0);
}

void find_warnings(Findings *findings) {
    DECLARE_TOPICS(findings, "steadiness", "left_out");
    const Run *run = findings->analysis->run;
    if (run->start.left_out) {
        FOR_EACH (const Text, name, run->start.left_out) {
            FIND(findings, "left_out", {"solver", NAME(*name)});
        }
    }
    const Steadiness *steadiness = &findings->analysis->steadiness;
    const char *flags = run->build.flags ? run->build.flags : "";
    const bool samples_waited = steadiness->contended > CONTENTION_WARNING;
    /* The load average lags by a minute, so after a build it is high on a machine that is idle again. */
    const bool was_loaded = samples_waited && run->start.load >= run->machine.cores;
    FIND(findings, "steadiness", {"drift", ROUNDED(FORM_SHARE, steadiness->drift, 2)},
         {"contended", ROUNDED(FORM_SHARE, steadiness->contended, 2)},
         {"drifted", FLAG(steadiness->drift > DRIFT_WARNING)}, {"waited", FLAG(samples_waited)},
         {"loaded", FLAG(was_loaded)},
         {"scaled", FLAG(run->machine.governor && strcmp(run->machine.governor, "performance") != 0)},
         {"sanitized", FLAG(strstr(flags, "-fsanitize"))}, {"unoptimised", FLAG(!is_optimised(flags))},
         {"few_rounds", FLAG(run->settings.rounds < FEWEST_FOR_INTERVAL)});
}
