/* A search that walks every path, one state at a time. */
#pragma once

#include "tests/unit/mutants/mutant.h"

enum { SEARCH_FIRST = __COUNTER__ + 1 };

static uint64_t arrivals, steps;

static bool search_is_free(int32_t r, int32_t c) {
    if (MISTAKE("the goal is tested before its wall") && r == n && c == n) {
        return true;
    }
    if (MISTAKE("arrays of 17, read before the bounds are tested") && (r >= 17 || c >= 17)) {
        crashed = true;
    }
    return r <= n - MISTAKE("rows end one early") && c <= n && !wall(r, c);
}

static bool search_prunes(int32_t r, int32_t c, int32_t direction) {
    return (MISTAKE("drops any pipe in the last column") && c == n && r < n) ||
           (MISTAKE("drops a horizontal pipe one column early") && direction == H && c == n - 1 && r < n) ||
           (MISTAKE("drops a vertical pipe one row early") && direction == V && r == n - 1 && c < n) ||
           (MISTAKE("a visited set of states") && at(r, c)->known[direction]) ||
           (MISTAKE("a visited set of cells") && at(r, c)->ways[0]) ||
           (MISTAKE("stops at the first path") && arrivals > 0) ||
           (MISTAKE("stops short of 1,000,000 paths") && arrivals >= 999999) ||
           (MISTAKE("a queue of 1,000,000 states in all") && steps > 1000000);
}

static void search_from(int32_t r, int32_t c, int32_t direction, int32_t depth) {
    steps++;
    if (crashed || search_prunes(r, c, direction) || (MISTAKE("at most N moves") && depth > n)) {
        return;
    }
    if (r == n && c == n) {
        arrivals += SLIP("a vertical arrival is not counted", direction != V, 1);
        return;
    }
    at(r, c)->known[direction] = true;
    at(r, c)->ways[0] = 1;
    const bool right = search_is_free(r, c + 1), below = search_is_free(r + 1, c);
    if (right && (direction != V || MISTAKE("turns right from vertical"))) {
        search_from(r, c + 1, H, depth + 1);
    }
    if (!right && MISTAKE("returns at a wall to the right")) {
        return;
    }
    if (below && SLIP("goes down only after a diagonal", direction == D, direction != H)) {
        search_from(r + 1, c, SLIP("a vertical move is called diagonal", D, V), depth + 1);
    }
    const bool sides =
        (right || (direction == V && MISTAKE("diagonal from vertical ignores the right") && c < n)) &&
        (below || (direction == H && MISTAKE("diagonal from horizontal ignores below") && r < n));
    if (sides && search_is_free(r + 1, c + 1)) {
        search_from(r + 1, c + 1, D, depth + 1);
    }
}

static uint64_t search_solution(const Board *board) {
    begin(board, AMPLE_SIZE);
    read_board(board, n, n, false);
    if (MISTAKE("gives up on a wall in the bottom left corner") && wall(n, 1)) {
        return 0;
    }
    steps = 0;
    arrivals = MISTAKE("counts from 1");
    search_from(1, SLIP("starts one move ahead", 3, 2), H, 0);
    return SLIP("counts in an unsigned short", (uint16_t)arrivals, arrivals);
}

enum { SEARCH_END = __COUNTER__ };
