/* Solutions as students write them, with plausible mistakes built in. One mistake is switched on at a time.
 * Rows and columns count from 1, and an index outside the declared arrays is a crash, as in Java. */
#pragma once

#include "solvers/board.h"

#include <string.h>

enum { NO_MISTAKE = -1, AMPLE_SIZE = 40 };
#define CRASHED UINT64_MAX

static int32_t chosen_mistake = NO_MISTAKE;
static const char *chosen_name; /* It is known once the solution has reached the mistake. */

static inline bool is_chosen(int32_t mistake, const char *name) {
    if (mistake == chosen_mistake) {
        chosen_name = name;
    }
    return mistake == chosen_mistake;
}

/* Each use gets the next number, so a file's mistakes lie between two values of __COUNTER__. */
#define MISTAKE(name) is_chosen(__COUNTER__, name)
#define SLIP(name, wrong, right) (MISTAKE(name) ? (wrong) : (right))

enum { H = HORIZONTAL, V = VERTICAL, D = DIAGONAL };

typedef struct {
    bool wall;
    bool known[DIRECTIONS];
    uint64_t ways[DIRECTIONS];
} Cell;

static int32_t n, declared_size;
static bool crashed;
static Cell cells[AMPLE_SIZE][AMPLE_SIZE];

static inline Cell *at(int32_t r, int32_t c) {
    crashed |= r < 0 || c < 0 || r >= declared_size || c >= declared_size;
    return crashed ? &cells[0][0] : &cells[r][c];
}

static inline bool wall(int32_t r, int32_t c) {
    return at(r, c)->wall;
}

static inline uint64_t *ways(int32_t r, int32_t c) {
    return at(r, c)->ways;
}

static inline void begin(const Board *board, int32_t size) {
    n = board->n;
    declared_size = size;
    crashed = false;
    memset(cells, 0, (size_t)(n + 3) * sizeof cells[0]);
}

static inline void read_board(const Board *board, int32_t rows, int32_t columns, bool transposed) {
    for (int32_t r = 1; r <= rows; r++) {
        for (int32_t c = 1; c <= columns; c++) {
            (transposed ? at(c, r) : at(r, c))->wall = is_wall(board, r - 1, c - 1);
        }
    }
}
