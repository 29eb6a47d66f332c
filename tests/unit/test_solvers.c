#include "bench/pipes/generate.h"
#include "bench/pipes/search_tree.h"
#include "solvers/solver.h"
#include "tests/unit/support.h"

#include <stdlib.h>

enum { SEARCH_MAX_NODES = 20000000 };

static Arena arena;

static uint64_t count_with(const Solver *solver, const Board *board) {
    /* Memory comes back dirty between solves, and no solver may count on zeros. */
    arena_reset(&arena);
    memset(arena_alloc(&arena, 1 << 16), 0xA5, 1 << 16);
    arena_reset(&arena);
    return solver->count(board, &arena);
}

static void assert_all_count(const Board *board, uint64_t expected) {
    const SearchTree tree = search_tree_of(board);
    assert_int_equal(tree.wrapped_paths, expected);
    for (const Solver *const *solver = all_solvers; *solver; solver++) {
        if (((*solver)->kind == KIND_TABLE || tree.nodes <= SEARCH_MAX_NODES) &&
            count_with(*solver, board) != expected) {
            g_autoptr(GString) text = board_text(board);
            fail_msg("%s is wrong on\n%.2000s", (*solver)->name, text->str);
        }
    }
}

static GArray *board_with_wall(int32_t n, int32_t row, int32_t column) {
    GArray *boards = boards_new();
    uint8_t *walls = boards_add(boards, n);
    if (row > 0) {
        walls[(row - 1) * n + column - 1] = 1;
    }
    return boards;
}

/* Unlike a family's boards, these may have no path, and a wall on the goal. */
static GArray *any_board(Random *random, int32_t n, double density) {
    GArray *boards = boards_new();
    uint8_t *walls = boards_add(boards, n);
    for (int32_t cell = 2; cell < n * n; cell++) {
        walls[cell] = uniform(random) < density;
    }
    return boards;
}

TEST(official_samples_and_known_values) {
    static const struct {
        int32_t n, wall_row, wall_column;
        uint64_t paths;
    } KNOWN[] = {{3, 0, 0, 1},
                 {4, 0, 0, 3},
                 {5, 1, 3, 0},
                 {6, 2, 2, 13},
                 {22, 0, 0, 4345413252},
                 {5, 0, 0, 9},
                 {6, 0, 0, 28},
                 {10, 0, 0, 2862},
                 {14, 0, 0, 317310},
                 {16, 0, 0, 3397993},
                 {16, 16, 16, 0},
                 {20, 0, 0, 398196141},
                 {32, 0, 0, 707465134156197},
                 {1000, 0, 0, 10608624682220318913U}};
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++) {
        g_autoptr(GArray) boards = board_with_wall(KNOWN[i].n, KNOWN[i].wall_row, KNOWN[i].wall_column);
        assert_all_count(ITEMS(Board, boards), KNOWN[i].paths);
    }
}

TEST(all_agree_on_thousands_of_boards) {
    Random random = {17070};
    int32_t solvable = 0;
    int32_t walled_goals = 0;
    for (int32_t trial = 0; trial < 4000; trial++) {
        const int32_t n = 3 + (int32_t)random_below(&random, 9);
        g_autoptr(GArray) boards = any_board(&random, n, 0.3 * uniform(&random));
        const SearchTree tree = search_tree_of(ITEMS(Board, boards));
        assert_all_count(ITEMS(Board, boards), tree.wrapped_paths);
        solvable += tree.paths > 0;
        walled_goals += is_wall(ITEMS(Board, boards), n - 1, n - 1);
    }
    assert_true(solvable > 1500 && walled_goals > 300);
}

/* dp-simd's strips grow by 8 columns at every multiple of 32. */
TEST(all_agree_at_every_small_size_and_around_strip_boundaries) {
    Random random = {17069};
    for (int32_t n = 3; n <= 258; n++) {
        for (int32_t trial = 0; trial < 6 && (n <= 70 || (n + 1) % 32 <= 3); trial++) {
            g_autoptr(GArray) boards = any_board(&random, n, n < 21 ? 0.1 + 0.02 * trial : 0.02 * trial);
            assert_all_count(ITEMS(Board, boards), search_tree_of(ITEMS(Board, boards)).wrapped_paths);
        }
    }
}

TEST(the_portable_path_can_be_forced) {
    bool has_avx2 = false;
#if defined(__x86_64__)
    has_avx2 = __builtin_cpu_supports("avx2");
#endif
    assert_string_equal(dp_simd_solver.variant(),
                        has_avx2 && !getenv("PIPEBENCH_SIMD") ? "avx2" : "portable");
}

static const char *exact_open(int32_t n) {
    g_autoptr(GArray) boards = board_with_wall(n, 0, 0);
    arena_reset(&arena);
    return dp_exact_solver.count_exactly(ITEMS(Board, boards), &arena);
}

/* (N-1) a(N) = (4N-8) a(N-1) - (2N-10) a(N-2) + 2 a(N-3) - (N-5) a(N-4), which owes nothing to the table. */
TEST(exact_counts_follow_the_recurrence) {
    mpz_t a[1001];
    for (long n = 0; n <= 1000; n++) {
        mpz_init_set_si(a[n], n < 7 ? (const long[]){0, 0, 0, 1, 3, 9, 28}[n] : 0);
        if (n >= 7) {
            mpz_addmul_ui(a[n], a[n - 1], 4 * n - 8);
            mpz_submul_ui(a[n], a[n - 2], 2 * n - 10);
            mpz_addmul_ui(a[n], a[n - 3], 2);
            mpz_submul_ui(a[n], a[n - 4], n - 5);
            mpz_divexact_ui(a[n], a[n], n - 1);
        }
    }
    for (int32_t n = 3; n <= 1000; n += n < 100 ? 1 : 900) {
        assert_string_equal(exact_open(n), decimal_text(a[n]));
    }
    assert_string_equal(exact_open(41), "36272191466246371671");
    assert_int_equal(strlen(decimal_text(a[1000])), 527);
    assert_memory_equal(decimal_text(a[1000]), "290707286481", 12);
    for (int32_t n = 0; n <= 1000; n++) {
        mpz_clear(a[n]);
    }
}

TEST(both_exact_counts_agree_among_walls) {
    Random random = {3};
    mpz_t paths;
    mpz_init(paths);
    for (int32_t n = 3; n < 150; n += 7) {
        g_autoptr(GArray) boards = any_board(&random, n, 0.04);
        exact_paths(ITEMS(Board, boards), paths);
        arena_reset(&arena);
        assert_string_equal(dp_exact_solver.count_exactly(ITEMS(Board, boards), &arena), decimal_text(paths));
    }
    mpz_clear(paths);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(official_samples_and_known_values),
        cmocka_unit_test(all_agree_on_thousands_of_boards),
        cmocka_unit_test(all_agree_at_every_small_size_and_around_strip_boundaries),
        cmocka_unit_test(the_portable_path_can_be_forced),
        cmocka_unit_test(exact_counts_follow_the_recurrence),
        cmocka_unit_test(both_exact_counts_agree_among_walls),
    };
    return arena_open(&arena, (size_t)1 << 29, abort) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
