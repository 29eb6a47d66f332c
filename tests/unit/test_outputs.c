/* How the outputs of a user's problem are compared, and which sizes it gets. */
#include "bench/base/primes.h"
#include "bench/measure/ladders/timing.h"
#include "bench/problem/answers/outputs.h"
#include "bench/problem/answers/trials.h"
#include "bench/problem/sizes.h"
#include "bench/report/excerpt.h"
#include "tests/unit/support.h"

#include <string.h>

static Text difference(const char *output, const char *answer, double tolerance) {
    g_autoptr(GBytes) printed = g_bytes_new(output, strlen(output));
    g_autoptr(GBytes) expected = g_bytes_new(answer, strlen(answer));
    return note_of(first_difference(printed, expected, tolerance));
}

TEST(any_white_space_separates_words) {
    assert_null(difference(" 1\r\n2\t3", "1 2\n3\n", 0));
    assert_null(difference("", "\n", 0));
    assert_string_equal(difference("12", "1 2", 0), "expected '1', printed '12'");
}

TEST(a_difference_is_named_with_its_place) {
    assert_string_equal(difference("1\n2 4", "1 2 3", 0), "at word 2 of line 2: expected '3', printed '4'");
    assert_string_equal(difference("1", "1\n2", 0), "at word 1 of line 2: expected '2', printed nothing");
    assert_string_equal(difference("1 done", "1", 0),
                        "at word 2 of line 1: expected nothing, printed 'done'");
    assert_string_equal(difference("", "1", 0), "expected '1', printed nothing");
}

TEST(a_tolerance_is_absolute_below_1_and_relative_above) {
    assert_non_null(difference("1.0", "1", 0));
    assert_null(difference("x 1.0", "x 1", 1e-6));
    assert_null(difference("9e-7", "0", 1e-6));
    assert_non_null(difference("0.0000011", "0", 1e-6));
    assert_null(difference("-1000.0009", "-1000", 1e-6));
    assert_non_null(difference("-1000.0011", "-1000", 1e-6));
    assert_non_null(difference("nan", "1", 1e-6));
    assert_non_null(difference("yes", "YES", 1e-6));
}

TEST(two_whole_numbers_must_be_equal_whatever_the_tolerance) {
    assert_non_null(difference("1000000507", "1000000007", 1e-6));
    assert_non_null(difference("100000000000000000001", "100000000000000000000", 1e-6));
    assert_non_null(difference("-7", "7", 0.5));
    assert_null(difference("-0 +7 007", "0 7 7", 1e-6));
    assert_null(difference("1000000507", "1000000007.0", 1e-6));
}

TEST(an_overflow_is_named_only_if_it_gives_the_very_number) {
    assert_string_equal(difference("1\n-2147483648", "1 2147483648", 0),
                        "at word 1 of line 2: expected 2147483648, printed '-2147483648' (32-bit overflow)");
    assert_true(is_32_bit_overflow("2147483647", "-2147483649"));
    assert_true(is_32_bit_overflow("4294967295", "36893488147419103231"));
    assert_false(is_32_bit_overflow("-2147483647", "2147483648"));
    assert_false(is_32_bit_overflow("4294967291", "-5"));
    assert_false(is_32_bit_overflow("+3000000000", "3000000000"));
    assert_false(is_32_bit_overflow("0", "4294967296.5"));
    assert_false(is_32_bit_overflow("", ""));
}

static OutputExcerpts excerpts(const char *output, const char *answer) {
    g_autoptr(GBytes) printed = g_bytes_new(output, strlen(output));
    g_autoptr(GBytes) expected = g_bytes_new(answer, strlen(answer));
    const Cause cause = first_difference(printed, expected, 0);
    return excerpts_of_difference(answer, output, &cause);
}

TEST(long_outputs_are_shown_where_they_differ) {
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GString) one_line = g_string_new(NULL);
    for (int32_t i = 1; i <= 100; i++) {
        g_string_append_printf(lines, "%d\n", 1000 + i);
        g_string_append_printf(one_line, "%d ", i == 48 ? 0 : 1000 + i);
    }
    const OutputExcerpts shown = excerpts(one_line->str, lines->str);
    assert_string_equal(
        shown.expected,
        "      46 | 1046\n      47 | 1047\n    > 48 | 1048\n      49 | 1049\n      50 | 1050");
    assert_true(g_str_has_prefix(shown.printed, "    > 1 | ... 1041 "));
    assert_contains(shown.printed, " 1047 0 1049 ");

    const OutputExcerpts cut = excerpts("1001\n1002\n1003\n1004\n1005\n1006\n", lines->str);
    assert_contains(cut.expected, "> 7 | 1007");
    assert_string_equal(cut.printed, "      4 | 1004\n      5 | 1005\n      6 | 1006");
    assert_string_equal(excerpts("2\n", "1\n").printed, "    2");
    assert_null(excerpts("", lines->str).printed);
}

TEST(a_slow_size_leaves_the_time_of_trials_to_the_others) {
    Allowance allowance = allowance_new(1000);
    int32_t tried[10] = {0};
    for (int32_t turn = 0; turn < 10000; turn++) {
        const Text lane = lane_of("random", true, turn % 10);
        if (allowance_covers(&allowance, lane)) {
            allowance_charge(&allowance, lane, turn % 10 == 9 ? 100 : 1);
            tried[turn % 10]++;
        }
    }
    assert_int_equal(tried[9], 2);
    assert_int_equal(tried[0], 89);
    allowance_clear(&allowance);
}

TEST(a_prime_is_the_nearest_below_within_the_range) {
    assert_int_equal(prime_up_to(2000000000, 1), 1999999973);
    assert_int_equal(prime_up_to(1000000000000000000, 1), 999999999999999989);
    assert_int_equal(prime_up_to(13, 1), 13);
    assert_int_equal(prime_up_to(1, 1), 1);
    assert_int_equal(prime_up_to(28, 24), 28);
}

static Text sizes_from(int32_t min_n, int32_t max_n) {
    g_autoptr(GArray) sizes = round_sizes(min_n, max_n);
    return format_sizes(sizes);
}

TEST(the_sizes_are_round_and_hold_both_ends) {
    assert_string_equal(sizes_from(1, 200000),
                        "1,10,100,200,500,1000,2000,5000,10000,20000,50000,100000,200000");
    assert_string_equal(sizes_from(3, 40), "3,5,10,20,40");
    assert_true(g_str_has_suffix(sizes_from(1, 2000000000), ",500000000,1000000000,2000000000"));
}

TEST(a_size_between_two_others_is_round_and_strictly_between) {
    assert_int_equal(size_between(20000, 50000), 30000);
    assert_int_equal(size_between(20, 30), 24);
    assert_int_equal(size_between(10000000000000000, 1000000000000000000), 100000000000000000);
    for (int32_t smaller = 1; smaller < 300; smaller++) {
        assert_int_equal(size_between(smaller, smaller + 1), 0);
        for (int32_t larger = smaller + 2; larger < 300; larger++) {
            assert_in_range(size_between(smaller, larger), smaller + 1, larger - 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_white_space_separates_words),
        cmocka_unit_test(a_difference_is_named_with_its_place),
        cmocka_unit_test(a_tolerance_is_absolute_below_1_and_relative_above),
        cmocka_unit_test(two_whole_numbers_must_be_equal_whatever_the_tolerance),
        cmocka_unit_test(an_overflow_is_named_only_if_it_gives_the_very_number),
        cmocka_unit_test(long_outputs_are_shown_where_they_differ),
        cmocka_unit_test(a_slow_size_leaves_the_time_of_trials_to_the_others),
        cmocka_unit_test(a_prime_is_the_nearest_below_within_the_range),
        cmocka_unit_test(the_sizes_are_round_and_hold_both_ends),
        cmocka_unit_test(a_size_between_two_others_is_round_and_strictly_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
