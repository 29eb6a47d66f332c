/* A board as an Input of the problem, together with its search tree. */
#pragma once

#include "bench/pipes/search_tree.h"
#include "bench/problem/problem.h"

/* The input has a copy of the board. */
Input input_of_board(Text name, const Board *board);

/* Each lives as long as the input, which must be from input_of_board. */
const Board *board_of(const Input *input);
const SearchTree *tree_of(const Input *input);
