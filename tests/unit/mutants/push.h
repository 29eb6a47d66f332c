/* A table in which each entry pushes its ways along the moves. */
#pragma once

#include "tests/unit/mutants/mutant.h"

enum { PUSH_FIRST = __COUNTER__ + 1 };

/* False if the rest of the row is left out. */
static bool push_cell(int32_t r, int32_t c) {
    const uint64_t *here = ways(r, c);
    const uint64_t all = here[H] + here[V] + here[D];
    if (all == 0) {
        return !(MISTAKE("leaves a row at its first gap") && c > 3 &&
                 ways(r, c - 1)[H] + ways(r, c - 1)[V] + ways(r, c - 1)[D]);
    }
    const bool right = c < n && !wall(r, c + 1), below = r < n && !wall(r + 1, c);
    if (right && !(MISTAKE("no horizontal move in the last row") && r == n)) {
        ways(r, c + 1)[H] += here[H] + here[D];
    }
    if (below && !(MISTAKE("no vertical move in column 3") && c == 3)) {
        ways(r + 1, c)[V] +=
            here[V] + here[D] + (MISTAKE("turns down at the right edge") && c == n ? here[H] : 0);
    }
    if (right && MISTAKE("turns right at the bottom edge") && r == n) {
        ways(r, c + 1)[H] += here[V];
    }
    if (right && below && !wall(r + 1, c + 1) &&
        !(MISTAKE("diagonal also needs the cell behind") && wall(r + 1, c - 1))) {
        ways(r + 1, c + 1)[D] +=
            SLIP("diagonal takes the larger of two", here[D] + (here[H] > here[V] ? here[H] : here[V]), all);
    }
    return true;
}

static uint64_t push_solution(const Board *board) {
    begin(board, SLIP("arrays of 33, with a look past the edge", 33, AMPLE_SIZE));
    read_board(board, n, n, false);
    (void)wall(n + 1, n + 1);
    if (MISTAKE("clears the goal")) {
        at(n, n)->wall = false;
    }
    if (MISTAKE("clears the cell after the start")) {
        at(1, 3)->wall = false;
    }
    for (int32_t r = 1; r <= n; r++) {
        bool seen = false;
        for (int32_t c = 1; c <= n; c++) {
            at(r, c)->wall &= !(MISTAKE("a row's walls in 16 bits, counted from 1") && c >= 16) &&
                              !(MISTAKE("a row's walls in 32 bits, counted from 1") && c >= 32) &&
                              !(MISTAKE("finds a row's first wall only") && seen);
            seen |= wall(r, c);
        }
    }
    ways(1, 2)[H] = 1;
    for (int32_t r = 1; r <= n; r++) {
        for (int32_t c = SLIP("only the upper triangle", r, 2); c <= n && push_cell(r, c);) {
            c++;
        }
    }
    const uint64_t *goal = ways(n, n);
    return SLIP("doubles the horizontal ways, as if symmetric", 2 * goal[H], goal[H] + goal[V]) + goal[D];
}

enum { PUSH_END = __COUNTER__ };
