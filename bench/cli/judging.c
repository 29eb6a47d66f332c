#include "bench/cli/judging.h"

#include "bench/analyze/analysis.h"
#include "bench/cli/console.h"
#include "bench/cli/settings.h"
#include "bench/count/callgrind.h"
#include "bench/process/linux.h"
#include "bench/measure/stages.h"

bool hearing_open(Hearing *hearing, const Submission *submission, Text dialect, GError **error) {
    Run *run = &hearing->run;
    *run = run_new();
    hearing->lab = lab_new(run, NULL, show_progress_on_terminal);
    run->start.cpu = current_cpu();
    PUSH(Contestant, run->contestants,
         {.name = submission->name, .kind = KIND_PROGRAM, .file = submission->file, .dialect = dialect});
    settings_for_judging(run);
    if (lab_admit(&hearing->lab, &hearing->refusal)) {
        return stage_checks(&hearing->lab, error);
    }
    if (hearing->refusal->domain == PIPEBENCH_ERROR && hearing->refusal->code >= ERROR_INPUT) {
        return true;
    }
    g_propagate_error(error, g_steal_pointer(&hearing->refusal));
    return false;
}

bool hearing_measure_class(Hearing *hearing, GError **error) {
    hearing->run.start.valgrind = valgrind_version();
    if (!stage_counts(&hearing->lab, error)) {
        return false;
    }
    g_auto(Analysis) analysis = analyze(&hearing->run);
    return overall_class(&analysis, ITEMS(const Contestant, hearing->run.contestants))->kind !=
               CLASS_UNKNOWN ||
           (stage_pilot(&hearing->lab, error) && stage_rounds(&hearing->lab, error));
}

void hearing_clear(Hearing *hearing) {
    lab_clear(&hearing->lab);
    run_clear(&hearing->run);
    g_clear_error(&hearing->refusal);
}
