#include "bench/base/escape.h"
#include "bench/report/phrases.h"
#include "tests/unit/support.h"

static Text escaped(Escaper escape, const char *text) {
    g_autoptr(GString) out = g_string_new("");
    escape(out, text);
    return text_of(out->str);
}

static Text brief_estimate(Estimate estimate) {
    return value_words(&SAMPLED(FORM_NUMBER, estimate), IN_TABLE);
}

static Text reach_phrase(Reach reach) {
    return value_words(&REACH(&reach), BARE);
}

TEST(numbers_are_rounded_to_their_uncertainty) {
    assert_string_equal(brief_estimate((Estimate){2.0634, 2.0512, 2.0755}), "2.06 (2.05–2.08)");
    assert_string_equal(brief_estimate((Estimate){12.34, 8.2, 17.7}), "12 (8–18)");
    assert_string_equal(brief_estimate((Estimate){878123, 861456, 901234}), "878,000 (861,000–902,000)");
    assert_string_equal(brief_estimate((Estimate){0.07123, 0.0701, 0.0729}), "0.0712 (0.0701–0.0729)");
    assert_string_equal(brief_estimate((Estimate){1.006, 1.0042, 1.0078}), "1.006 (1.004–1.008)");
    assert_string_equal(brief_estimate((Estimate){1, 1, 1}), "1.00 (1.00–1.00)");
    assert_string_equal(value_words(&SAMPLED(FORM_TIME, ((Estimate){41234, 40811, NAN})), IN_TABLE),
                        "41 µs (40 or more)");
    assert_string_equal(value_words(&SAMPLED(FORM_NUMBER, exactly(3.287)), IN_SENTENCE),
                        "3.3 (too few samples for a confidence interval)");
}

TEST(units_are_ones_that_people_feel) {
    assert_string_equal(value_words(&ROUNDED(FORM_TIME, 1.1e16, 2), BARE), "130 days");
    assert_string_equal(value_words(&ROUNDED(FORM_TIME, 999.9, 3), BARE), "1.00 µs");
    assert_string_equal(value_words(&ROUNDED(FORM_TIME, 997, 2), BARE), "1.0 µs");
    assert_string_equal(value_words(&ROUNDED(FORM_TIME, 997, 3), BARE), "997 ns");
    assert_string_equal(format_exact_duration(DAY_NS), "1 day");
    assert_string_equal(format_bytes(7e12, 2), "6.4 TiB");
    assert_string_equal(format_count(UINT64_MAX), "18,446,744,073,709,551,615");
    double ns = 0;
    int64_t bytes = 0;
    assert_true(parse_duration("1.5s", 0, DAY_NS, &ns, NULL) && ns == 1.5e9);
    assert_true(parse_bytes("2G", 0, INT64_MAX, &bytes, NULL) && bytes == INT64_C(1) << 31);
    assert_false(parse_duration("5", 0, DAY_NS, &ns, NULL));
    assert_false(parse_bytes("512", 0, INT64_MAX, &bytes, NULL));
}

TEST(a_rounded_reach_stays_between_the_measured_sizes) {
    assert_string_equal(reach_phrase((Reach){.measured_n = 2896, .projected_n = 4070, .exceeded_n = 4096}),
                        "about 4,070 (interpolated between 2896 and 4096)");
    assert_string_equal(
        reach_phrase((Reach){
            .measured_n = 1024, .projected_n = 1141, .low_n = 1041, .high_n = 1260, .stopped_n = 1281}),
        "1024 to 1280 (projected; measured to 1024)");
    assert_string_equal(
        reach_phrase((Reach){.measured_n = 4096, .projected_n = 4729, .low_n = 4380, .high_n = 5120}),
        "4300 to 5200 (projected; measured to 4096)");
}

TEST(text_stays_text) {
    assert_string_equal(escaped(escape_markdown, "<b>a_b|`c`\n&"), "\\<b\\>a\\_b\\|\\`c\\` \\&");
}

TEST(names_are_refused_or_made_safe) {
    static const char *const REFUSED[] = {"",     "=sum", "-x",  "a,b", "a\"b", "it's", "<b>",
                                          "`ls`", "50%",  "a/b", "a ",  "..",   "a\nb"};
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSED); i++) {
        assert_false(name_is_valid(REFUSED[i]));
        assert_true(name_is_valid(name_from(REFUSED[i])));
    }
    assert_true(name_is_valid("파이프 my_dp-2.c++"));
    assert_string_equal(name_from("=a,b"), "a_b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_rounded_to_their_uncertainty),
        cmocka_unit_test(units_are_ones_that_people_feel),
        cmocka_unit_test(a_rounded_reach_stays_between_the_measured_sizes),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(names_are_refused_or_made_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
