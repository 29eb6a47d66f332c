#include "bench/pipes/answer.h"
#include "bench/pipes/generate.h"
#include "bench/pipes/search_tree.h"
#include "bench/process/java_source.h"
#include "tests/unit/support.h"

static OutputCheck reading_of(int32_t n, const char *output) {
    g_auto(BoardList) list = board_list_generate(family_fixed(FAMILY_OPEN), n, 1, 1, FIRST_BOARD);
    const Board *board = ITEMS(Board, list.boards);
    return check_printed_paths(output, board, search_tree_of(board).wrapped_paths);
}

TEST(the_exact_and_the_wrapped_count_are_right) {
    assert_false(reading_of(4, "3").wrong);
    assert_false(reading_of(4, "3 \r\n\n").wrong);
    assert_false(reading_of(4, "3 \r\n\n").misprinted);
    assert_true(!reading_of(4, "\n 3").wrong && reading_of(4, "\n 3").misprinted);
    assert_false(reading_of(41, "-621296681172731561").wrong);
    assert_false(reading_of(41, "36272191466246371671\n").wrong);
    assert_false(reading_of(41, "17825447392536820055\n").wrong);
    assert_true(reading_of(4, "3\ntook 1 ms\n").misprinted);
}

TEST(overflow_is_named_only_when_the_value_shows_it) {
    assert_contains(note_of(reading_of(22, "50445956").cause), "(32-bit overflow)");
    /* This answer is off by one. */
    assert_int_equal(reading_of(40, "10855202636760297538").cause.code, CAUSE_MISCOUNT);
    /* This answer looks like a rounded double, but a table of doubles would give another one. */
    assert_int_equal(reading_of(35, "26190458384295700").cause.code, CAUSE_MISCOUNT);
    assert_contains(note_of(reading_of(41, "36272191466246370000").cause), "(double overflow");
    assert_contains(note_of(reading_of(41, "3.627219146624637e+19").cause), "(double overflow");
    assert_string_equal(note_of(reading_of(22, "0").cause), "expected 4345413252, printed '0'");
    assert_string_equal(note_of(reading_of(4, "").cause), "expected 3, printed nothing");
}

TEST(text_is_never_stored_as_an_answer) {
    const OutputCheck reading = reading_of(4, "=SUM(A1) 3");
    assert_true(reading.wrong && !reading.answer);
    assert_string_equal(note_of(reading.cause), "expected 3, printed '=SUM(A1)' and then '3'");
}

TEST(java_classes_are_found_under_any_name) {
    static const char *const SOURCES[][3] = {
        {"public class Main { public static void main(String[] a) {} }", "Main", "Main"},
        {"class Pipe { int r; } class Main { static class In {} public static void main(String[] a) {} }",
         "Main", "Main"},
        {"package boj.gold; /* public class Old { */ public final class BOJ_17070{ String s = \"}\"; char c "
         "= '}';"
         "static public void main (String... a) {} } // class Next",
         "BOJ_17070", "boj.gold.BOJ_17070"},
        {"public class 파이프 { public static void main(String[] a) {} }", "파이프", "파이프"},
        {"public record Point(int x) {} void main() {}", "Main", "Main"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SOURCES); i++) {
        assert_string_equal(java_source_inspect(SOURCES[i][0]).file_stem, SOURCES[i][1]);
        assert_string_equal(java_source_inspect(SOURCES[i][0]).main_class, SOURCES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exact_and_the_wrapped_count_are_right),
        cmocka_unit_test(overflow_is_named_only_when_the_value_shows_it),
        cmocka_unit_test(text_is_never_stored_as_an_answer),
        cmocka_unit_test(java_classes_are_found_under_any_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
