/* The boards on which a solution's answers are checked. They are designed, and the same for every seed. */
#pragma once

#include "bench/base/text.h"
#include "solvers/board.h"

typedef struct {
    Text name; /* No other board of the same N has this name. */
    Board board;
    bool adversarial; /* It is built to be slow for a search. The real judge may have nothing like it. */
} CheckBoard;

/* Of CheckBoard, by ascending N, so that the first failure is the smallest. The array owns the cells. */
GArray *check_boards_new(void);
