/* What kind of solution this is. The analysis works it out once, and everything else asks here. */
#pragma once

#include "bench/store/run.h"

typedef struct {
    /* Its cost follows the nodes of the search tree. A built-in solver declares that; a program shows it. */
    bool is_search;
    /* It compiles while it runs, or it is an executable or a command, which could hide such a runtime. */
    bool may_have_jit;
} Traits;

/* `follows_nodes` is what its counts or its times showed. */
Traits traits_of(const Solution *solution, bool follows_nodes);
