/* Exact facts about a board's search tree, without searching it. This is also the count that answers are
 * checked against: it pushes paths forward along the moves, and shares no code with any solver. */
#pragma once

#include "bench/base/text.h"
#include "solvers/board.h"

#include <gmp.h>

typedef struct {
    uint64_t wrapped_paths; /* This is the number of paths modulo 2^64. */
    uint64_t paths;         /* This and `nodes` stop at UINT64_MAX. */
    uint64_t nodes;         /* The start counts as a node too. */
} SearchTree;

SearchTree search_tree_of(const Board *board);

/* Fills n * n counts with how often a search visits each cell. */
void search_tree_visits(const Board *board, uint64_t *visits);

enum { EXACT_WIDEST_MAX_N = 64 };

/* The most nodes at one depth, which a breadth-first search must hold in its queue at once. Finding it takes
 * O(N^3) steps, so beyond EXACT_WIDEST_MAX_N the result is only a lower bound. */
uint64_t search_tree_widest_level(const Board *board, uint64_t nodes);

/* The number of paths in full. */
void exact_paths(const Board *board, mpz_t paths);
Text decimal_text(const mpz_t number);

/* The factor that paths and nodes on open boards tend to: the real root of x^3 = 3x^2 + x + 1. */
double open_limit_factor(void);
