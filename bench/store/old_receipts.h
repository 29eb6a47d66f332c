/* Runs of formats 1 and 2 have no receipts. This works out what their tables must at least have held, as far
 * as the rest of the run shows it. */
#pragma once

#include "bench/store/run.h"

void estimate_old_receipts(const char *folder, Run *run);
