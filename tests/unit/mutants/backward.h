/* Recursion from the goal, which remembers the ways into each state. */
#pragma once

#include "tests/unit/mutants/mutant.h"

enum { BACKWARD_FIRST = __COUNTER__ + 1 };

static bool backward_gives_up(void) {
    int32_t in_last_row = 0, in_last_column = 0, in_second_column = 0, on_diagonal = 0;
    for (int32_t i = 1; i <= n; i++) {
        in_last_row += wall(n, i);
        in_last_column += wall(i, n);
        in_second_column += wall(i, 2);
        on_diagonal += wall(i, i);
    }
    return (MISTAKE("gives up if both last lines have a wall") && in_last_row && in_last_column) ||
           (MISTAKE("gives up on a walled second column") && in_second_column == n - 1) ||
           (MISTAKE("gives up on two walls on the main diagonal") && on_diagonal >= 2) ||
           (MISTAKE("gives up on walls above and before the goal") && wall(n - 1, n) && wall(n - 1, n - 1)) ||
           (MISTAKE("gives up on walls left of and before the goal") && wall(n, n - 1) && wall(n - 1, n - 1));
}

static uint64_t backward_into(int32_t r, int32_t c, int32_t direction) {
    if (MISTAKE("the first row always has one way") && r == 1 && c >= 2) {
        return direction == H;
    }
    if (MISTAKE("the first row looks only at its own cell") && r == 1 && c >= 2) {
        return direction == H && !wall(r, c);
    }
    if (r == 1 && c == 2) {
        return SLIP("the start has every direction", 1, direction == H);
    }
    if (r < 1 || c < 2 || (wall(r, c) && !(MISTAKE("the last row's walls are missed") && r == n && c < n))) {
        return 0;
    }
    Cell *cell = at(r, c);
    if (MISTAKE("the key is row * 10 + column")) {
        cell = at((r * 10 + c) / 10, (r * 10 + c) % 10);
    }
    if (MISTAKE("the key is row * 16 + column, for any N")) {
        cell = at((r * 16 + c) / 16, (r * 16 + c) % 16);
    }
    if (MISTAKE("the key joins the digits of row and column") && c >= 10) {
        const int32_t joined = r * 100 + c;
        cell = joined / 10 <= n ? at(joined / 10, joined % 10) : cell;
    }
    if (cell->known[SLIP("one flag for all directions", 0, direction)]) {
        return cell->ways[direction];
    }
    uint64_t sum = 0;
    if (direction == H) {
        sum = backward_into(r, c - 1, H) + backward_into(r, c - 1, D);
    } else if (direction == V) {
        sum = backward_into(r - 1, c, V) + backward_into(r - 1, c, D);
    } else if (SLIP("diagonal compares its sides", wall(r - 1, c) == wall(r, c - 1),
                    !wall(r - 1, c) && !wall(r, c - 1)) &&
               !(MISTAKE("diagonal also needs the cell below") && wall(r + 1, c))) {
        sum =
            backward_into(r - 1, c - 1, H) + backward_into(r - 1, c - 1, V) + backward_into(r - 1, c - 1, D);
    }
    sum = SLIP("entries capped at 1,000,000", sum < 1000000 ? sum : 1000000, sum);
    sum = SLIP("entries in an unsigned int", (uint32_t)sum, sum);
    cell->known[direction] = true;
    cell->ways[direction] = sum;
    return sum;
}

static uint64_t backward_solution(const Board *board) {
    begin(board, AMPLE_SIZE);
    read_board(board, n, n, false);
    if (backward_gives_up()) {
        return 0;
    }
    const uint64_t sum = backward_into(n, n, H) + backward_into(n, n, V) + backward_into(n, n, D);
    if (MISTAKE("prints a double with six digits") && sum >= 1000000) {
        return CRASHED;
    }
    return SLIP("sum in a float", (uint64_t)(float)sum,
                SLIP("sum modulo 1,000,000,009", sum % 1000000009, sum));
}

enum { BACKWARD_END = __COUNTER__ };
