/* Turns a problem's defaults and the user's choices into the settings, solutions and studies of a run. An
 * error names the option that caused it. */
#pragma once

#include "bench/problem/problem.h"
#include "bench/study/choices.h"

/* `run` is from run_new. */
bool settle_run(const Problem *problem, const Choices *choices, Run *run, GError **error);

/* Does a part of that: it gives settings and studies to a run that has its solutions already. */
bool settle_studies(const Problem *problem, const Preset *preset, const Choices *choices, Run *run,
                    GError **error);
