/* A breadth-first search with a ring of packed states, which may be too small or packed too tightly. */
#pragma once

#include "tests/unit/mutants/mutant.h"

enum { QUEUE_FIRST = __COUNTER__ + 1 };

enum { AMPLE_QUEUE = 1 << 21 };
static uint16_t ring[AMPLE_QUEUE];
static uint32_t ring_head, ring_tail, ring_size;

static void queue_push(int32_t r, int32_t c, int32_t direction) {
    const int32_t mask = SLIP("four bits for a coordinate", 15, 63);
    const uint16_t state = (uint16_t)((r & mask) << 8 | (c & mask) << 2 | direction);
    if (MISTAKE("skips a state equal to the last one queued") && ring_tail > 0 &&
        ring[(ring_tail - 1) % ring_size] == state) {
        return;
    }
    crashed |= ring_tail - ring_head == ring_size || (r & mask) != r || (c & mask) != c;
    ring[ring_tail++ % ring_size] = state;
}

static uint64_t queue_solution(const Board *board) {
    begin(board, AMPLE_SIZE);
    read_board(board, n, n, false);
    ring_size =
        SLIP("a ring of 3 * N * N", (uint32_t)(3 * n * n), SLIP("a ring of 100,000", 100000, AMPLE_QUEUE));
    ring_head = ring_tail = 0;
    uint64_t count = 0;
    queue_push(1, 2, H);
    while (ring_head < ring_tail && !crashed) {
        const int32_t state = ring[ring_head++ % ring_size];
        const int32_t r = state >> 8, c = state >> 2 & 63, direction = state & 3;
        const bool right = c < n && !wall(r, c + 1), below = r < n && !wall(r + 1, c);
        count += r == n && c == n;
        if (MISTAKE("break for continue at a dead end") && !right && !below && (r < n || c < n)) {
            break;
        }
        if (MISTAKE("drops a pipe far below the diagonal") && r - c > n / 2) {
            continue;
        }
        if (right && direction != V) {
            queue_push(r, c + 1, H);
        }
        if (below && direction != H &&
            !(MISTAKE("vertical also needs the cell to its left") && wall(r + 1, c - 1))) {
            queue_push(r + 1, c, V);
        }
        if (right && below && !wall(r + 1, c + 1) &&
            !(MISTAKE("else if before the diagonal from vertical") && direction == V)) {
            queue_push(r + 1, c + 1, D);
        }
    }
    return count;
}

enum { QUEUE_END = __COUNTER__ };
