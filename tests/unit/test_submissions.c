#include "bench/base/files.h"
#include "bench/problem/submissions.h"
#include "tests/unit/support.h"

/* The names of a folder with these files, in the order of their paths. */
static Text names_of(const char *files) {
    const Text root = folder_temporary(NULL);
    g_auto(GStrv) each = g_strsplit(files, " ", -1);
    for (char **file = each; *file; file++) {
        g_autofree char *folder = g_path_get_dirname(path_join(root, *file));
        assert_true(folder_create(folder, NULL) &&
                    g_file_set_contents_full(path_join(root, *file), "", 0, 0, 0600, NULL));
    }
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), root);
    g_autoptr(GArray) names = ARRAY_OF(Text);
    g_autoptr(GArray) found = submissions_in(paths, names, NULL);
    folder_remove(root);
    return text_join(names, " ");
}

TEST(a_name_is_what_tells_a_file_from_the_others) {
    assert_string_equal(names_of("a/main.c b/main.c"), "a b");
    assert_string_equal(names_of("kim/src/Main.java lee/src/main.py"), "kim lee");
    assert_string_equal(names_of("kim.c lee.c notes.txt .hidden/x.c"), "kim lee");
    assert_string_equal(names_of("dp.c dp.py"), "dp.c dp.py");
    assert_string_equal(names_of("a/dp.c a/memo.c b/dp.c b/memo.c"), "a-dp a-memo b-dp b-memo");
    assert_string_equal(names_of("main.c"), "main");
}

TEST(a_long_name_keeps_the_end_that_differs) {
    assert_string_equal(
        names_of("algorithms_2026_fall_homework_three_kim.c algorithms_2026_fall_homework_three_lee.c"),
        "hms_2026_fall_homework_three_kim hms_2026_fall_homework_three_lee");
    assert_string_equal(
        names_of("kim_algorithms_2026_fall_homework_three.c lee_algorithms_2026_fall_homework_three.c"),
        "kim_algorithms_2026_fall_homewor lee_algorithms_2026_fall_homewor");
}

TEST(names_from_a_korean_windows_zip_are_decoded) {
    assert_string_equal(names_of("\xB1\xE8\xC3\xB6\xBC\xF6.c \xC3\xB6\xBC\xF6.c"), "김철수 철수");
    assert_string_equal(names_of("과제/\xBF\xB5\xC8\xF1/main.c 과제/\xC3\xB6\xBC\xF6/main.c"), "영희 철수");
}

int main(void) {
    /* This is the default that bench/main.c sets. */
    g_setenv("G_FILENAME_ENCODING", "UTF-8,CP949", TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_what_tells_a_file_from_the_others),
        cmocka_unit_test(a_long_name_keeps_the_end_that_differs),
        cmocka_unit_test(names_from_a_korean_windows_zip_are_decoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
