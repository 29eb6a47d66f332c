/* The findings on what a slow program could do instead. */
#pragma once

#include "bench/report/findings/findings.h"

/* The time in which a program should solve an input of some size. */
typedef struct {
    double n, time_ns;
} Deadline;

/* Finds the traps that the program's costly lines are in, or else whether PyPy could be enough. `missed` is
 * null if the program is fast enough, and there is no advice then. */
void find_advice(Findings *findings, const Solution *program, const Deadline *missed);

/* Finds that for each of the user's programs that a judge finds too slow, or only just fast enough. */
void find_advice_by_verdicts(Findings *findings);
