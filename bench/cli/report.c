#include "bench/cli/commands.h"
#include "bench/cli/study.h"

static bool rebuild_report(const Arguments *arguments, GError **error) {
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    g_auto(Run) run = run_new();
    return run_folder_open(AT(Text, arguments->operands, 0), &folder, error) &&
           report_stored_run(&folder, &run, error);
}

const Command REPORT_COMMAND = {
    .name = "report",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Rebuild a run's summary, fits, figures and report from its folder alone.",
    .examples = "pipebench report results/latest",
    .run = rebuild_report};
