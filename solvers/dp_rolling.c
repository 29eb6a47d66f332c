/* The table's recurrence in one row of memory, with masks in place of branches. A cell keeps only the sums
 * that its neighbours need: the paths that may go on to the right, downwards and diagonally. */
#include "solvers/solver.h"

typedef struct {
    uint64_t downward;
    uint64_t diagonal; /* already 0 if the cell to the right is a wall */
} Column;

static uint64_t count(const Board *board, Arena *arena) {
    const int32_t n = board->n;
    Column *columns = arena_alloc_zeroed(arena, (size_t)n * sizeof *columns);

    /* Column c holds what arrives at column c of the next row. The top row is reached from the left only. */
    uint64_t all = 1;
    for (int32_t c = 2; c < n; c++) {
        all &= (uint64_t)board->walls[c] - 1;
        columns[c].diagonal = all;
    }
    for (int32_t r = 1; r < n; r++) {
        const uint8_t *walls = board_row(board, r);
        uint64_t rightward = 0;
        uint64_t left_free = (uint64_t)walls[1] - 1;
        all = 0;
        for (int32_t c = 2; c < n; c++) {
            const uint64_t free_mask = (uint64_t)walls[c] - 1;
            const uint64_t diagonal = columns[c].diagonal & left_free;
            const uint64_t vertical = columns[c].downward;
            columns[c].diagonal = all & free_mask;
            columns[c].downward = (vertical + diagonal) & free_mask;
            all = (rightward + diagonal + vertical) & free_mask;
            rightward = (rightward + diagonal) & free_mask;
            left_free = free_mask;
        }
    }
    return all;
}

const Solver dp_rolling_solver = {.name = "dp-rolling",
                                  .summary = "the table in one row of memory, without branches",
                                  .kind = KIND_TABLE,
                                  .count = count};
