/* The same search tree as bfs, walked depth-first: all of the enumeration and none of the queue. */
#include "solvers/solver.h"

static uint64_t paths_from(const Board *board, int32_t r, int32_t c, Direction direction) {
    if (r == board->n - 1 && c == board->n - 1) {
        return 1;
    }
    uint64_t paths = 0;
    const bool right = is_free(board, r, c + 1);
    const bool below = is_free(board, r + 1, c);
    if (right && direction != VERTICAL) {
        paths += paths_from(board, r, c + 1, HORIZONTAL);
    }
    if (below && direction != HORIZONTAL) {
        paths += paths_from(board, r + 1, c, VERTICAL);
    }
    if (right && below && is_free(board, r + 1, c + 1)) {
        paths += paths_from(board, r + 1, c + 1, DIAGONAL);
    }
    return paths;
}

static uint64_t count(const Board *board, Arena *arena) {
    (void)arena;
    return paths_from(board, 0, 1, HORIZONTAL);
}

const Solver dfs_solver = {.name = "dfs",
                           .summary = "depth-first search that walks every path",
                           .kind = KIND_ENUMERATING,
                           .count = count};
