/* Draws every list of boards that a run will use, to describe them in boards.csv. */
#pragma once

#include "bench/problem/problem.h"

/* This is the `survey` operation of 17070. A typical round is one whose first board has the median number of
 * nodes. If most rounds have no board, it is one of those. */
bool survey_boards(const Problem *problem, Run *run, GArray *typical_rounds, ProgressCallback progress,
                   GError **error);
