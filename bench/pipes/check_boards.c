#include "bench/pipes/check_boards.h"

#include "bench/pipes/generate.h"

#include <string.h>

/* A board is given by a picture, or by a rule for its walls. With neither, its name is that of a family. */
typedef struct {
    const char *name;
    int32_t n;
    bool adversarial;
    const char *picture; /* The rows, with # for a wall and a space between them. */
    bool (*has_wall)(int32_t n, int32_t row, int32_t column); /* Rows and columns count from 0. */
} Design;

/* Nearly every cell is a wall, but for a band along the diagonal. */
static bool corridor(int32_t n G_GNUC_UNUSED, int32_t row, int32_t column) {
    return column < row - 1 || column > row + 2;
}

/* The pipe can move once and is then stuck, so a test of the cell in front of it does not show that. */
static bool sealed_start(int32_t n G_GNUC_UNUSED, int32_t row, int32_t column) {
    return (row == 0 && column == 3) || (row == 1 && column == 2);
}

/* Walls on the diagonal keep the start above it and the goal below it. A search from either end has half of
 * the board to get lost in, and nothing near either end gives that away. */
static bool split(int32_t n, int32_t row, int32_t column) {
    const bool on_diagonal = row == column && row > 0 && row < n - 1;
    const bool above_goal = row == n - 2 && column == n - 1;
    return on_diagonal || above_goal;
}

/* Each board costs a process of every submission. tests/unit/test_check_boards.c shows what the set catches.
 */
static const Design DESIGNS[] = {
    /* The smallest boards, where the start, the goal and the edges meet. */
    {.name = "open", .n = 3},
    {.name = "walled-goal", .n = 3},
    {.name = "below-front", .n = 3, .picture = "... .#. ..."},
    {.name = "unused-cells", .n = 3, .picture = "... #.. ##."},
    {.name = "open", .n = 4},
    {.name = "sealed-goal", .n = 4},
    /* Narrow lanes, along the diagonal or the edges; a right angle is no path. */
    {.name = "diagonal-lane", .n = 5, .picture = "...## #...# ##... ###.. ###.."},
    {.name = "top-then-right", .n = 5, .picture = "..... ###.. ####. ####. ####."},
    {.name = "left-then-bottom", .n = 5, .picture = "...## #..## ##.## ##..# ##..."},
    {.name = "right-angle", .n = 5, .picture = "..... ####. ####. ####. ####."},
    {.name = "right-angle-below", .n = 5, .picture = "...## #..## ##.## ##.## ##..."},
    {.name = "sample-3", .n = 5, .picture = "..#.. ..... ..... ..... ....."},
    /* One wall near the start. */
    {.name = "sample-4", .n = 6, .picture = "...... .#.... ...... ...... ...... ......"},
    {.name = "wall-r1c4", .n = 6, .picture = "...#.. ...... ...... ...... ...... ......"},
    {.name = "wall-r2c3", .n = 6, .picture = "...... ..#... ...... ...... ...... ......"},
    {.name = "wall-r2c4", .n = 6, .picture = "...... ...#.. ...... ...... ...... ......"},
    {.name = "wall-r3c3", .n = 6, .picture = "...... ...... ..#... ...... ...... ......"},
    /* Walls near the goal. */
    {.name = "goal-from-left", .n = 6, .picture = "...### #..### ##.### ##.### ##..## ##...."},
    {.name = "above-goal", .n = 6, .picture = "...... ...... ...... ...... .....# ......"},
    {.name = "left-of-goal", .n = 6, .picture = "...... ...... ...... ...... ...... ....#."},
    {.name = "before-goal", .n = 6, .picture = "...... ...... ...... ...... ....#. ......"},
    {.name = "wall-r4c6", .n = 6, .picture = "...... ...... ...... .....# ...... ......"},
    {.name = "wall-r6c4", .n = 6, .picture = "...... ...... ...... ...... ...... ...#.."},
    {.name = "wall-r4c5", .n = 6, .picture = "...... ...... ...... ....#. ...... ......"},
    {.name = "wall-r5c4", .n = 6, .picture = "...... ...... ...... ...... ...#.. ......"},
    {.name = "wall-r4c4", .n = 6, .picture = "...... ...... ...... ...#.. ...... ......"},
    /* One wall on an edge of what the pipe can reach. */
    {.name = "top-edge", .n = 7, .picture = "....#.. ....... ....... ....... ....... ....... ......."},
    {.name = "top-right-corner",
     .n = 7,
     .picture = "......# ....... ....... ....... ....... ....... ......."},
    {.name = "right-edge", .n = 7, .picture = "....... ......# ....... ....... ....... ....... ......."},
    {.name = "left-edge", .n = 7, .picture = "....... ....... ....... ....... ..#.... ....... ......."},
    {.name = "bottom-edge", .n = 7, .picture = "....... ....... ....... ....... ....... ....... ..#...."},
    /* Walls that the pipe never meets: the count is that of the open board. */
    {.name = "unused-cells", .n = 7, .picture = "....... #...... ##..... ##..... ##..... ##..... ##....."},
    /* Whole edges, and lines of walls with and without a way through. */
    {.name = "top-walled", .n = 7, .picture = "...#### ....... ....... ....... ....... ....... ......."},
    {.name = "right-walled", .n = 7, .picture = "......# ......# ......# ......# ......# ......# ......."},
    {.name = "bottom-walled", .n = 7, .picture = "....... ....... ....... ....... ....... ....... ######."},
    {.name = "gap-in-row", .n = 7, .picture = "....... ....... ....... ####.## ....... ....... ......."},
    {.name = "gap-in-column", .n = 7, .picture = "....#.. ....#.. ....#.. ....... ....#.. ....#.. ....#.."},
    {.name = "diagonal-fence", .n = 7, .picture = "....... ......# .....#. ....#.. ...#... ..#.... .#....."},
    /* Walls that act together, and counts past 8 and 16 bits. */
    {.name = "random:0.2", .n = 7},
    {.name = "random:0.1", .n = 8},
    {.name = "random:0.05", .n = 10},
    {.name = "random:0.1", .n = 12},
    {.name = "open", .n = 14},
    {.name = "random:0.1", .n = 15},
    /* 17070's largest N: the longest path, the most walls, the largest count, and the largest search trees
     * from the start and from the goal. */
    {.name = "barrier", .n = 16},
    {.name = "random:0.1", .n = 16},
    {.name = "corridor", .n = 16, .has_wall = corridor},
    {.name = "million-paths",
     .n = 16,
     .adversarial = true,
     .picture = "............#... "
                "................ "
                "................ "
                "............#... "
                "........#....... "
                "...#..........#. "
                "................ "
                "................ "
                ".......##....... "
                "...............# "
                "................ "
                "................ "
                "................ "
                "..#............. "
                "................ "
                "....#..........."},
    {.name = "walled-goal", .n = 16, .adversarial = true},
    {.name = "sealed-goal", .n = 16, .adversarial = true},
    {.name = "walled-start", .n = 16, .adversarial = true},
    {.name = "sealed-start", .n = 16, .adversarial = true, .has_wall = sealed_start},
    /* 17069 alone: arrays sized for 17070, counts on either side of 2^31, and the largest N and count. */
    {.name = "barrier", .n = 17},
    {.name = "open", .n = 21},
    {.name = "open", .n = 22},
    {.name = "open", .n = 32},
    {.name = "random:0.1", .n = 32},
    {.name = "corridor", .n = 32, .has_wall = corridor},
    {.name = "walled-goal", .n = 32, .adversarial = true},
    {.name = "sealed-goal", .n = 32, .adversarial = true},
    {.name = "walled-start", .n = 32, .adversarial = true},
    {.name = "sealed-start", .n = 32, .adversarial = true, .has_wall = sealed_start},
    {.name = "split", .n = 32, .adversarial = true, .has_wall = split},
};

static uint8_t *walls_of(const Design *design) {
    const int32_t n = design->n;
    const size_t cells = (size_t)n * (size_t)n;
    Family family = {0};
    if (family_parse(design->name, &family, NULL)) {
        g_auto(BoardList) list = board_list_generate(family, n, 1, 1, FIRST_BOARD);
        return g_memdup2(ITEMS(Board, list.boards)->walls, cells);
    }
    g_assert(design->has_wall || (design->picture && strlen(design->picture) == cells + (size_t)n - 1));
    uint8_t *walls = g_malloc(cells);
    for (int32_t row = 0; row < n; row++) {
        for (int32_t column = 0; column < n; column++) {
            walls[row * n + column] = design->has_wall ? design->has_wall(n, row, column)
                                                       : design->picture[row * (n + 1) + column] == '#';
        }
    }
    return walls;
}

static void check_board_clear(void *check_board) {
    g_free((void *)((CheckBoard *)check_board)->board.walls);
}

GArray *check_boards_new(void) {
    GArray *boards = ARRAY_OF(CheckBoard);
    g_array_set_clear_func(boards, check_board_clear);
    FOR_EACH_OF (const Design, design, DESIGNS, G_N_ELEMENTS(DESIGNS)) {
        PUSH(CheckBoard, boards,
             {.name = text_of(design->name),
              .board = {.n = design->n, .walls = walls_of(design)},
              .adversarial = design->adversarial});
    }
    return boards;
}
