/* Boards, with the tree that answers on them are checked against. */
#pragma once

#include "bench/pipes/generate.h"
#include "bench/pipes/search_tree.h"

typedef struct {
    BoardList list;
    GArray *trees; /* of SearchTree, one per board */
} Workload;

/* Takes over the list. */
static inline Workload workload_of(BoardList list) {
    const Workload workload = {list, ARRAY_OF(SearchTree)};
    FOR_EACH (const Board, board, list.boards) {
        PUSH(SearchTree, workload.trees, search_tree_of(board));
    }
    return workload;
}

static inline void workload_clear(Workload *workload) {
    board_list_clear(&workload->list);
    g_clear_pointer(&workload->trees, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workload, workload_clear)
