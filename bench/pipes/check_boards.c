#include "bench/pipes/check_boards.h"

#include "bench/pipes/generate.h"

#include <string.h>

typedef struct {
    const char *name;
    int32_t n;
    bool adversarial;
    const char *picture; /* the rows, with # for a wall and a space between them; null for a family */
} Design;

/* Each board costs a process of every submission. tests/unit/test_check_boards.c shows what the set catches.
 */
static const Design DESIGNS[] = {
    /* The smallest boards, where the start, the goal and the edges meet. */
    {"open", 3, false, NULL},
    {"walled-goal", 3, false, NULL},
    {"below-front", 3, false, "... .#. ..."},
    {"unused-cells", 3, false, "... #.. ##."},
    {"open", 4, false, NULL},
    {"sealed-goal", 4, false, NULL},
    /* Narrow lanes, along the diagonal or the edges; a right angle is no path. */
    {"diagonal-lane", 5, false, "...## #...# ##... ###.. ###.."},
    {"top-then-right", 5, false, "..... ###.. ####. ####. ####."},
    {"left-then-bottom", 5, false, "...## #..## ##.## ##..# ##..."},
    {"right-angle", 5, false, "..... ####. ####. ####. ####."},
    {"right-angle-below", 5, false, "...## #..## ##.## ##.## ##..."},
    {"sample-3", 5, false, "..#.. ..... ..... ..... ....."},
    /* One wall near the start. */
    {"sample-4", 6, false, "...... .#.... ...... ...... ...... ......"},
    {"wall-r1c4", 6, false, "...#.. ...... ...... ...... ...... ......"},
    {"wall-r2c3", 6, false, "...... ..#... ...... ...... ...... ......"},
    {"wall-r2c4", 6, false, "...... ...#.. ...... ...... ...... ......"},
    {"wall-r3c3", 6, false, "...... ...... ..#... ...... ...... ......"},
    /* Walls near the goal. */
    {"goal-from-left", 6, false, "...### #..### ##.### ##.### ##..## ##...."},
    {"above-goal", 6, false, "...... ...... ...... ...... .....# ......"},
    {"left-of-goal", 6, false, "...... ...... ...... ...... ...... ....#."},
    {"before-goal", 6, false, "...... ...... ...... ...... ....#. ......"},
    {"wall-r4c6", 6, false, "...... ...... ...... .....# ...... ......"},
    {"wall-r6c4", 6, false, "...... ...... ...... ...... ...... ...#.."},
    {"wall-r4c5", 6, false, "...... ...... ...... ....#. ...... ......"},
    {"wall-r5c4", 6, false, "...... ...... ...... ...... ...#.. ......"},
    {"wall-r4c4", 6, false, "...... ...... ...... ...#.. ...... ......"},
    /* One wall on an edge of what the pipe can reach. */
    {"top-edge", 7, false, "....#.. ....... ....... ....... ....... ....... ......."},
    {"top-right-corner", 7, false, "......# ....... ....... ....... ....... ....... ......."},
    {"right-edge", 7, false, "....... ......# ....... ....... ....... ....... ......."},
    {"left-edge", 7, false, "....... ....... ....... ....... ..#.... ....... ......."},
    {"bottom-edge", 7, false, "....... ....... ....... ....... ....... ....... ..#...."},
    /* Walls that the pipe never meets: the count is that of the open board. */
    {"unused-cells", 7, false, "....... #...... ##..... ##..... ##..... ##..... ##....."},
    /* Whole edges, and lines of walls with and without a way through. */
    {"top-walled", 7, false, "...#### ....... ....... ....... ....... ....... ......."},
    {"right-walled", 7, false, "......# ......# ......# ......# ......# ......# ......."},
    {"bottom-walled", 7, false, "....... ....... ....... ....... ....... ....... ######."},
    {"gap-in-row", 7, false, "....... ....... ....... ####.## ....... ....... ......."},
    {"gap-in-column", 7, false, "....#.. ....#.. ....#.. ....... ....#.. ....#.. ....#.."},
    {"diagonal-fence", 7, false, "....... ......# .....#. ....#.. ...#... ..#.... .#....."},
    /* Walls that act together, and counts past 8 and 16 bits. */
    {"random:0.2", 7, false, NULL},
    {"random:0.1", 8, false, NULL},
    {"random:0.05", 10, false, NULL},
    {"random:0.1", 12, false, NULL},
    {"open", 14, false, NULL},
    {"random:0.1", 15, false, NULL},
    /* 17070's largest N: the longest path, the largest count, and the largest search trees. */
    {"barrier", 16, false, NULL},
    {"random:0.1", 16, false, NULL},
    {"million-paths", 16, true,
     "............#... "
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
    {"walled-goal", 16, true, NULL},
    {"sealed-goal", 16, true, NULL},
    /* 17069 alone: arrays sized for 17070, counts on either side of 2^31, and the largest N and count. */
    {"barrier", 17, false, NULL},
    {"open", 21, false, NULL},
    {"open", 22, false, NULL},
    {"open", 32, false, NULL},
    {"random:0.1", 32, false, NULL},
    {"walled-goal", 32, true, NULL},
    {"sealed-goal", 32, true, NULL},
};

static uint8_t *walls_of(const Design *design) {
    const size_t n = (size_t)design->n;
    Family family = {0};
    if (!design->picture && family_parse(design->name, &family, NULL)) {
        g_auto(BoardList) list = board_list_generate(family, design->n, 1, 1, FIRST_BOARD);
        return g_memdup2(ITEMS(Board, list.boards)->walls, n * n);
    }
    g_assert(design->picture && strlen(design->picture) == n * (n + 1) - 1);
    uint8_t *walls = g_malloc(n * n);
    for (size_t cell = 0; cell < n * n; cell++) {
        walls[cell] = design->picture[cell + cell / n] == '#';
    }
    return walls;
}

static void trial_clear(void *trial) {
    g_free((void *)((CheckBoard *)trial)->board.walls);
}

GArray *check_boards_new(void) {
    GArray *trials = ARRAY_OF(CheckBoard);
    g_array_set_clear_func(trials, trial_clear);
    FOR_EACH_OF (const Design, design, DESIGNS, G_N_ELEMENTS(DESIGNS)) {
        PUSH(CheckBoard, trials, {text_of(design->name), {design->n, walls_of(design)}, design->adversarial});
    }
    return trials;
}
