/* Running tools and programs, and what a toolchain's version says. */
#include "bench/problem/languages.h"
#include "bench/process/crash.h"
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
                   {"PyPy", 1152}, {"Rust", 528},  {"JavaScript", 1024}};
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

TEST(the_exception_and_its_line_are_found_in_each_language) {
    static const struct {
        const char *source, *errors, *exception;
        int32_t line;
    } CRASHES[] = {
        {"main.py",
         "Traceback (most recent call last):\n  File \"/t/_/main.py\", line 7, in <module>\n    f()\n"
         "  File \"/t/_/main.py\", line 5, in f\n    json.loads('')\n"
         "  File \"/usr/lib/json/main.py\", line 346, in loads\n    return x\n    ^^^\nValueError: no: "
         "value\n",
         "ValueError: no: value", 5},
        {"main.py",
         "Traceback (most recent call last):\n  File \"/t/_/main.py\", line 2, in <module>\nMemoryError\n",
         "MemoryError", 2},
        {"Main.java",
         "debug\nException in thread \"main\" java.lang.ExceptionInInitializerError\n\tat "
         "Main.main(Main.java:3)\n"
         "Caused by: java.util.NoSuchElementException\n\tat "
         "java.base/java.util.Scanner.next(Scanner.java:937)\n"
         "\tat Main.read(Main.java:12)\n\tat Main.main(Main.java:20)\n",
         "NoSuchElementException", 12},
        {"main.js",
         "/t/_/main.js:4\nx.y.z\n    ^\n\nTypeError: Cannot read properties of undefined\n    at f "
         "(/t/_/main.js:4:5)\n",
         "TypeError: Cannot read properties of undefined", 4},
        {"main.rs", "thread 'main' panicked at 'index out of bounds', main.rs:9:5\nnote: run with\n",
         "index out of bounds", 9},
        {"main.rs", "\nthread 'main' (71) panicked at main.rs:9:5:\nindex out of bounds\nnote: run with\n",
         "index out of bounds", 9},
        {"main.cpp", "terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n",
         "std::out_of_range: at", 0},
        {"main.c", "main: main.c:6: main: Assertion `n < 3' failed.\n", "Assertion `n < 3' failed", 6},
        {"main.c", "Error: just some text of its own\n", NULL, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CRASHES); i++) {
        const Program program = {
            .build_folder = "/t/_", .source = CRASHES[i].source, .file_name = "내 풀이 (1).txt"};
        g_autoptr(GString) errors = g_string_new(CRASHES[i].errors);
        restore_file_name(&program, errors);
        assert_null(strstr(errors->str, "/t/_"));
        assert_ptr_equal(exception_in(errors), text_of(CRASHES[i].exception));
        assert_int_equal(line_in_trace(&program, errors->str), CRASHES[i].line);
    }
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
        cmocka_unit_test(the_exception_and_its_line_are_found_in_each_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
