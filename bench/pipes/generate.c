#include "bench/pipes/generate.h"

#include "bench/base/files.h"
#include "bench/base/random.h"

#include <string.h>

/* The first two make a list of boards too long for a branch predictor to learn. The other bounds end the
 * search for a solvable board at densities that have none. All of them decide which boards a seed gives, so
 * none may change. */
enum {
    LIST_CELLS = 1 << 18,
    LIST_MAX_BOARDS = 4096,
    BASE_ATTEMPTS = 4096,
    ATTEMPTS_PER_BOARD = 32,
    BASE_CELL_BUDGET = 1 << 23,
    CELL_BUDGET_IN_BOARDS = 16,
};

static void board_clear(void *board) {
    g_free((void *)((Board *)board)->walls);
}

GArray *boards_new(void) {
    GArray *boards = ARRAY_OF(Board);
    g_array_set_clear_func(boards, board_clear);
    return boards;
}

uint8_t *boards_add(GArray *boards, int32_t n) {
    uint8_t *walls = g_malloc0((size_t)n * (size_t)n);
    PUSH(Board, boards, {.n = n, .walls = walls});
    return walls;
}

void boards_add_copy(GArray *boards, const Board *board) {
    memcpy(boards_add(boards, board->n), board->walls, board_cells(board));
}

/* These bits say how a pipe that has reached a cell may go on. With either, it may also go diagonally. */
enum { GOES_RIGHT = 1, GOES_DOWN = 2 };

/* Turns `moves`, the moves open from each cell of the row above, into those of this row. Walls are
 * unpredictable, so this uses no branches. Returns false if the row cannot be reached. */
static bool advance_row(uint8_t *moves, const uint8_t *walls, const uint8_t *walls_above, int32_t n) {
    uint32_t left = 0;
    uint32_t above_left = 0;
    uint32_t any = 0;
    for (int32_t c = 1; c < n; c++) {
        const uint32_t swept_free = !(walls_above[c] | walls[c - 1]);
        const uint32_t diagonal = (above_left != 0) & swept_free;
        above_left = moves[c];
        left = (left & GOES_RIGHT) | (above_left & GOES_DOWN) | diagonal * (GOES_RIGHT | GOES_DOWN);
        left &= walls[c] - 1U; /* The mask is all ones for a free cell, and zero for a wall. */
        moves[c] = (uint8_t)left;
        any |= left;
    }
    return any != 0;
}

/* The pipe starts on the first two cells, and can slide to the right up to the first wall. */
static void start_top_row(uint8_t *moves, uint8_t *walls, int32_t n) {
    walls[0] = walls[1] = 0;
    moves[1] = GOES_RIGHT;
    for (int32_t c = 2; c < n; c++) {
        moves[c] = walls[c] ? 0 : moves[c - 1];
    }
}

/* Draws a board row by row, and gives up at the first row out of reach. Returns whether it has a path. */
static bool draw_board(uint8_t *walls, int32_t n, int32_t density, Random random, int64_t *cell_budget) {
    uint8_t moves[BOARD_MAX_N];
    moves[n - 1] = 0;
    for (int32_t r = 0; r < n; r++) {
        uint8_t *row = walls + (ptrdiff_t)r * n;
        for (int32_t c = 0; c < n; c++) {
            row[c] = random_below(&random, DENSITY_SCALE) < (uint32_t)density;
        }
        *cell_budget -= n;
        if (r == n - 1) {
            row[n - 1] = 0; /* The goal is always free. */
        }
        if (r == 0) {
            start_top_row(moves, row, n);
        } else if (!advance_row(moves, row, row - n, n)) {
            return false;
        }
    }
    return moves[n - 1] != 0;
}

static void draw_list(BoardList *list, int32_t density, int32_t n, Random round_stream, ListExtent extent) {
    const int64_t cells = (int64_t)n * n;
    const int64_t length = CLAMP(LIST_CELLS / cells, 1, LIST_MAX_BOARDS);
    const int64_t attempts = BASE_ATTEMPTS + ATTEMPTS_PER_BOARD * length;
    const int64_t wanted = extent == FIRST_BOARD ? 1 : length;
    int64_t cell_budget = BASE_CELL_BUDGET + CELL_BUDGET_IN_BOARDS * cells;

    uint8_t *walls = NULL; /* A rejected board leaves its memory to the next attempt. */
    for (int64_t attempt = 0; attempt < attempts && cell_budget > 0 && list->boards->len < wanted;
         attempt++) {
        if (!walls) {
            walls = g_malloc((size_t)cells);
        }
        if (draw_board(walls, n, density, random_branch(round_stream, (uint64_t)attempt), &cell_budget)) {
            PUSH(Board, list->boards, {.n = n, .walls = walls});
            walls = NULL;
        } else {
            list->rejected++;
        }
    }
    g_free(walls);
}

static void place_fixed_walls(uint8_t *walls, FamilyKind kind, int32_t n) {
    const int32_t goal = n * n - 1;
    if (kind == FAMILY_WALLED_GOAL) {
        walls[goal] = 1;
    } else if (kind == FAMILY_SEALED_GOAL) {
        walls[goal - 1] = 1;
        walls[goal - n] = 1;
    } else if (kind == FAMILY_WALLED_START) {
        walls[2] = 1;
    } else if (kind == FAMILY_BARRIER) {
        /* The barrier lies on the anti-diagonal, and leaves a gap in the top two rows. */
        for (int32_t r = 2; r < n; r++) {
            walls[r * n + (n - 1 - r)] = 1;
        }
    }
}

BoardList board_list_generate(Family family, int32_t n, uint64_t seed, int32_t round, ListExtent extent) {
    BoardList list = {.boards = boards_new()};
    if (family.kind == FAMILY_RANDOM) {
        Random stream = random_branch((Random){.state = seed}, (uint64_t)family.density);
        stream = random_branch(random_branch(stream, (uint64_t)n), (uint64_t)round);
        draw_list(&list, family.density, n, stream, extent);
    } else {
        place_fixed_walls(boards_add(list.boards, n), family.kind, n);
    }
    return list;
}

BoardList board_list_of(const Board *board) {
    const BoardList list = {.boards = boards_new()};
    boards_add_copy(list.boards, board);
    return list;
}

void board_list_clear(BoardList *list) {
    g_clear_pointer(&list->boards, g_array_unref);
}

GString *board_text(const Board *board) {
    GString *text = g_string_sized_new(2 * board_cells(board) + 8);
    g_string_printf(text, "%d\n", board->n);
    for (int32_t r = 0; r < board->n; r++) {
        for (int32_t c = 0; c < board->n; c++) {
            g_string_append_c(text, is_wall(board, r, c) ? '1' : '0');
            g_string_append_c(text, c + 1 < board->n ? ' ' : '\n');
        }
    }
    return text;
}

Text board_sha256(const Board *board) {
    g_autoptr(GString) text = board_text(board);
    return text_sha256(text);
}
