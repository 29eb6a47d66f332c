/* Adds a run's outside programs to its solutions. */
#pragma once

#include "bench/cli/submissions.h"
#include "bench/problem/problem.h"

/* Checks the program's name, and gives it a style. */
bool programs_add(Run *run, Solution program, GError **error);
/* Adds those of --program and --command. */
bool programs_add_given(const Arguments *arguments, Run *run, GError **error);
/* Adds a table in C++, so that programs have a process to be compared with, unless the run is full. */
void programs_add_reference(Run *run);
/* Adds those of solvers/programs/. */
void programs_add_examples(Run *run);

/* Of Solution: the sources in the solutions/ folder of a user's problem, if it has one. Null is an error. */
GArray *own_solutions(const Problem *problem, GError **error);
/* Of Text. `solutions` is of Solution. */
GArray *solution_names(const GArray *solutions);
