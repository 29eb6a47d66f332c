/* The boards of one round. A seed gives the same boards on every machine and in every release.
 * Each attempt has its own SplitMix64 stream, which the seed, the density, N, the round and the attempt's
 * number choose. The stream gives one number for each cell, row by row. */
#pragma once

#include "bench/pipes/family.h"
#include "solvers/board.h"

typedef struct {
    GArray *boards;   /* Of Board. It is empty if no attempt had a path. */
    int64_t rejected; /* So many boards were drawn and dropped because they had no path. */
} BoardList;

typedef enum { FIRST_BOARD, WHOLE_LIST } ListExtent;

BoardList board_list_generate(Family family, int32_t n, uint64_t seed, int32_t round, ListExtent extent);
BoardList board_list_of(const Board *board);
void board_list_clear(BoardList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BoardList, board_list_clear)

/* An array of Board that owns their cells. */
GArray *boards_new(void);
/* Adds a board without walls, and returns its cells. */
uint8_t *boards_add(GArray *boards, int32_t n);

void boards_add_copy(GArray *boards, const Board *board);

/* The board as a judge would give it. */
GString *board_text(const Board *board);
/* The SHA-256 of that text. */
Text board_sha256(const Board *board);
