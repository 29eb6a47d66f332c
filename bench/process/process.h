/* Runs an outside program once, under limits, as a judge would. Every submission and every tool is started
 * here, so none can outlast its limits, escape its confinement or outlive pipebench. Several threads may call
 * it at once. */
#pragma once

#include "bench/process/launch.h"

void process_end_clear(ProcessEnd *end);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProcessEnd, process_end_clear)

/* False only if pipebench itself failed or was interrupted. Clear `end` in either case. */
bool process_run(const Launch *launch, ProcessEnd *end, GError **error);

/* Why a process did not end well. */
Cause cause_of_end(const ProcessEnd *end);
/* The same in English, for an error: "exit code 3", "cannot start it: No such file or directory". */
Text describe_end(const ProcessEnd *end);
