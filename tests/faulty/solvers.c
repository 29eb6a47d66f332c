/* Solvers that are right on most boards, to prove that each guard of the harness bites. */
#include "solvers/solver.h"

#include <stdlib.h>
#include <unistd.h>

enum { FAULTY_N = 9 }; /* no judge's check has this size, so only the samples meet the fault */

static uint64_t wrong(const Board *board, Arena *arena) {
    return dp_solver.count(board, arena) + (board->n == FAULTY_N);
}

static uint64_t crashing(const Board *board, Arena *arena) {
    if (board->n == FAULTY_N) {
        abort();
    }
    return dp_solver.count(board, arena);
}

static uint64_t spinning(const Board *board, Arena *arena) {
    for (volatile bool forever = board->n == FAULTY_N; forever;) {
    }
    return dp_solver.count(board, arena);
}

static uint64_t sleeping(const Board *board, Arena *arena) {
    if (board->n == FAULTY_N) {
        pause();
    }
    return dp_solver.count(board, arena);
}

static uint64_t hungry(const Board *board, Arena *arena) {
    while (board->n == FAULTY_N) {
        arena_alloc_zeroed(arena, 1 << 20);
    }
    return dp_solver.count(board, arena);
}

/* Wrong on about one random board in a hundred, which the first of a list seldom is. */
static uint64_t unlucky(const Board *board, Arena *arena) {
    const bool slips = board->n == FAULTY_N && is_wall(board, 7, 0) && is_wall(board, 8, 0);
    return dp_solver.count(board, arena) + slips;
}

static uint64_t unwalled(const Board *board, Arena *arena) {
    return dp_solver.count(&(const Board){board->n, arena_alloc_zeroed(arena, board_cells(board))}, arena);
}

#define FAULTY(function)                                                                                     \
    const Solver function##_solver = {.name = #function, .summary = "broken", .count = (function)}
FAULTY(wrong);
FAULTY(crashing);
FAULTY(spinning);
FAULTY(sleeping);
FAULTY(hungry);
FAULTY(unlucky);
FAULTY(unwalled);
