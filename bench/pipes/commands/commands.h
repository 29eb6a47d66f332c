/* The commands that only 17070 has. */
#pragma once

#include "bench/cli/options.h"

extern const Command SOLVE_COMMAND, LIST_COMMAND;

/* pipebench starts itself with these, to run a built-in solver in a process of its own. */
extern const Command SOLVE_AS_JUDGED_COMMAND, SOLVE_AS_COUNTED_COMMAND;
