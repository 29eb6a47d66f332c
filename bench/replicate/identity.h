/* When two runs used the same machine, build or boards. Each key is equal exactly when they did. */
#pragma once

#include "bench/store/run.h"

Text machine_key(const Run *run);
/* Two checkouts of one commit are one build, though their executables differ by their paths. */
Text build_key(const Run *run);
/* What a solution is, whoever compiled it: a program's source, or a built-in solver's name. */
Text source_key(const Solution *solution);
/* The code that ran as that solution. */
Text code_key(const Run *run, const Solution *solution);
Text boards_key(const Run *run, Text board);

/* One is a copy of the other, perhaps from before it was resumed. */
bool same_run(const Run *one, const Run *other);
