/* Boards, with the census that answers on them are checked against. */
#pragma once

#include "bench/pipes/search_tree.h"
#include "bench/pipes/generate.h"

typedef struct {
    BoardList list;
    GArray *censuses; /* of Census, one per board */
} Workload;

/* Takes over the list. */
static inline Workload workload_of(BoardList list) {
    const Workload workload = {list, ARRAY_OF(Census)};
    FOR_EACH (const Board, board, list.boards) {
        PUSH(Census, workload.censuses, census_of(board));
    }
    return workload;
}

static inline void workload_clear(Workload *workload) {
    board_list_clear(&workload->list);
    g_clear_pointer(&workload->censuses, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workload, workload_clear)
