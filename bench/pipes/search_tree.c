#include "bench/pipes/search_tree.h"

#include <string.h>

static inline uint64_t saturating_add(uint64_t a, uint64_t b) {
    const uint64_t sum = a + b;
    return sum < a ? UINT64_MAX : sum;
}

/* The open board of this size has under 2^52 nodes. */
enum { NEVER_WRAPS_MAX_N = 32 };

typedef enum { WRAPPING, SATURATING } Overflow;

static inline uint64_t plus(Overflow overflow, uint64_t a, uint64_t b) {
    return overflow == SATURATING ? saturating_add(a, b) : a + b;
}

/* Walls are unpredictable, so this uses a mask in place of a branch. */
static inline uint64_t only_if(bool allowed, uint64_t count) {
    return count & -(uint64_t)allowed;
}

/* Counts the partial paths that end in each cell, by pushing the counts forward along the three moves. Each
 * partial path is one node of the search tree. This is inlined, so that each caller gets a loop for its own
 * kind of addition. */
__attribute__((always_inline)) static inline SearchTree walk(const Board *board, Overflow overflow,
                                                             uint64_t *visits) {
    const int32_t n = board->n;
    /* What the row above pushed down into each column, and diagonally out of it. */
    struct {
        uint64_t down, diagonally;
    } pushed[n];
    memset(pushed, 0, sizeof pushed);
    uint64_t here = 0;
    uint64_t nodes = 0;
    for (int32_t r = 0; r < n; r++) {
        const uint8_t *row = board_row(board, r);
        const uint8_t *below = r + 1 < n ? row + n : row;
        uint64_t horizontal = r == 0 ? 1 : 0; /* The pipe starts in the top row, lying horizontally. */
        uint64_t diagonal = 0;
        for (int32_t c = 1; c < n; c++) {
            /* What is pushed over an edge is never read, so any cell can stand in for one beyond it. */
            const int32_t right = c + 1 < n ? c + 1 : c;
            const uint64_t may_go_right = plus(overflow, horizontal, diagonal);
            const uint64_t may_go_down = plus(overflow, pushed[c].down, diagonal);
            here = plus(overflow, may_go_right, pushed[c].down);
            nodes = plus(overflow, nodes, here);
            if (visits) {
                visits[(ptrdiff_t)r * n + c] = here;
            }
            diagonal = pushed[c].diagonally;
            horizontal = only_if(!row[right], may_go_right);
            pushed[c].down = only_if(!below[c], may_go_down);
            pushed[c].diagonally = only_if(!(row[right] | below[c] | below[right]), here);
        }
    }
    /* The last cell was the goal. */
    return (SearchTree){.wrapped_paths = here, .paths = here, .nodes = nodes};
}

SearchTree search_tree_of(const Board *board) {
    const SearchTree wrapped = walk(board, WRAPPING, NULL);
    if (board->n <= NEVER_WRAPS_MAX_N) {
        return wrapped;
    }
    const SearchTree saturated = walk(board, SATURATING, NULL);
    return (SearchTree){.wrapped_paths = wrapped.paths, .paths = saturated.paths, .nodes = saturated.nodes};
}

void search_tree_visits(const Board *board, uint64_t *visits) {
    memset(visits, 0, board_cells(board) * sizeof *visits);
    walk(board, SATURATING, visits);
}

typedef struct {
    int32_t down;
    int32_t right;
    Direction not_after; /* The pipe cannot turn by 90 degrees. DIRECTIONS stands for none. */
} Move;

static const Move MOVES[DIRECTIONS] = {
    [HORIZONTAL] = {.right = 1, .not_after = VERTICAL},
    [VERTICAL] = {.down = 1, .not_after = HORIZONTAL},
    [DIAGONAL] = {.down = 1, .right = 1, .not_after = DIRECTIONS},
};

static bool can_move(const Board *board, int32_t r, int32_t c, Direction from, Direction to) {
    const Move move = MOVES[to];
    return from != move.not_after && is_free(board, r + move.down, c + move.right) &&
           is_free(board, r + move.down, c) && is_free(board, r, c + move.right);
}

/* `level` holds the number of nodes at one depth, by cell and direction. This moves them all one step on, and
 * returns the width of the new level. Going backwards through the cells keeps a node from moving twice. */
static uint64_t advance_level(const Board *board, uint64_t (*level)[DIRECTIONS]) {
    uint64_t width = 0;
    for (int32_t cell = board->n * board->n - 1; cell >= 0; cell--) {
        for (Direction from = 0; from < DIRECTIONS; from++) {
            const uint64_t nodes = level[cell][from];
            level[cell][from] = 0;
            for (Direction to = 0; nodes > 0 && to < DIRECTIONS; to++) {
                if (can_move(board, cell / board->n, cell % board->n, from, to)) {
                    uint64_t *target = &level[cell + MOVES[to].down * board->n + MOVES[to].right][to];
                    *target = saturating_add(*target, nodes);
                    width = saturating_add(width, nodes);
                }
            }
        }
    }
    return width;
}

uint64_t search_tree_widest_level(const Board *board, uint64_t nodes) {
    if (board->n > EXACT_WIDEST_MAX_N) {
        /* The tree has fewer than 2N levels, so one of them has at least this share of the nodes. */
        return MAX(nodes / (2 * (uint64_t)board->n), 1);
    }
    uint64_t(*level)[DIRECTIONS] = g_malloc0(board_cells(board) * sizeof *level);
    level[1][HORIZONTAL] = 1;
    uint64_t widest = 0;
    for (uint64_t width = 1; width > 0; width = advance_level(board, level)) {
        widest = MAX(widest, width);
    }
    g_free(level);
    return widest;
}

/* `rows` has room for two rows of cells, which the even and the odd rows of the board use in turn. */
static mpz_t *counts_of_cell(mpz_t (*rows)[DIRECTIONS], int32_t n, int32_t r, int32_t c) {
    return rows[(r % 2) * n + c];
}

/* Adds the paths that end in a cell to the cells that they can move to, and clears the cell for reuse. */
static void push_exactly(const Board *board, int32_t r, int32_t c, mpz_t (*rows)[DIRECTIONS]) {
    for (Direction from = 0; from < DIRECTIONS; from++) {
        mpz_ptr paths = counts_of_cell(rows, board->n, r, c)[from];
        for (Direction to = 0; to < DIRECTIONS; to++) {
            if (mpz_sgn(paths) != 0 && can_move(board, r, c, from, to)) {
                mpz_ptr target = counts_of_cell(rows, board->n, r + MOVES[to].down, c + MOVES[to].right)[to];
                mpz_add(target, target, paths);
            }
        }
        mpz_set_ui(paths, 0);
    }
}

void exact_paths(const Board *board, mpz_t paths) {
    const int32_t n = board->n;
    mpz_t(*rows)[DIRECTIONS] = g_malloc(2 * (size_t)n * sizeof *rows);
    for (int32_t i = 0; i < 2 * n; i++) {
        mpz_inits(rows[i][HORIZONTAL], rows[i][VERTICAL], rows[i][DIAGONAL], NULL);
    }
    mpz_set_ui(rows[1][HORIZONTAL], 1);
    for (int32_t cell = 1; cell < n * n - 1; cell++) {
        push_exactly(board, cell / n, cell % n, rows);
    }
    mpz_t *goal = counts_of_cell(rows, n, n - 1, n - 1);
    mpz_add(paths, goal[HORIZONTAL], goal[VERTICAL]);
    mpz_add(paths, paths, goal[DIAGONAL]);
    for (int32_t i = 0; i < 2 * n; i++) {
        mpz_clears(rows[i][HORIZONTAL], rows[i][VERTICAL], rows[i][DIAGONAL], NULL);
    }
    g_free(rows);
}

Text decimal_text(const mpz_t number) {
    g_autofree char *digits = g_malloc(mpz_sizeinbase(number, 10) + 2);
    return text_of(mpz_get_str(digits, 10, number));
}

/* This is Newton's method on x^3 - 3x^2 - x - 1, which reaches the precision of a double within 8 steps. */
double open_limit_factor(void) {
    double x = 3;
    for (int32_t step = 0; step < 8; step++) {
        const double value = ((x - 3) * x - 1) * x - 1;
        const double slope = (3 * x - 6) * x - 1;
        x -= value / slope;
    }
    return x;
}
