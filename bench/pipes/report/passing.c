#include "bench/pipes/report/passing.h"

#include "bench/pipes/facts.h"
#include "bench/report/findings/verdicts.h"

/* The solutions whose first failure is at that judge make one sentence. */
static void find_first_failures(Findings *findings, const char *topic, size_t place) {
    const Run *run = findings->analysis->run;
    g_autoptr(GArray) members = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, run->solutions) {
        if (!solution->reference && first_judge_failed(run, solution) == &run->problem.judges[place]) {
            PUSH(Text, members, solution->name);
        }
    }
    if (members->len > 0) {
        FIND(findings, topic, {"judge", NAME(run->problem.judges[place].name)});
        add_members(findings, members);
    }
}

void find_passing(Findings *findings) {
    DECLARE_TOPICS(findings, "fail_smaller", "fail_only_larger");
    find_first_failures(findings, "fail_smaller", JUDGE_17070);
    find_first_failures(findings, "fail_only_larger", JUDGE_17069);
}
