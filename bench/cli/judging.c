#include "bench/cli/judging.h"

#include "bench/analyze/analysis.h"
#include "bench/cli/console.h"
#include "bench/cli/settings.h"
#include "bench/count/callgrind.h"
#include "bench/measure/stages.h"
#include "bench/pipes/problem.h"
#include "bench/process/linux.h"

bool hearing_open(Hearing *hearing, const Submission *submission, Text dialect, GError **error) {
    Run *run = &hearing->run;
    hearing->problem = pipe_problem_new();
    *run = run_new(&hearing->problem->facts);
    hearing->harness = harness_new(hearing->problem, run, NULL, show_progress_on_terminal);
    run->start.cpu = current_cpu();
    PUSH(Solution, run->solutions,
         {.name = submission->name, .kind = SOLUTION_PROGRAM, .file = submission->file, .dialect = dialect});
    settings_for_judging(run);
    if (harness_prepare(&hearing->harness, &hearing->refusal)) {
        return stage_checks(&hearing->harness, error);
    }
    if (hearing->refusal->domain == PIPEBENCH_ERROR && hearing->refusal->code >= ERROR_INPUT) {
        return true;
    }
    g_propagate_error(error, g_steal_pointer(&hearing->refusal));
    return false;
}

bool hearing_measure_class(Hearing *hearing, GError **error) {
    hearing->run.start.valgrind = valgrind_version();
    if (!stage_counts(&hearing->harness, error)) {
        return false;
    }
    g_auto(Analysis) analysis = analyze(&hearing->run);
    return overall_class(&analysis, ITEMS(const Solution, hearing->run.solutions))->kind != CLASS_UNKNOWN ||
           (stage_pilot(&hearing->harness, error) && stage_rounds(&hearing->harness, error));
}

void hearing_clear(Hearing *hearing) {
    harness_clear(&hearing->harness);
    run_clear(&hearing->run);
    problem_free(hearing->problem);
    g_clear_error(&hearing->refusal);
}
