/* Finds out whether a program failed because of its recursion, and whether that has an end. */
#pragma once

#include "bench/measure/executor.h"
#include "bench/process/program.h"

/* Runs the program again with room for a far deeper recursion than the job's input could explain. If the
 * recursion is to blame, this adds that to the outcome's cause, with its line. `language` may be null. */
bool diagnose_recursion(const Program *program, const Language *language, const Job *job, Outcome *outcome,
                        GError **error);
