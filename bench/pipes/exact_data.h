/* Exact data that needs no timing: where a search spends its visits, and where number types run out. */
#pragma once

#include "bench/store/run.h"

/* Fills the run's visits and overflows, unless it has them already. */
void add_exact_data(Run *run);
