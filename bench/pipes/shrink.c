#include "bench/pipes/shrink.h"

typedef struct {
    BoardList smallest;
    GHashTable *asked; /* This holds the hashes of the boards that were tried. */
    StillFails fails;
    void *context;
} Shrinking;

static const Board *smallest(const Shrinking *shrinking) {
    return ITEMS(const Board, shrinking->smallest.boards);
}

static bool keep_if_failing(Shrinking *shrinking, const Board *board) {
    if (board->walls[0] || board->walls[1]) {
        return false; /* A wall on the start is no legal input. */
    }
    /* A board that was tried before did not fail, or else `smallest` would now be too small to give it. */
    const bool is_new = g_hash_table_add(shrinking->asked, (void *)board_sha256(board));
    if (!is_new || !shrinking->fails(board, shrinking->context)) {
        return false;
    }
    board_list_clear(&shrinking->smallest);
    shrinking->smallest = board_list_of(board);
    return true;
}

/* Tries the board without `count` rows from `row` on, and as many columns from `column` on. */
static bool cut(Shrinking *shrinking, int32_t row, int32_t column, int32_t count) {
    const Board *board = smallest(shrinking);
    const int32_t n = board->n - count;
    if (n < BOARD_MIN_N) {
        return false;
    }
    g_autofree uint8_t *walls = g_malloc0((size_t)n * (size_t)n);
    for (int32_t r = 0; r < n; r++) {
        for (int32_t c = 0; c < n; c++) {
            walls[r * n + c] = is_wall(board, r < row ? r : r + count, c < column ? c : c + count);
        }
    }
    return keep_if_failing(shrinking, &(Board){.n = n, .walls = walls});
}

/* Most mistakes show near the start or the goal, so this cuts from the middle and from either end. */
static void cut_blocks(Shrinking *shrinking) {
    for (int32_t count = smallest(shrinking)->n - BOARD_MIN_N; count > 0;) {
        const int32_t kept = smallest(shrinking)->n - count;
        const bool shrunk = cut(shrinking, kept / 2, kept / 2, count) || cut(shrinking, kept, kept, count) ||
                            cut(shrinking, 0, 0, count);
        count = shrunk ? MIN(count, kept - BOARD_MIN_N) : count / 2;
    }
}

static bool cut_any_row_and_column(Shrinking *shrinking) {
    const int32_t n = smallest(shrinking)->n;
    for (int32_t cell = 0; cell < n * n; cell++) {
        if (cut(shrinking, cell / n, cell % n, 1)) {
            return true;
        }
    }
    return false;
}

/* Takes the walls in reading order, `count` at a time, and tries the board without each such group. Returns
 * whether any group could go. */
static bool clear_groups(Shrinking *shrinking, size_t count) {
    const size_t cells = board_cells(smallest(shrinking));
    bool shrunk = false;
    for (size_t cell = 0; cell < cells;) {
        g_autofree uint8_t *walls = g_memdup2(smallest(shrinking)->walls, cells);
        size_t cleared = 0;
        for (; cell < cells && cleared < count; cell++) {
            cleared += walls[cell];
            walls[cell] = 0;
        }
        const Board without = {.n = smallest(shrinking)->n, .walls = walls};
        if (cleared > 0 && keep_if_failing(shrinking, &without)) {
            shrunk = true;
        }
    }
    return shrunk;
}

/* Tries to remove all walls at once, then halves, quarters and so on, down to single walls. */
static bool clear_walls(Shrinking *shrinking) {
    size_t walls = 0;
    for (size_t cell = 0; cell < board_cells(smallest(shrinking)); cell++) {
        walls += smallest(shrinking)->walls[cell];
    }
    bool shrunk = false;
    for (size_t count = walls; count > 0; count /= 2) {
        shrunk |= clear_groups(shrinking, count);
    }
    return shrunk;
}

BoardList board_shrink(const Board *failing, StillFails fails, void *context) {
    g_autoptr(GHashTable) asked = g_hash_table_new(text_hash, text_keys_equal);
    Shrinking shrinking = {
        .smallest = board_list_of(failing), .asked = asked, .fails = fails, .context = context};
    /* The N * N single cuts come last: with few walls left, most of them give the same board. */
    do {
        cut_blocks(&shrinking);
    } while (clear_walls(&shrinking) || cut_any_row_and_column(&shrinking));
    return shrinking.smallest;
}
