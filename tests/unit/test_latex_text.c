#include "bench/model/classify/complexity.h"
#include "bench/report/macros.h"
#include "tests/unit/support.h"

static Text escaped(Escaper escape, const char *text) {
    g_autoptr(GString) out = g_string_new("");
    escape(out, text);
    return text_of(out->str);
}

TEST(text_stays_text) {
    assert_string_equal(escaped(escape_latex, "5%_a#\\x}"),
                        "5\\%\\_a\\#\\textbackslash{}x\\textbraceright{}");
    assert_string_equal(escaped(escape_latex, "a--b''c,,d"), "a-{}-b'{}'c,{},d");
    assert_string_equal(escaped(escape_latex, "파"), "\\pbchar{D30C}{파}");
    assert_string_equal(escaped(escape_latex, "\u1111\u1161"), "\\pbchar{D30C}{파}");
    assert_string_equal(escaped(escape_latex, "√N √"),
                        "\\ensuremath{\\sqrt{\\mbox{N}}} \\ensuremath{\\surd}");
    assert_string_equal(escaped(escape_bibtex, "{A 파"), "{}\\textbraceleft{}A 파");
    assert_string_equal(escaped(escape_bibtex, ""), "");
}

TEST(no_class_depends_on_the_fonts_of_the_document) {
    for (int32_t degree = 0; degree <= MAX_DEGREE; degree++) {
        const Complexity class = {
            .kind = CLASS_POWER, .degree = degree, .square_root = true, .logarithm = true};
        assert_true(g_str_is_ascii(escaped(escape_latex, text_format("Θ(%s)", class_symbols(&class)))));
    }
}

TEST(names_that_would_share_a_stem_get_their_own) {
    static const char *const NAMES[] = {"sum-2", "sum2", "Sum_2", "sum2x", "sum 2 x", "other"};
    static const char *const STEMS[] = {"pbSumTwo",  "pbSumTwoXX",   "pbSumTwoXXX",
                                        "pbSumTwoX", "pbSumTwoXXXX", "pbOther"};
    g_autoptr(GArray) names = g_array_append_vals(ARRAY_OF(Text), NAMES, G_N_ELEMENTS(NAMES));
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_string_equal(macro_name(distinct_name(names, NAMES[i])), STEMS[i]);
    }
    assert_string_equal(macro_name("factor my_dp random:0.1"), "pbFactorMyDpRandomZeroPointOne");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(no_class_depends_on_the_fonts_of_the_document),
        cmocka_unit_test(names_that_would_share_a_stem_get_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
