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
    g_auto(Harness) harness = fake_harness(&run, &TABLE, 1, "open", ONE_SIZE, 2);
    assert_true(stage_pilot(&harness, NULL) && stage_rounds(&harness, NULL));
    run.start.time = run.build.google_benchmark = text_of("any");
    g_autoptr(GString) text = benchmark_json(&run, NULL);
    json_t *root = json_loads(text->str, 0, NULL);
    const json_t *rows = json_object_get(root, "benchmarks");
    /* The four rows are the two samples, their mean and their median. */
    for (size_t i = 0; i < 4; i++) {
        assert_near(json_number_value(json_object_get(json_array_get(rows, i), "cpu_time")), 300, 0);
        assert_near(json_number_value(json_object_get(json_array_get(rows, i), "real_time")), 900, 0);
    }
    json_decref(root);
}

static int32_t size_kept_after_failing_at(Harness *harness, int32_t n) {
    g_auto(InputList) list = {0};
    assert_true(harness_inputs(harness, text_of("open"), n, 1, false, &list, NULL));
    const Outcome wrong = outcome_without_values(STATUS_WRONG, (Cause){.code = CAUSE_RETURNED});
    assert_true(
        harness_keep_counterexample(harness, harness->runners, ITEMS(Input, list.inputs), &wrong, NULL));
    g_auto(BoardFile) kept = {0};
    const RunFolder *folder = harness->recorder.place;
    assert_true(board_file_read(path_join(folder->path, failing_board_file("t")), &kept, NULL));
    return AT(Board, kept.boards, 0).n;
}

TEST(the_smallest_failing_board_is_the_one_kept_also_after_resuming) {
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    assert_true(run_folder_create(folder_temporary(NULL), &folder, NULL));
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(Harness) harness = fake_harness(&run, &TABLE, 1, "open", ONE_SIZE, 1);
    harness.recorder = folder_recorder(&folder);
    assert_int_equal(size_kept_after_failing_at(&harness, 7), 7);
    assert_int_equal(size_kept_after_failing_at(&harness, 5), 5);
    assert_int_equal(size_kept_after_failing_at(&harness, 6), 5);

    PUSH(Check, run.checks, {.solver = text_of("t"), .n = 5, .status = STATUS_WRONG});
    input_clear(&harness.runners[0].counterexample.input);
    assert_int_equal(size_kept_after_failing_at(&harness, 6), 5);
    assert_int_equal(size_kept_after_failing_at(&harness, 4), 4);
    folder_remove(folder.path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(benchmark_json_keeps_the_two_clocks_apart),
        cmocka_unit_test(the_smallest_failing_board_is_the_one_kept_also_after_resuming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
