/* Running tools and programs, and what a toolchain's version says. */
#include "bench/problem/languages.h"
#include "bench/process/slots.h"
#include "bench/process/tool.h"
#include "tests/unit/support.h"

#include <errno.h>

static ProcessEnd end_of(Tool tool) {
    ProcessEnd end;
    assert_true(tool_run(&tool, &end, NULL));
    return end;
}

TEST(a_tool_gets_its_input_and_gives_its_whole_output) {
    g_autoptr(GString) input = g_string_new(NULL);
    for (int32_t i = 0; i < 500000; i++) {
        g_string_append_printf(input, "%d\n", i);
    }
    g_auto(ProcessEnd) end = end_of((Tool){.words = WORDS("cat"), .input = input});
    assert_int_equal(end.status, STATUS_OK);
    assert_true(g_string_equal(end.output, input));
}

TEST(a_tool_gets_its_folder_and_variables) {
    g_auto(ProcessEnd) end = end_of((Tool){.words = WORDS("sh", "-c", "echo $(pwd) $A $LC_ALL >&2; exit 3"),
                                           .directory = "/",
                                           .variables = WORDS("A=b=c")});
    assert_string_equal(end.errors->str, "/ b=c C.UTF-8\n");
    assert_string_equal(describe_end(&end), "exit code 3");
}

TEST(both_ends_of_long_errors_are_kept) {
    g_auto(ProcessEnd) end = end_of((Tool){.words = WORDS("sh", "-c", "seq 600000 >&2")});
    assert_true(g_str_has_prefix(end.errors->str, "1\n2\n") &&
                g_str_has_suffix(end.errors->str, "\n600000\n"));
    assert_true(end.errors->len < 2 * MIB);
    assert_contains(end.errors->str, "\n[...]\n");
}

TEST(each_way_of_failing_is_told_apart) {
    g_auto(ProcessEnd) absent = end_of((Tool){.words = WORDS("no-such-tool-anywhere")});
    assert_int_equal(absent.start_error, ENOENT);
    g_auto(ProcessEnd) flooding = end_of((Tool){.words = WORDS("yes"), .max_output_bytes = MIB});
    assert_int_not_equal(flooding.status, STATUS_OK);
    assert_string_equal(describe_end(&flooding), "stopped after printing more than 1 MiB");
    g_auto(ProcessEnd) spinning = end_of(
        (Tool){.words = WORDS("sh", "-c", "while :; do :; done"), .time_limit_ns = 50 * MILLISECOND_NS});
    assert_string_equal(describe_end(&spinning), "over the time limit of 50 ms");
    g_auto(ProcessEnd) sleeping =
        end_of((Tool){.words = WORDS("sleep", "1000"), .time_limit_ns = 100 * MILLISECOND_NS});
    assert_string_equal(describe_end(&sleeping), "stopped while it waited or slept");
}

static gint running, most_running, beside_alone;

static void hold_a_slot(void *item, void *context G_GNUC_UNUSED) {
    const bool alone = *(const int32_t *)item % 5 == 0;
    const Slot slot = slot_take(alone);
    const gint others = g_atomic_int_add(&running, 1);
    g_usleep(500);
    if (others >= g_atomic_int_get(&most_running)) {
        g_atomic_int_set(&most_running, others + 1);
    }
    if (alone && (others > 0 || g_atomic_int_get(&running) > 1)) {
        g_atomic_int_inc(&beside_alone);
    }
    g_atomic_int_add(&running, -1);
    slot_give_back(slot);
}

TEST(slots_limit_the_processes_and_one_that_asks_runs_alone) {
    slots_set_count(3);
    int32_t numbers[100];
    GThreadPool *pool = g_thread_pool_new(hold_a_slot, NULL, 8, TRUE, NULL);
    for (int32_t i = 0; i < 100; i++) {
        numbers[i] = i;
        g_thread_pool_push(pool, &numbers[i], NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    assert_in_range(most_running, 1, 3);
    assert_int_equal(beside_alone, 0);
}

TEST(the_allowances_of_memory_are_the_judges) {
    static const struct {
        const char *language;
        int64_t mib;
    } ALLOWED[] = {{"C", 512},     {"Java", 1040}, {"CPython", 1056},
                   {"PyPy", 1056}, {"Rust", 528},  {"JavaScript", 1024}};
    for (size_t i = 0; i < G_N_ELEMENTS(ALLOWED); i++) {
        const Judge judge = {.memory_limit_bytes = 512 * MIB};
        assert_int_equal(memory_limit_for(&judge, language_named(ALLOWED[i].language)), ALLOWED[i].mib * MIB);
    }
}

TEST(debians_kotlin_is_old) {
    const Language *kotlin = language_named("Kotlin");
    assert_true(toolchain_is_old(kotlin, "info: kotlinc-jvm 1.3-SNAPSHOT (JRE 17.0.15+6)"));
    assert_false(toolchain_is_old(kotlin, "info: kotlinc-jvm 1.6.0 (JRE 11)"));
    assert_false(toolchain_is_old(kotlin, "info: kotlinc-jvm 2.1.20 (JRE 17.0.15+6)"));
    assert_false(toolchain_is_old(language_named("C"), "gcc 1.0"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tool_gets_its_input_and_gives_its_whole_output),
        cmocka_unit_test(a_tool_gets_its_folder_and_variables),
        cmocka_unit_test(both_ends_of_long_errors_are_kept),
        cmocka_unit_test(each_way_of_failing_is_told_apart),
        cmocka_unit_test(slots_limit_the_processes_and_one_that_asks_runs_alone),
        cmocka_unit_test(the_allowances_of_memory_are_the_judges),
        cmocka_unit_test(debians_kotlin_is_old),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
