/* Chooses the solutions of a run, and gives each program its name and its style. */
#pragma once

#include "bench/problem/problem.h"
#include "bench/study/choices.h"

/* Adds those of the problem that --solvers names, the preset's examples, and then the user's own. */
bool choose_solutions(const Problem *problem, const Preset *preset, const Choices *choices, Run *run,
                      GError **error);
