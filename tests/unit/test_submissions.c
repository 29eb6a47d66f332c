#include "bench/base/files.h"
#include "bench/problem/submissions.h"
#include "tests/unit/support.h"

#include <unistd.h>

/* A path that ends in a slash is an empty folder, and "a>b" is a link from a to b. */
static void create(Text root, const char *entry) {
    g_auto(GStrv) parts = g_strsplit(entry, ">", 2);
    const Text path = path_join(root, parts[0]);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_true(folder_create(folder, NULL));
    if (parts[1]) {
        assert_int_equal(symlink(parts[1], path), 0);
    } else if (!g_str_has_suffix(path, "/")) {
        assert_true(g_file_set_contents_full(path, "", 0, 0, 0600, NULL));
    }
}

/* The names of a folder with these files, in the order of their paths. A student without a source also shows
 * what is there instead, and a file that was passed over comes last, in brackets. */
static Text names_of(const char *files) {
    const Text root = folder_temporary(NULL);
    g_auto(GStrv) each = g_strsplit(files, " ", -1);
    for (char **file = each; *file; file++) {
        create(root, *file);
    }
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), root);
    g_autoptr(GArray) passed_over = ARRAY_OF(Text);
    g_autoptr(GArray) found = submissions_of_class(paths, passed_over, NULL);
    folder_remove(root);
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH (const Submission, submission, found) {
        const Text instead = text_format(":%s", submission->instead ? submission->instead : "");
        PUSH(Text, names,
             text_format("%s%s", submission->name, submission->lack == LACK_NONE ? "" : instead));
    }
    FOR_EACH (const Text, path, passed_over) {
        PUSH(Text, names, text_format("(%s)", path_name(*path)));
    }
    return text_join(names, " ");
}

TEST(a_student_without_a_source_is_found) {
    assert_string_equal(names_of("a/main.c b/main.go c/x.pdf c/main.c.txt d/hw.zip e/ f.1/x.pdf"),
                        "a b:main.go c:main.c.txt d:hw.zip e: f.1:x.pdf");
    assert_string_equal(names_of("kim.c lee.GO park.zip choi.txt"),
                        "kim lee:lee.GO park:park.zip (choi.txt)");
    assert_string_equal(names_of("kim.zip lee.zip"), "kim:kim.zip lee:lee.zip");
    assert_string_equal(names_of("hw/kim/main.c hw/lee/"), "kim lee:");
    assert_string_equal(names_of("am/a/main.c am/b/main.c am/c/ pm/d/main.c pm/e/src/hw.zip"),
                        "am-a am-b c: pm-d e:hw.zip");
    assert_string_equal(names_of("am/a.c am/b.c am/c.go pm/d.c"), "a b c:c.go d");
}

TEST(what_lies_beside_a_source_is_no_student) {
    assert_string_equal(names_of("a/src/Main.java a/bin/Main.class a/hw.zip b/main.c b/tests/1.in"),
                        "a-src b");
    assert_string_equal(names_of("kim/main.c kim.zip lee.c lee.exe __MACOSX/._kim old/verdicts.csv"),
                        "kim lee");
}

TEST(links_are_followed_but_not_in_circles) {
    assert_string_equal(names_of("a/main.c b>a c>gone d>. e>.. f/up>.."), "a b c:c d:d e:e f:up");
}

TEST(a_students_link_reaches_no_classmate_and_no_private_file) {
    assert_string_equal(names_of("a/main.c b/main.c>../a/main.c c/src>../a"), "a b:main.c c:src");
    assert_string_equal(names_of("a/.real.c a/main.c>.real.c a/python>/bin/sh b.c>a/.real.c c.c>/bin/sh"),
                        "a b c:c.c");
    assert_string_equal(names_of(".grades kim.c>.grades lee.c"), "kim:kim.c lee");
}

TEST(a_name_is_what_tells_a_file_from_the_others) {
    assert_string_equal(names_of("a/main.c b/main.c"), "a b");
    assert_string_equal(names_of("kim/src/Main.java lee/src/main.py"), "kim lee");
    assert_string_equal(names_of("kim.c lee.c .hidden/x.c"), "kim lee");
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
        cmocka_unit_test(a_student_without_a_source_is_found),
        cmocka_unit_test(what_lies_beside_a_source_is_no_student),
        cmocka_unit_test(links_are_followed_but_not_in_circles),
        cmocka_unit_test(a_students_link_reaches_no_classmate_and_no_private_file),
        cmocka_unit_test(a_name_is_what_tells_a_file_from_the_others),
        cmocka_unit_test(a_long_name_keeps_the_end_that_differs),
        cmocka_unit_test(names_from_a_korean_windows_zip_are_decoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
