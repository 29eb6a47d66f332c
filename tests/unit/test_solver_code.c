#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/pipes/solvers/solver_code.h"
#include "solvers/solver.h"
#include "tests/unit/support.h"

static Text sha256_of_files(const char *names) {
    g_auto(GStrv) files = g_strsplit(names, " ", -1);
    g_autoptr(GString) code = g_string_new("");
    for (char **file = files; *file; file++) {
        g_string_append(code, embedded(*file));
    }
    return text_sha256(code);
}

TEST(a_hash_covers_the_files_that_the_solver_uses_and_no_others) {
    assert_string_equal(solver_code_sha256("dp"), sha256_of_files("dp.c solver.h arena.h arena.c board.h"));
    assert_string_equal(solver_code_sha256("bfs"),
                        sha256_of_files("bfs.c queue.h solver.h arena.h arena.c board.h"));
    assert_string_equal(solver_code_sha256("dp-simd"),
                        sha256_of_files("dp_simd.c solver.h dp_rolling.c arena.h arena.c board.h"));
}

TEST(every_solver_has_a_hash_of_its_own) {
    g_autoptr(GArray) hashes = ARRAY_OF(Text);
    for (const Solver *const *solver = all_solvers; *solver; solver++) {
        const Text hash = solver_code_sha256((*solver)->name);
        assert_non_null(hash);
        assert_int_equal(text_index(hashes, hash), -1);
        PUSH(Text, hashes, hash);
    }
    assert_null(solver_code_sha256("d."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hash_covers_the_files_that_the_solver_uses_and_no_others),
        cmocka_unit_test(every_solver_has_a_hash_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
