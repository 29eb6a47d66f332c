/* A board of Baekjoon problem 17070, and the moves of the pipe on it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BOARD_MIN_N = 3, BOARD_MAX_N = 8192 };

/* Rows and columns count from 0: the pipe's front end starts on (0, 1) and the goal is (n-1, n-1). */
typedef struct {
    int32_t n;
    const uint8_t *walls; /* n * n cells, row by row: 0 is free, 1 is a wall */
} Board;

typedef enum { HORIZONTAL, VERTICAL, DIAGONAL, DIRECTIONS } Direction;

static inline size_t board_cells(const Board *board) {
    return (size_t)board->n * (size_t)board->n;
}

static inline const uint8_t *board_row(const Board *board, int32_t row) {
    return board->walls + (ptrdiff_t)row * board->n;
}

static inline bool is_wall(const Board *board, int32_t row, int32_t column) {
    return board_row(board, row)[column] != 0;
}

/* False past the bottom and right edges, the only ones that a move can cross. */
static inline bool is_free(const Board *board, int32_t row, int32_t column) {
    return row < board->n && column < board->n && !is_wall(board, row, column);
}
