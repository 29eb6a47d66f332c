/* Adds a run's outside programs to its solutions. */
#pragma once

#include "bench/cli/options.h"
#include "bench/store/run.h"

/* Those of --program and --command. */
bool programs_add_given(const Arguments *arguments, Run *run, GError **error);
/* A table in C++, so that programs have a process to be compared with. Left out if the run is full. */
void programs_add_reference(Run *run);
/* Those of solvers/programs/. */
void programs_add_examples(Run *run);
