/* Makes a board that shows a mistake small enough to trace by hand. */
#pragma once

#include "bench/pipes/generate.h"

typedef bool (*StillFails)(const Board *board, void *context);

/* One board that fails, and no longer does without any one wall, or without any one row and one column. It
 * has N >= 3 and a free start. `fails` is never asked about `failing`, nor twice about one board. Fewer walls
 * mean more paths, so `fails` must say no to a board that its judge does not allow. */
BoardList board_shrink(const Board *failing, StillFails fails, void *context);
