/* The solvers of solvers/list.def, as solutions of 17070. */
#pragma once

#include "bench/problem/problem.h"

/* This hidden command runs a built-in solver as a whole process. */
#define JUDGED_COMMAND "internal-judged"

void add_built_in_solvers(Problem *problem);
