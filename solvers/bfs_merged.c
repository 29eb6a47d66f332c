/* Breadth-first search that queues a state once and carries the number of paths that reach it.
 *
 * A level is an anti-diagonal (row + column), so a diagonal move goes two levels on. Levels by the number
 * of moves would hold one state up to N times, and cost O(N^3). */
#include "solvers/queue.h"
#include "solvers/solver.h"

enum { LIVE_LEVELS = 3 };

typedef struct {
    uint64_t paths; /* may wrap to 0, hence the flag */
    bool queued;
} Tally;

typedef struct {
    Queue queue;
    Tally (*tallies)[DIRECTIONS]; /* by row */
} Level;

static inline void reach(Level *level, State state, uint64_t paths) {
    Tally *tally = &level->tallies[state.row][state.direction];
    tally->paths += paths;
    if (!tally->queued) {
        tally->queued = true;
        queue_push(&level->queue, state);
    }
}

static uint64_t count(const Board *board, Arena *arena) {
    Level levels[LIVE_LEVELS];
    for (int32_t i = 0; i < LIVE_LEVELS; i++) {
        levels[i].queue = queue_new(arena);
        levels[i].tallies = arena_alloc_zeroed(arena, (size_t)board->n * sizeof *levels[i].tallies);
    }
    reach(&levels[1], (State){0, 1, HORIZONTAL}, 1);

    const int32_t last = board->n - 1;
    for (int32_t distance = 1; distance < 2 * last; distance++) {
        Level *level = &levels[distance % LIVE_LEVELS];
        Level *next = &levels[(distance + 1) % LIVE_LEVELS];
        Level *after_next = &levels[(distance + 2) % LIVE_LEVELS];
        while (!queue_is_empty(&level->queue)) {
            const State pipe = queue_pop(&level->queue);
            const int32_t r = pipe.row;
            const int32_t c = pipe.column;
            const uint64_t paths = level->tallies[r][pipe.direction].paths;
            level->tallies[r][pipe.direction] = (Tally){0};

            const bool right = is_free(board, r, c + 1);
            const bool below = is_free(board, r + 1, c);
            if (right && pipe.direction != VERTICAL) {
                reach(next, (State){r, c + 1, HORIZONTAL}, paths);
            }
            if (below && pipe.direction != HORIZONTAL) {
                reach(next, (State){r + 1, c, VERTICAL}, paths);
            }
            if (right && below && is_free(board, r + 1, c + 1)) {
                reach(after_next, (State){r + 1, c + 1, DIAGONAL}, paths);
            }
        }
    }
    const Tally *goal = levels[2 * last % LIVE_LEVELS].tallies[last];
    return goal[HORIZONTAL].paths + goal[VERTICAL].paths + goal[DIAGONAL].paths;
}

const Solver bfs_merged_solver = {.name = "bfs-merged",
                                  .summary = "breadth-first search that merges equal states",
                                  .kind = KIND_TABLE,
                                  .count = count};
