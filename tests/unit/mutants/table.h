/* A table in which each entry pulls from its neighbours, after a loop of its own for the first row. */
#pragma once

#include "tests/unit/mutants/mutant.h"

enum { TABLE_FIRST = __COUNTER__ + 1 };

static bool table_gives_up(void) {
    return (MISTAKE("gives up on a wall above the goal") && wall(n - 1, n)) ||
           (MISTAKE("gives up on a wall left of the goal") && wall(n, n - 1)) ||
           (MISTAKE("gives up on a wall diagonally before the goal") && wall(n - 1, n - 1)) ||
           (MISTAKE("gives up on a wall below the pipe's front") && wall(2, 2)) ||
           (MISTAKE("gives up on a wall below the pipe's tail") && wall(2, 1)) ||
           (MISTAKE("gives up on a wall in the top right corner") && wall(1, n));
}

static uint64_t table_stored(uint64_t count) {
    count = SLIP("int entries", (uint64_t)(int32_t)count, count);
    count = SLIP("short entries", (uint64_t)(int16_t)count, count);
    count = SLIP("float entries", (uint64_t)(float)count, count);
    return SLIP("entries modulo 1,000,000,007", count % 1000000007, count);
}

static void table_fill(int32_t r, int32_t c) {
    uint64_t *here = ways(r, c);
    const uint64_t *left = ways(r, c - 1), *above = ways(r - 1, c), *behind = ways(r - 1, c - 1);
    if (!wall(r, c) || MISTAKE("horizontal ignores walls")) {
        here[H] = table_stored(left[H] + left[SLIP("horizontal follows vertical", V, D)]);
    }
    if (!wall(r, c) || MISTAKE("vertical ignores walls")) {
        here[V] = table_stored(above[V] + above[D] + SLIP("vertical follows anything", above[H], 0));
    }
    const bool sides = SLIP("diagonal needs only one free side", !wall(r - 1, c) || !wall(r, c - 1),
                            (!wall(r - 1, c) || MISTAKE("diagonal ignores the cell above")) &&
                                (!wall(r, c - 1) || MISTAKE("diagonal ignores the cell to the left")));
    if (sides && (!wall(r, c) || MISTAKE("diagonal ignores its own cell"))) {
        here[D] = table_stored(behind[H] + behind[V] + SLIP("no diagonal after a diagonal", 0, behind[D]));
    }
}

static uint64_t table_solution(const Board *board) {
    begin(board, SLIP("arrays of 16", 16, SLIP("arrays of 17", 17, SLIP("arrays of 32", 32, AMPLE_SIZE))));
    read_board(board, n - MISTAKE("last row unread"), n - MISTAKE("last column unread"),
               MISTAKE("rows and columns swapped"));
    if (table_gives_up()) {
        return 0;
    }
    ways(1, 2)[H] = 1;
    for (int32_t c = 3; c <= n; c++) {
        if (wall(1, c) && !MISTAKE("first row ignores walls")) {
            if (MISTAKE("first row goes on after a wall")) {
                continue;
            }
            break;
        }
        ways(1, c)[H] = 1;
    }
    for (int32_t r = 2; r <= n; r++) {
        for (int32_t c = SLIP("columns from 4", 4, 3); c <= n; c++) {
            if (wall(r, c) && MISTAKE("break for continue at a wall")) {
                break;
            }
            table_fill(r, c);
        }
    }
    const uint64_t *goal = ways(n, n);
    const uint64_t sum = goal[H] + goal[V] + SLIP("sum lacks the diagonal", 0, goal[D]);
    return SLIP("sum modulo 1,000,000", sum % 1000000, SLIP("sum in an int", (uint64_t)(int32_t)sum, sum));
}

enum { TABLE_END = __COUNTER__ };
