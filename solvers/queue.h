/* A first-in first-out queue of pipe states in linked blocks, as std::deque keeps them. Emptied blocks are
 * used again, so its memory follows the longest that the queue has been. */
#pragma once

#include "solvers/arena.h"
#include "solvers/board.h"

typedef struct {
    int32_t row;
    int32_t column;
    Direction direction;
} State;

enum { QUEUE_BLOCK_STATES = 340 }; /* with the link, one 4 KiB page */

typedef struct QueueBlock {
    State states[QUEUE_BLOCK_STATES];
    struct QueueBlock *next;
} QueueBlock;

typedef struct {
    Arena *arena;
    QueueBlock *front_block, *back_block, *spare_blocks;
    State *front, *back;
} Queue;

static inline Queue queue_new(Arena *arena) {
    QueueBlock *block = arena_alloc(arena, sizeof *block);
    return (Queue){arena, block, block, NULL, block->states, block->states};
}

static inline bool queue_is_empty(const Queue *queue) {
    return queue->front == queue->back;
}

static inline void queue_push(Queue *queue, State state) {
    *queue->back++ = state;
    if (queue->back == queue->back_block->states + QUEUE_BLOCK_STATES) {
        QueueBlock *block = queue->spare_blocks;
        if (block) {
            queue->spare_blocks = block->next;
        } else {
            block = arena_alloc(queue->arena, sizeof *block);
        }
        queue->back_block->next = block;
        queue->back_block = block;
        queue->back = block->states;
    }
}

static inline State queue_pop(Queue *queue) {
    const State state = *queue->front++;
    if (queue->front == queue->front_block->states + QUEUE_BLOCK_STATES) {
        QueueBlock *emptied = queue->front_block;
        queue->front_block = emptied->next;
        queue->front = queue->front_block->states;
        emptied->next = queue->spare_blocks;
        queue->spare_blocks = emptied;
    }
    return state;
}
