/* The options of `run --problem`, checked and turned into a Run. */
#pragma once

#include "bench/cli/options.h"
#include "bench/problem/problem.h"

/* Fills in the settings, the solutions and the one study. */
bool problem_settings_from_options(const Arguments *arguments, const Problem *problem, Run *run,
                                   GError **error);
/* Refuses the options that only 17070 has a use for. This needs no problem, and so fails at once. */
bool refuse_pipe_options(const Arguments *arguments, GError **error);
