/* Recursion from the start, which remembers the ways from each state to the goal. */
#pragma once

#include "tests/unit/mutants/mutant.h"

enum { MEMO_FIRST = __COUNTER__ + 1 };

static bool memo_is_free(int32_t r, int32_t c) {
    return r <= n && c <= n && !SLIP("looks at the mirrored cell", wall(c, r), wall(r, c));
}

static uint64_t memo_from(int32_t r, int32_t c, int32_t direction) {
    if (r == n && c == n) {
        return SLIP("must arrive diagonally", direction == D, 1);
    }
    if (MISTAKE("the last row or column is the goal") && (r == n || c == n)) {
        return 1;
    }
    if (MISTAKE("a horizontal pipe in the last row always arrives") && r == n && direction != V) {
        return 1;
    }
    if (MISTAKE("a vertical pipe in the last column always arrives") && c == n && direction != H) {
        return 1;
    }
    Cell *cell = SLIP("the key mirrors row and column", at(r < c ? r : c, r < c ? c : r), at(r, c));
    const int32_t key = SLIP("the key lacks the direction", 0, direction);
    if (cell->known[key] || crashed) {
        return SLIP("a known state counts as one", 1, cell->ways[key]);
    }
    uint64_t sum = 0;
    if (direction != V && memo_is_free(r, c + 1)) {
        sum += memo_from(r, c + 1, SLIP("a horizontal move keeps the direction", direction, H));
    }
    if (direction != H && memo_is_free(r + 1, c)) {
        sum = memo_from(r + 1, c, V) + SLIP("= for +=", 0, sum);
    }
    if (memo_is_free(r + 1, c + 1) && (memo_is_free(r, c + 1) || MISTAKE("diagonal ignores the right")) &&
        (memo_is_free(r + 1, c) || MISTAKE("diagonal ignores the cell below"))) {
        sum += memo_from(r + 1, c + 1, D);
    }
    cell->known[key] = true;
    cell->ways[key] =
        SLIP("remembers in an int", (uint64_t)(int32_t)sum, SLIP("remembers in a byte", (uint8_t)sum, sum));
    return SLIP("returns an unsigned int", (uint32_t)sum, SLIP("modulo 10,007", sum % 10007, sum));
}

static uint64_t memo_solution(const Board *board) {
    begin(board, SLIP("arrays of N", board->n, AMPLE_SIZE));
    read_board(board, n, n, false);
    if (MISTAKE("N=3 always has one path") && n == 3) {
        return 1;
    }
    if (MISTAKE("gives up on a wall where the first diagonal ends") && wall(2, 3)) {
        return 0;
    }
    const uint64_t count = memo_from(1, SLIP("starts at the tail", 1, 2), SLIP("starts vertically", V, H));
    return SLIP("prints -1 for no path", count ? count : CRASHED, count);
}

enum { MEMO_END = __COUNTER__ };
