/* Breadth-first search with no visited set: it walks every partial path. */
#include "solvers/queue.h"
#include "solvers/solver.h"

static uint64_t count(const Board *board, Arena *arena) {
    uint64_t paths = 0;
    Queue queue = queue_new(arena);
    queue_push(&queue, (State){0, 1, HORIZONTAL});

    while (!queue_is_empty(&queue)) {
        const State pipe = queue_pop(&queue);
        const int32_t r = pipe.row;
        const int32_t c = pipe.column;
        if (r == board->n - 1 && c == board->n - 1) {
            paths++;
            continue;
        }
        const bool right = is_free(board, r, c + 1);
        const bool below = is_free(board, r + 1, c);
        if (right && pipe.direction != VERTICAL) {
            queue_push(&queue, (State){r, c + 1, HORIZONTAL});
        }
        if (below && pipe.direction != HORIZONTAL) {
            queue_push(&queue, (State){r + 1, c, VERTICAL});
        }
        if (right && below && is_free(board, r + 1, c + 1)) {
            queue_push(&queue, (State){r + 1, c + 1, DIAGONAL});
        }
    }
    return paths;
}

const Solver bfs_solver = {.name = "bfs",
                           .summary = "breadth-first search that walks every path",
                           .kind = KIND_ENUMERATING,
                           .count = count};
