#include "bench/measure/spread.h"
#include "bench/pipes/generate.h"
#include "bench/pipes/search_tree.h"
#include "tests/unit/support.h"

typedef struct {
    uint64_t paths, nodes, level_nodes[64], visits[144];
} Search;

static void search(const Board *board, int32_t r, int32_t c, Direction direction, int32_t depth,
                   Search *found) {
    found->nodes++;
    found->level_nodes[depth]++;
    found->visits[r * board->n + c]++;
    found->paths += r == board->n - 1 && c == board->n - 1;
    if (direction != VERTICAL && is_free(board, r, c + 1)) {
        search(board, r, c + 1, HORIZONTAL, depth + 1, found);
    }
    if (direction != HORIZONTAL && is_free(board, r + 1, c)) {
        search(board, r + 1, c, VERTICAL, depth + 1, found);
    }
    if (is_free(board, r, c + 1) && is_free(board, r + 1, c) && is_free(board, r + 1, c + 1)) {
        search(board, r + 1, c + 1, DIAGONAL, depth + 1, found);
    }
}

TEST(the_census_matches_a_real_search) {
    for (int32_t round = 1; round <= 300; round++) {
        const Family family = round % 5 ? family_random(round * 1000) : family_fixed(FAMILY_SEALED_GOAL);
        g_auto(BoardList) list = board_list_generate(family, 3 + round % 9, 5, round, FIRST_BOARD);
        const Board *board = ITEMS(Board, list.boards);
        Search found = {0};
        search(board, 0, 1, HORIZONTAL, 0, &found);
        uint64_t widest = 0;
        for (size_t depth = 0; depth < G_N_ELEMENTS(found.level_nodes); depth++) {
            widest = MAX(widest, found.level_nodes[depth]);
        }
        uint64_t visits[144];
        search_tree_visits(board, visits);
        assert_int_equal(search_tree_of(board).paths, found.paths);
        assert_int_equal(search_tree_of(board).nodes, found.nodes);
        assert_int_equal(search_tree_widest_level(board, found.nodes), widest);
        assert_memory_equal(visits, found.visits, board_cells(board) * sizeof *visits);
    }
}

TEST(known_search_trees) {
    static const struct {
        FamilyKind family;
        int32_t n;
        uint64_t nodes, widest;
    } KNOWN[] = {{FAMILY_OPEN, 3, 4, 2},
                 {FAMILY_OPEN, 10, 13398, 3356},
                 {FAMILY_OPEN, 16, 16046479, 3390168},
                 {FAMILY_OPEN, 32, 3368034945926091, 559396733530081},
                 {FAMILY_OPEN, 40, UINT64_MAX, 0},
                 {FAMILY_WALLED_GOAL, 16, 12648486, 0},
                 {FAMILY_SEALED_GOAL, 16, 8933183, 0},
                 {FAMILY_BARRIER, 16, 4065, 0},
                 {FAMILY_BARRIER, 32, 64101185, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++) {
        g_auto(BoardList) list =
            board_list_generate(family_fixed(KNOWN[i].family), KNOWN[i].n, 1, 1, WHOLE_LIST);
        assert_int_equal(search_tree_of(ITEMS(Board, list.boards)).nodes, KNOWN[i].nodes);
        if (KNOWN[i].widest > 0) {
            assert_int_equal(search_tree_widest_level(ITEMS(Board, list.boards), KNOWN[i].nodes),
                             KNOWN[i].widest);
        }
    }
}

TEST(the_barrier_has_few_paths_at_any_size) {
    Family family;
    assert_true(family_parse("barrier", &family, NULL));
    for (int32_t n = 3; n <= 1000; n += 1 + n / 20) {
        g_auto(BoardList) list = board_list_generate(family, n, 1, 1, WHOLE_LIST);
        assert_int_equal(search_tree_of(ITEMS(Board, list.boards)).paths, 2 * n - 5);
    }
}

TEST(random_boards_have_a_path_and_the_known_share_is_rejected) {
    static const double SOLVABLE[][2] = {{0.05, 0.93}, {0.1, 0.85}, {0.2, 0.40}, {0.3, 0.04}};
    for (size_t i = 0; i < G_N_ELEMENTS(SOLVABLE); i++) {
        const Family family = family_random((int32_t)lround(SOLVABLE[i][0] * DENSITY_SCALE));
        g_auto(BoardList) list = board_list_generate(family, 16, 1, 1, WHOLE_LIST);
        g_auto(BoardList) first = board_list_generate(family, 16, 1, 1, FIRST_BOARD);
        assert_int_equal(list.boards->len, 1024);
        assert_memory_equal(AT(Board, list.boards, 0).walls, AT(Board, first.boards, 0).walls, 256);
        assert_near(1024 / (1024.0 + (double)list.rejected), SOLVABLE[i][1], 0.04);
        FOR_EACH (const Board, board, list.boards) {
            assert_true(search_tree_of(board).paths > 0);
            assert_false(board->walls[0] || board->walls[1] || board->walls[255]);
        }
    }
}

/* These hashes are a promise to everyone who has stored a run. */
TEST(a_seed_gives_the_same_boards_in_every_release) {
    g_auto(BoardList) small = board_list_generate(family_random(100000), 16, 1, 1, WHOLE_LIST);
    g_auto(BoardList) large = board_list_generate(family_random(200000), 300, 17070, 9, WHOLE_LIST);
    assert_string_equal(board_sha256(&AT(Board, small.boards, 0)),
                        "bad3c1b411be66aed3fbf571f2882da25ee1bd77fd72d0dfd65d6c352438995f");
    assert_string_equal(board_sha256(&LAST(Board, small.boards)),
                        "9c9bca9c99552bf44ea74e9a49beca5bc7de145a1f9f2e0572099b8b66384001");
    assert_string_equal(board_sha256(&LAST(Board, large.boards)),
                        "37d14b6ddecc0b349bd4a1e265a26756c5abc89b6a0b02b04fe28c7a664c15fc");
}

TEST(a_hopeless_density_gives_no_board) {
    g_auto(BoardList) list = board_list_generate(family_random(900000), 64, 1, 1, WHOLE_LIST);
    assert_int_equal(list.boards->len, 0);
    assert_true(list.rejected > 1000);
}

TEST(family_names_are_canonical) {
    static const char *const NAMES[][2] = {{"random:.10", "random:0.1"},
                                           {"random:1e-1", "random:0.1"},
                                           {"random:0", "random:0"},
                                           {"random:1.0", "random:1"},
                                           {"random:0.000001", "random:0.000001"}};
    Family family;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_true(family_parse(NAMES[i][0], &family, NULL));
        assert_string_equal(family.name, NAMES[i][1]);
    }
    static const char *const REFUSED[] = {"random",      "random:",  "random:nan", "random:1.5",
                                          "random:-0.1", "random:P", "Open"};
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSED); i++) {
        assert_false(family_parse(REFUSED[i], &family, NULL));
    }
}

TEST(fewer_rounds_are_spread_and_nested) {
    for (int32_t n = 3; n < 100; n++) {
        g_autoptr(GArray) few = spread_rounds("open", n, 6, 15);
        g_autoptr(GArray) more = spread_rounds("open", n, 9, 15);
        assert_int_equal(few->len, 6);
        int32_t before = 0;
        FOR_EACH (const int32_t, round, few) {
            assert_true(has_int32(more, *round) && *round > before && *round - before <= 4);
            before = *round;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_census_matches_a_real_search),
        cmocka_unit_test(known_search_trees),
        cmocka_unit_test(the_barrier_has_few_paths_at_any_size),
        cmocka_unit_test(random_boards_have_a_path_and_the_known_share_is_rejected),
        cmocka_unit_test(a_seed_gives_the_same_boards_in_every_release),
        cmocka_unit_test(a_hopeless_density_gives_no_board),
        cmocka_unit_test(family_names_are_canonical),
        cmocka_unit_test(fewer_rounds_are_spread_and_nested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
