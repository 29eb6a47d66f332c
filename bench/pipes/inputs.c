#include "bench/pipes/inputs.h"

typedef struct {
    Board board;
    SearchTree tree;
} BoardWithTree;

static void free_contents(void *untyped) {
    BoardWithTree *contents = untyped;
    g_free((void *)contents->board.walls);
    g_free(contents);
}

Input input_of_board(Text name, const Board *board) {
    BoardWithTree *contents = g_new(BoardWithTree, 1);
    contents->board = (Board){.n = board->n, .walls = g_memdup2(board->walls, board_cells(board))};
    contents->tree = search_tree_of(board);
    return (Input){.name = name,
                   .n = board->n,
                   .cells = (int64_t)board_cells(board),
                   .nodes = contents->tree.nodes,
                   .contents =
                       g_bytes_new_with_free_func(contents, sizeof *contents, free_contents, contents)};
}

const Board *board_of(const Input *input) {
    const BoardWithTree *contents = g_bytes_get_data(input->contents, NULL);
    return &contents->board;
}

const SearchTree *tree_of(const Input *input) {
    const BoardWithTree *contents = g_bytes_get_data(input->contents, NULL);
    return &contents->tree;
}
