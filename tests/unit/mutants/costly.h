/* Memos whose answers are right, and whose mistake is their cost. Rows and columns count from 1. */
#pragma once

#include "tests/unit/mutants/mutant.h"

typedef struct {
    bool backward;        /* It goes from the goal to the start. */
    bool zero_is_unknown; /* It takes a stored 0 for "not computed yet". */
    bool never_stores;
    /* It first looks at so many states in a row from the other end, and answers 0 if they are a dead end. */
    int32_t looks_ahead;
} CostlySolution;

#define BACKWARD_ZERO_MEMO ((CostlySolution){.backward = true, .zero_is_unknown = true})

/* A memo that works takes some 10,000 steps on the largest board. */
enum { TOO_MANY_STEPS = 2000000 };
static int64_t costly_steps;

typedef struct {
    int32_t r, c, direction;
} PipeState;

/* Whether a pipe can lie there, with every cell that its last move swept being free. */
static bool pipe_fits(PipeState state) {
    const bool inside = state.r >= 1 && state.c >= 2 && state.r <= n && state.c <= n;
    return inside && !wall(state.r, state.c) &&
           (state.direction != D || (!wall(state.r - 1, state.c) && !wall(state.r, state.c - 1)));
}

/* The state with that direction that comes after `from`, or before it. False if there is none. */
static bool step_from(PipeState from, int32_t direction, bool backward, PipeState *to) {
    const int32_t move = backward ? from.direction : direction;
    const int32_t sign = backward ? -1 : 1;
    *to = (PipeState){
        .r = from.r + sign * (move != H), .c = from.c + sign * (move != V), .direction = direction};
    const bool right_angle = from.direction != D && direction != D && from.direction != direction;
    return !right_angle && pipe_fits(*to);
}

static bool is_last_state(PipeState state, bool backward) {
    return backward ? state.r == 1 && state.c == 2 && state.direction == H : state.r == n && state.c == n;
}

static bool goes_on(PipeState state, bool backward, int32_t states) {
    bool found = states == 1 || is_last_state(state, backward);
    PipeState next;
    for (int32_t direction = 0; direction < DIRECTIONS && !found; direction++) {
        found = step_from(state, direction, backward, &next) && goes_on(next, backward, states - 1);
    }
    return found;
}

static uint64_t costly_from(CostlySolution solution, PipeState state) {
    if (++costly_steps > TOO_MANY_STEPS || is_last_state(state, solution.backward)) {
        return 1;
    }
    Cell *cell = at(state.r, state.c);
    if (solution.zero_is_unknown ? cell->ways[state.direction] != 0 : cell->known[state.direction]) {
        return cell->ways[state.direction];
    }
    uint64_t sum = 0;
    PipeState next;
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        if (step_from(state, direction, solution.backward, &next)) {
            sum += costly_from(solution, next);
        }
    }
    cell->known[state.direction] = !solution.never_stores;
    cell->ways[state.direction] = sum;
    return sum;
}

/* The state with that direction in which a search begins. False if there is none. */
static bool first_state(int32_t direction, bool backward, PipeState *state) {
    *state = (PipeState){.r = backward ? n : 1, .c = backward ? n : 2, .direction = direction};
    return (backward || direction == H) && pipe_fits(*state);
}

static uint64_t costly_count(CostlySolution solution, const Board *board) {
    begin(board, AMPLE_SIZE);
    read_board(board, n, n, false);
    costly_steps = 0;
    PipeState state;
    bool worth_searching = solution.looks_ahead == 0;
    for (int32_t direction = 0; direction < DIRECTIONS && !worth_searching; direction++) {
        worth_searching = first_state(direction, !solution.backward, &state) &&
                          goes_on(state, !solution.backward, solution.looks_ahead);
    }
    uint64_t sum = 0;
    for (int32_t direction = 0; direction < DIRECTIONS && worth_searching; direction++) {
        if (first_state(direction, solution.backward, &state)) {
            sum += costly_from(solution, state);
        }
    }
    return sum;
}

static bool is_slow_for(CostlySolution solution, const Board *board) {
    costly_count(solution, board);
    return costly_steps > TOO_MANY_STEPS;
}
