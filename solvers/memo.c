/* The table's recurrence, top-down from the goal. */
#include "solvers/solver.h"

#include <string.h>

/* A count that wraps to this very value is only computed again, so the marker cannot change an answer. */
static const uint64_t UNKNOWN = UINT64_MAX;

static uint64_t ways(const Board *board, uint64_t *memo, int32_t r, int32_t c, Direction direction) {
    if (r < 0 || c < 1 || is_wall(board, r, c)) {
        return 0;
    }
    if (r == 0 && c == 1) {
        return direction == HORIZONTAL;
    }
    uint64_t *known = &memo[((ptrdiff_t)r * board->n + c) * DIRECTIONS + direction];
    if (*known != UNKNOWN) {
        return *known;
    }
    if (direction == HORIZONTAL) {
        *known = ways(board, memo, r, c - 1, HORIZONTAL) + ways(board, memo, r, c - 1, DIAGONAL);
    } else if (direction == VERTICAL) {
        *known = ways(board, memo, r - 1, c, VERTICAL) + ways(board, memo, r - 1, c, DIAGONAL);
    } else if (r == 0 || is_wall(board, r - 1, c) || is_wall(board, r, c - 1)) {
        *known = 0;
    } else {
        *known = ways(board, memo, r - 1, c - 1, HORIZONTAL) + ways(board, memo, r - 1, c - 1, VERTICAL) +
                 ways(board, memo, r - 1, c - 1, DIAGONAL);
    }
    return *known;
}

static uint64_t count(const Board *board, Arena *arena) {
    const size_t bytes = board_cells(board) * DIRECTIONS * sizeof(uint64_t);
    uint64_t *memo = memset(arena_alloc(arena, bytes), 0xFF, bytes);
    const int32_t last = board->n - 1;
    return ways(board, memo, last, last, HORIZONTAL) + ways(board, memo, last, last, VERTICAL) +
           ways(board, memo, last, last, DIAGONAL);
}

const Solver memo_solver = {
    .name = "memo", .summary = "memoized recursion from the goal", .kind = KIND_TABLE, .count = count};
