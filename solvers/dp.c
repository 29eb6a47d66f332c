/* The textbook table: ways[row][column][direction] counts the paths that end in that state. */
#include "solvers/solver.h"

static uint64_t count(const Board *board, Arena *arena) {
    const int32_t n = board->n;
    uint64_t(*ways)[n][DIRECTIONS] = arena_alloc_zeroed(arena, (size_t)n * sizeof *ways);

    ways[0][1][HORIZONTAL] = 1;
    for (int32_t r = 0; r < n; r++) {
        for (int32_t c = 2; c < n; c++) {
            if (is_wall(board, r, c)) {
                continue;
            }
            ways[r][c][HORIZONTAL] = ways[r][c - 1][HORIZONTAL] + ways[r][c - 1][DIAGONAL];
            if (r == 0) {
                continue;
            }
            ways[r][c][VERTICAL] = ways[r - 1][c][VERTICAL] + ways[r - 1][c][DIAGONAL];
            if (!is_wall(board, r - 1, c) && !is_wall(board, r, c - 1)) {
                ways[r][c][DIAGONAL] = ways[r - 1][c - 1][HORIZONTAL] + ways[r - 1][c - 1][VERTICAL] +
                                       ways[r - 1][c - 1][DIAGONAL];
            }
        }
    }
    const uint64_t *goal = ways[n - 1][n - 1];
    return goal[HORIZONTAL] + goal[VERTICAL] + goal[DIAGONAL];
}

const Solver dp_solver = {
    .name = "dp", .summary = "a full table, filled by two nested loops", .kind = KIND_TABLE, .count = count};
