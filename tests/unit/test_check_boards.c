#include "bench/base/template.h"
#include "bench/pipes/check_boards.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/search_tree.h"
#include "bench/pipes/shrink.h"
#include "tests/unit/mutants/backward.h"
#include "tests/unit/mutants/costly.h"
#include "tests/unit/mutants/memo.h"
#include "tests/unit/mutants/push.h"
#include "tests/unit/mutants/queue.h"
#include "tests/unit/mutants/search.h"
#include "tests/unit/mutants/table.h"
#include "tests/unit/support.h"

typedef struct {
    const char *name;
    uint64_t (*solve)(const Board *board);
    int32_t first_mistake, end_mistake;
    /* A board with more nodes would take too long, so it shows nothing about the answer. */
    uint64_t max_nodes;
} Solution;

static const Solution SOLUTIONS[] = {
    {"table", table_solution, TABLE_FIRST, TABLE_END, UINT64_MAX},
    {"memo", memo_solution, MEMO_FIRST, MEMO_END, UINT64_MAX},
    {"search", search_solution, SEARCH_FIRST, SEARCH_END, 5000000},
    {"push", push_solution, PUSH_FIRST, PUSH_END, UINT64_MAX},
    {"backward", backward_solution, BACKWARD_FIRST, BACKWARD_END, UINT64_MAX},
    {"queue", queue_solution, QUEUE_FIRST, QUEUE_END, 5000000}};

typedef struct {
    const Solution *solution;
    const Judge *judge;
} Judging;

static bool is_wrong(const Board *board, void *context) {
    const Judging *judging = context;
    const SearchTree tree = search_tree_of(board);
    return judge_allows(judging->judge, board->n, tree.paths) && tree.nodes <= judging->solution->max_nodes &&
           (judging->solution->solve(board) != tree.paths || crashed);
}

static const Board *first_wrong(const GArray *boards, Judging judging) {
    FOR_EACH (const Board, board, boards) {
        if (is_wrong(board, &judging)) {
            return board;
        }
    }
    return NULL;
}

/* Boards that owe nothing to the checks: random ones of every legal size, with a path or without. */
static GArray *unrelated_boards_new(void) {
    GArray *boards = boards_new();
    Random random = {17070};
    for (int32_t size = BOARD_MIN_N; size <= pipe_facts()->judges[JUDGE_17069].max_n; size++) {
        for (int32_t i = 0; i < (size <= 6 ? 500 : 20); i++) {
            uint8_t *walls = boards_add(boards, size);
            for (int32_t cell = 2; cell < size * size; cell++) {
                walls[cell] = random_below(&random, 100) < (uint32_t)(i % 10 * (size <= 5 ? 6 : 3));
            }
        }
    }
    /* Chance would never give exactly 1,000,000 paths. */
    static const int32_t MILLION[][2] = {{1, 13}, {3, 14}, {9, 15}, {11, 4}, {12, 3}, {14, 5}};
    uint8_t *walls = boards_add(boards, 15);
    for (size_t i = 0; i < G_N_ELEMENTS(MILLION); i++) {
        walls[(MILLION[i][0] - 1) * 15 + MILLION[i][1] - 1] = 1;
    }
    return boards;
}

/* The checks keep the cells. */
static GArray *boards_of(const GArray *checks) {
    GArray *boards = ARRAY_OF(Board);
    FOR_EACH (const CheckBoard, check, checks) {
        PUSH(Board, boards, check->board);
    }
    return boards;
}

TEST(without_a_mistake_each_solution_passes) {
    g_autoptr(GArray) checks = check_boards_new();
    g_autoptr(GArray) boards = boards_of(checks);
    chosen_mistake = NO_MISTAKE;
    FOR_EACH_OF (const Solution, solution, SOLUTIONS, G_N_ELEMENTS(SOLUTIONS)) {
        assert_null(first_wrong(boards, (Judging){solution, &pipe_facts()->judges[JUDGE_17069]}));
    }
}

TEST(no_mistake_survives) {
    g_autoptr(GArray) checks = check_boards_new();
    g_autoptr(GArray) boards = boards_of(checks);
    g_autoptr(GArray) unrelated_boards = unrelated_boards_new();
    int32_t mistakes = 0, caught = 0;
    FOR_EACH_OF (const Solution, solution, SOLUTIONS, G_N_ELEMENTS(SOLUTIONS)) {
        for (chosen_mistake = solution->first_mistake; chosen_mistake < solution->end_mistake;
             chosen_mistake++) {
            /* What is legal for 17070 is legal for 17069, so the first judge that can see it decides. */
            Judging judging = {solution, &pipe_facts()->judges[JUDGE_17070]};
            const Board *proof = first_wrong(unrelated_boards, judging);
            if (!proof) {
                judging.judge = &pipe_facts()->judges[JUDGE_17069];
                proof = first_wrong(unrelated_boards, judging);
            }
            mistakes++;
            if (proof && first_wrong(boards, judging)) {
                caught++;
            } else {
                print_error("%s, '%s': %s\n", solution->name, chosen_name,
                            proof ? "survives the checks" : "is not shown to be a mistake");
            }
        }
    }
    print_message("caught %d of %d mistakes\n", caught, mistakes);
    assert_true(mistakes >= 60);
    assert_int_equal(caught, mistakes);
}

static const CheckBoard *check_named(const GArray *checks, const char *name, int32_t size) {
    FOR_EACH (const CheckBoard, check, checks) {
        if (text_equal(check->name, name) && check->board.n == size) {
            return check;
        }
    }
    return NULL;
}

/* The first board on which that solution takes too many steps. Up to there its counts are right. */
static Text first_slow(const GArray *checks, CostlySolution solution, int32_t min_n) {
    FOR_EACH (const CheckBoard, check, checks) {
        if (check->board.n >= min_n && is_slow_for(solution, &check->board)) {
            return check->name;
        }
        assert_true(check->board.n < min_n ||
                    costly_count(solution, &check->board) == search_tree_of(&check->board).paths);
    }
    return "none";
}

TEST(no_right_but_slow_memo_survives) {
    static const struct {
        CostlySolution solution;
        const char *at_16, *at_32;
    } CAUGHT[] = {
        {{.backward = false}, "none", "none"},
        {{.backward = true}, "none", "none"},
        {{.zero_is_unknown = true}, "walled-goal", "walled-goal"},
        {{.zero_is_unknown = true, .looks_ahead = 1}, "sealed-goal", "sealed-goal"},
        {{.zero_is_unknown = true, .looks_ahead = 4}, "split", "split"},
        {{.backward = true, .zero_is_unknown = true}, "walled-start", "walled-start"},
        {{.backward = true, .zero_is_unknown = true, .looks_ahead = 2}, "sealed-start", "sealed-start"},
        {{.backward = true, .zero_is_unknown = true, .looks_ahead = 4}, "split", "split"},
        {{.never_stores = true}, "million-paths", "open"},
        {{.backward = true, .never_stores = true}, "random:0.1", "open"},
    };
    g_autoptr(GArray) checks = check_boards_new();
    for (size_t i = 0; i < G_N_ELEMENTS(CAUGHT); i++) {
        assert_string_equal(first_slow(checks, CAUGHT[i].solution, 16), CAUGHT[i].at_16);
        assert_string_equal(first_slow(checks, CAUGHT[i].solution, 32), CAUGHT[i].at_32);
    }
}

/* Whether a solution with room for only so many walls, which forgets the rest, is wrong on a legal board. */
static bool shows_too_little_room(const GArray *checks, const Judge *judge, int32_t room) {
    FOR_EACH (const CheckBoard, check, checks) {
        uint8_t walls[AMPLE_SIZE * AMPLE_SIZE];
        int32_t seen = 0;
        for (size_t cell = 0; cell < board_cells(&check->board); cell++) {
            seen += check->board.walls[cell];
            walls[cell] = check->board.walls[cell] && seen <= room;
        }
        const uint64_t paths = search_tree_of(&check->board).paths;
        if (judge_allows(judge, check->board.n, paths) &&
            search_tree_of(&(Board){.n = check->board.n, .walls = walls}).paths != paths) {
            return true;
        }
    }
    return false;
}

TEST(too_little_room_for_walls_shows) {
    g_autoptr(GArray) checks = check_boards_new();
    for (int32_t room = 16; room < 192; room += 16) {
        assert_true(shows_too_little_room(checks, &pipe_facts()->judges[JUDGE_17070], room));
    }
    for (int32_t room = 192; room < 900; room += 64) {
        assert_true(shows_too_little_room(checks, &pipe_facts()->judges[JUDGE_17069], room));
    }
}

TEST(check_boards_are_few_legal_ordered_and_distinct) {
    g_autoptr(GArray) checks = check_boards_new();
    g_autoptr(GArray) hashes = ARRAY_OF(Text);
    int32_t size = BOARD_MIN_N, costly = 0;
    FOR_EACH (const CheckBoard, check, checks) {
        assert_in_range(check->board.n, size, pipe_facts()->judges[JUDGE_17069].max_n);
        size = check->board.n;
        assert_false(check->board.walls[0] || check->board.walls[1]);
        assert_null(strpbrk(check->name, " ,"));
        assert_ptr_equal(check_named(checks, check->name, size), check);
        text_add_once(hashes, board_sha256(&check->board));
        const SearchTree tree = search_tree_of(&check->board);
        if (size <= pipe_facts()->judges[JUDGE_17070].max_n) {
            assert_true(judge_allows(&pipe_facts()->judges[JUDGE_17070], size, tree.paths));
            assert_int_equal(check->adversarial,
                             tree.nodes > 2000000 || is_slow_for(BACKWARD_ZERO_MEMO, &check->board));
            costly += tree.nodes > 200000;
        }
    }
    assert_int_equal(hashes->len, checks->len);
    assert_true(checks->len <= 64 && costly <= 5);
}

TEST(check_boards_have_the_counts_that_they_are_named_for) {
    static const struct {
        const char *name;
        int32_t size;
        uint64_t paths;
    } KNOWN[] = {{"open", 3, 1},           {"unused-cells", 3, 1},       {"sample-3", 5, 0},
                 {"sample-4", 6, 13},      {"top-then-right", 5, 1},     {"left-then-bottom", 5, 1},
                 {"right-angle", 5, 0},    {"right-angle-below", 5, 0},  {"diagonal-fence", 7, 0},
                 {"unused-cells", 7, 88},  {"open", 14, 317310},         {"million-paths", 16, 1000000},
                 {"walled-goal", 16, 0},   {"sealed-goal", 16, 0},       {"corridor", 16, 1432},
                 {"walled-start", 32, 0},  {"sealed-start", 32, 0},      {"split", 32, 0},
                 {"open", 22, 4345413252}, {"open", 32, 707465134156197}};
    g_autoptr(GArray) checks = check_boards_new();
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++) {
        const CheckBoard *check = check_named(checks, KNOWN[i].name, KNOWN[i].size);
        assert_non_null(check);
        assert_int_equal(search_tree_of(&check->board).paths, KNOWN[i].paths);
    }
}

TEST(each_check_board_has_a_korean_name) {
    g_autoptr(GArray) checks = check_boards_new();
    assert_true(template_language("ko", NULL));
    template_vocabulary("pipes");
    FOR_EACH (const CheckBoard, check, checks) {
        assert_true(template_exists(text_format("board_%.*s", (int)strcspn(check->name, ":"), check->name)));
    }
}

typedef struct {
    Judging judging;
    GArray *asked; /* Of Text. */
} Asking;

static bool is_wrong_asked_once(const Board *board, void *context) {
    Asking *asking = context;
    assert_true(board->n >= BOARD_MIN_N && !board->walls[0] && !board->walls[1]);
    assert_int_equal(text_index(asking->asked, board_sha256(board)), -1);
    PUSH(Text, asking->asked, board_sha256(board));
    return is_wrong(board, &asking->judging);
}

static void assert_nothing_can_go(const Board *board, Judging judging) {
    const int32_t size = board->n;
    for (int32_t gone = 0; gone < size * size; gone++) {
        uint8_t walls[AMPLE_SIZE * AMPLE_SIZE] = {0};
        memcpy(walls, board->walls, board_cells(board));
        walls[gone] = 0;
        assert_false(board->walls[gone] && is_wrong(&(Board){size, walls}, &judging));
        for (int32_t cell = 0, kept = 0; cell < size * size; cell++) {
            if (cell / size != gone / size && cell % size != gone % size) {
                walls[kept++] = board->walls[cell];
            }
        }
        assert_false(size > BOARD_MIN_N && !walls[0] && !walls[1] &&
                     is_wrong(&(Board){size - 1, walls}, &judging));
    }
}

TEST(a_shrunk_board_fails_and_nothing_more_can_go) {
    g_autoptr(GArray) large = boards_new();
    Random random = {1};
    for (int32_t i = 0; i < 20; i++) {
        const int32_t size = i < 15 ? 12 : 32;
        uint8_t *walls = boards_add(large, size);
        for (int32_t cell = 2; cell < size * size; cell++) {
            walls[cell] = random_below(&random, 100) < (i < 15 ? 12U : 4U);
        }
    }
    guint shrunk = 0, questions = 0;
    FOR_EACH_OF (const Solution, solution, SOLUTIONS, 2) {
        for (chosen_mistake = solution->first_mistake; chosen_mistake < solution->end_mistake;
             chosen_mistake++) {
            const Judging judging = {solution, &pipe_facts()->judges[JUDGE_17069]};
            const Board *failing = first_wrong(large, judging);
            if (failing) {
                g_autoptr(GArray) asked = PUSH(Text, ARRAY_OF(Text), board_sha256(failing));
                g_auto(BoardList) list =
                    board_shrink(failing, is_wrong_asked_once, &(Asking){judging, asked});
                assert_int_equal(list.boards->len, 1);
                assert_non_null(first_wrong(list.boards, judging));
                assert_nothing_can_go(ITEMS(Board, list.boards), judging);
                shrunk++;
                questions += asked->len - 1;
            }
        }
    }
    print_message("shrank %u boards with %u questions\n", shrunk, questions);
    assert_true(shrunk >= 30 && questions <= 40 * shrunk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_mistake_each_solution_passes),
        cmocka_unit_test(no_mistake_survives),
        cmocka_unit_test(no_right_but_slow_memo_survives),
        cmocka_unit_test(too_little_room_for_walls_shows),
        cmocka_unit_test(check_boards_are_few_legal_ordered_and_distinct),
        cmocka_unit_test(check_boards_have_the_counts_that_they_are_named_for),
        cmocka_unit_test(each_check_board_has_a_korean_name),
        cmocka_unit_test(a_shrunk_board_fails_and_nothing_more_can_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
