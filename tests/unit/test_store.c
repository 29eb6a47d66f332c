/* Rules of docs/formats.md that lie above the CSV reader. */
#include "bench/base/files.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/read.h"
#include "bench/store/benchmark_json.h"
#include "bench/store/folder.h"
#include "tests/unit/fake.h"

#include <jansson.h>

static const Actor TABLE = {"t", SOLUTION_TABLE, 3, 0, 0};
static const int32_t ONE_SIZE[] = {10, 0};

TEST(benchmark_json_keeps_the_two_clocks_apart) {
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_lab(&run, &TABLE, 1, "open", ONE_SIZE, 2);
    assert_true(stage_pilot(&harness, NULL) && stage_rounds(&harness, NULL));
    run.start.time = run.build.google_benchmark = text_of("any");
    g_autoptr(GString) text = benchmark_json(&run);
    json_t *root = json_loads(text->str, 0, NULL);
    const json_t *rows = json_object_get(root, "benchmarks");
    for (size_t i = 0; i < 4; i++) { /* two samples, their mean and their median */
        assert_near(json_number_value(json_object_get(json_array_get(rows, i), "cpu_time")), 300, 0);
        assert_near(json_number_value(json_object_get(json_array_get(rows, i), "real_time")), 900, 0);
    }
    json_decref(root);
}

TEST(the_smallest_failing_board_is_the_one_kept) {
    static const int32_t FAILED_AND_KEPT[][2] = {{7, 7}, {5, 5}, {6, 5}};
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    assert_true(run_folder_create(folder_temporary(NULL), &folder, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(FAILED_AND_KEPT); i++) {
        g_auto(BoardList) failed =
            board_list_generate(family_fixed(FAMILY_OPEN), FAILED_AND_KEPT[i][0], 1, 1, FIRST_BOARD);
        assert_true(run_folder_save_failing_input(&folder, "t", board_text(ITEMS(Board, failed.boards)),
                                                  "wrong", NULL));
        g_auto(BoardFile) kept = {0};
        assert_true(board_file_read(path_join(folder.path, failing_board_file("t")), &kept, NULL));
        assert_int_equal(AT(Board, kept.boards, 0).n, FAILED_AND_KEPT[i][1]);
    }
    folder_remove(folder.path);
}

TEST(a_failing_input_that_a_user_has_shortened_is_set_aside_and_replaced) {
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    assert_true(run_folder_create(folder_temporary(NULL), &folder, NULL));
    const Text path = path_join(folder.path, failing_board_file("t"));
    assert_true(run_folder_save_failing_input(&folder, "t", g_string_new("1 2 3\n"), "wrong", NULL));
    assert_true(g_file_set_contents(path, "1\n", -1, NULL));
    assert_true(run_folder_save_failing_input(&folder, "t", g_string_new("4 5 6\n"), "wrong", NULL));
    g_autoptr(GString) stored = file_read(path, MIB, NULL);
    assert_string_equal(stored->str, "4 5 6\n");
    assert_int_equal(folder.set_aside->len, 1);
    folder_remove(folder.path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(benchmark_json_keeps_the_two_clocks_apart),
        cmocka_unit_test(the_smallest_failing_board_is_the_one_kept),
        cmocka_unit_test(a_failing_input_that_a_user_has_shortened_is_set_aside_and_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
