#include "bench/pipes/read.h"
#include "tests/unit/support.h"

#define ROWS "0 0 0 0\n0 0 0 1\n1 0 0 0\n0 0 0 0\n"
#define BOARD "4\n" ROWS
#define SMALL_ROWS "0 0 0\n1 0 0\n1 1 0\n"
#define SMALL "3\n" SMALL_ROWS

/* The boards as judge text, or the error. */
static Text read_bytes(const char *bytes, size_t length, guint *skipped) {
    FILE *stream = tmpfile();
    assert_int_equal(fwrite(bytes, 1, length, stream), length);
    rewind(stream);
    g_auto(BoardFile) file = {0};
    g_autoptr(GError) error = NULL;
    const bool parsed = board_file_parse(stream, "f", &file, &error);
    assert_int_equal(fclose(stream), 0);
    *skipped = file.skipped->len;
    Text all = "";
    FOR_EACH (const Board, board, file.boards) {
        g_autoptr(GString) text = board_text(board);
        all = text_format("%s%s", all, text->str);
    }
    return parsed ? all : text_of(error->message);
}

TEST(every_form_reads_as_the_clean_file) {
    static const struct {
        const char *text, *clean;
        guint skipped;
    } FORMS[] = {
        {BOARD, BOARD, 0},
        {"4\n0 0 0 0\n0 0 0 1\n1 0 0 0\n0 0 0 0", BOARD, 0},
        {"3\r\n0 0 0\r\n1 0 0\r\n1 1 0\r\n", SMALL, 0},
        {"3\r0 0 0\r1 0 0\r1 1 0\r", SMALL, 0},
        {"\xEF\xBB\xBF" BOARD, BOARD, 0},
        {"3\t\t\n0\t0\t0\n1\t0\t0\n1\t1\t0\n", SMALL, 0},
        {"3,,\n0,0,0\n1, 0, 0\n\"1\",\"1\",\"0\"\n,,\n", SMALL, 0},
        {"3;;\n0;0;0;\n1;0;0;\n1;1;0;\n", SMALL, 0},
        {"3\u00A0\n0\u00A00\u00A00\n1\u30000\u200B 0\n1 1 0\n\x1A", SMALL, 0},
        {"3\n000\n100\n110\n", SMALL, 0},
        {"000\n100\n110\n", SMALL, 0},
        {"[[0, 0, 0],\n [1, 0, 0],\n [1, 1, 0]]\n", SMALL, 0},
        {"0.0 0E+00 0.0\n1.0 0.0 0.0\n1.0 1.0 0.0\n", SMALL, 0},
        {"\n\n3\n\n0 0 0\n\n1 0 0\n\n1 1 0\n\n\n", SMALL, 0},
        {"예제 입력 1\n" BOARD, BOARD, 1},
        {"Boards for 17070, week 1\nN = 4\n" ROWS, BOARD, 2},
        {ROWS, BOARD, 0},
        {"17070\n" BOARD "예제 출력 1 복사\n3\n" SMALL "ans\n9\n", BOARD SMALL, 5},
        {BOARD "\xBF\xB9\xC1\xA6 \xC3\xE2\xB7\xC2 1\n3\n", BOARD, 2}, /* The bytes are 예제 출력 in CP949. */
        {BOARD SMALL BOARD, BOARD SMALL BOARD, 0},
        {"3\n" BOARD SMALL BOARD, BOARD SMALL BOARD, 0},
        {"1\n" SMALL, SMALL, 0},
        {ROWS "\n" SMALL_ROWS, BOARD SMALL, 0},
        {"2\n" ROWS "\n" SMALL_ROWS, BOARD SMALL, 0},
        {BOARD "answer: 13\n---\n# next\n" SMALL "// done\n", BOARD SMALL, 4},
        {"3 # size\n0 0 0 // top\n# middle\n1 0 0\n1 1 0\n", SMALL, 1},
        {"예제 입력 1\n" BOARD "예제 출력 1\n13\n예제 입력 2\n" SMALL "예제 출력 2\n1\n", BOARD SMALL, 6},
        {BOARD "0\n" SMALL "317310\n", BOARD SMALL, 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        guint skipped = 0;
        assert_string_equal(read_bytes(FORMS[i].text, strlen(FORMS[i].text), &skipped), FORMS[i].clean);
        assert_int_equal(skipped, FORMS[i].skipped);
    }
}

TEST(utf16_is_refused_with_the_remedy) {
    static const char *const ENCODINGS[] = {"UTF-16LE", "UTF-16BE"};
    static const char *const TEXTS[] = {"\uFEFF제목\r\n" BOARD, BOARD};
    for (size_t i = 0; i < 4; i++) {
        gsize length = 0;
        g_autofree char *bytes = g_convert(TEXTS[i / 2], -1, ENCODINGS[i % 2], "UTF-8", NULL, &length, NULL);
        guint skipped = 0;
        assert_string_equal(read_bytes(bytes, length, &skipped),
                            "f: this is not UTF-8 text; save the file as UTF-8");
    }
}

TEST(other_bytes_change_nothing_in_a_note_and_are_named_in_a_row) {
    static const char NOTED[] =
        "예제 입력 1\n" BOARD "예제 출력 1\n13\n예제 입력 2\n3 # 크기\n" SMALL_ROWS "정답\n0\n끝\n";
    guint skipped = 0;
    g_autofree char *cp949 = g_convert(NOTED, -1, "CP949", "UTF-8", NULL, NULL, NULL);
    assert_string_equal(read_bytes(cp949, strlen(cp949), &skipped), BOARD SMALL);

    static const char LATIN_1_SPACE[] = "3\n0 0 0\n0 0 0\xA0\n0 0 0\n";
    const Text error = read_bytes(LATIN_1_SPACE, strlen(LATIN_1_SPACE), &skipped);
    assert_contains(error, "f:3: ");
    assert_contains(error, "save the file as UTF-8");
}

TEST(too_many_lines_or_too_long_a_line_is_refused) {
    guint skipped = 0;
    g_autofree char *lines = g_strnfill(1000001, '\r');
    assert_contains(read_bytes(lines, 1000000, &skipped), "no board found");
    assert_contains(read_bytes(lines, 1000001, &skipped), "f:1000001: the input is longer than the limit");
    g_autofree char *line = g_strnfill(262145, 'x');
    assert_contains(read_bytes(line, 262144, &skipped), "no board found");
    assert_contains(read_bytes(line, 262145, &skipped), "f:1: the input is longer than the limit");
}

TEST(a_size_that_looks_like_a_row_is_a_size) {
    g_auto(BoardList) list = board_list_generate(family_random(100000), 101, 1, 1, FIRST_BOARD);
    g_autoptr(GString) text = board_text(ITEMS(Board, list.boards));
    const Text both = text_format(SMALL "%s", text->str);
    guint skipped = 0;
    assert_string_equal(read_bytes(both, strlen(both), &skipped), both);
}

TEST(every_malformed_file_names_its_line_and_cause) {
    static const char *const FAULTS[][2] = {
        {"", "f:1: no board found"},
        {"just words\n", "f:1: no board found"},
        {"3\n0 0 0\n0 0\n0 0 0\n", "f:3: row 2 is too short"},
        {"3\n0 0 0\n0 0 0\n0 0 0 0\n", "f:4: row 3 is too long"},
        {"4\n0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", "f:2: row 1 is too short"},
        {"4\n" SMALL_ROWS, "f:2: row 1 is too short"},
        {"3\n" ROWS, "f:2: row 1 is too long"},
        {"3\n0 0 0\n0 0 0\n", "f:3: missing row"},
        {"3\n0 0 0\n0 0 0\n" BOARD, "f:4: missing row"},
        {"3\n0 0 0\nanswer: 1\n0 0 0\n0 0 0\n", "f:3: missing row"},
        {"0 0 0 0\n0 0 0 0\n0 0 0 0\n", "f:3: missing row"},
        {"N=4\n" SMALL_ROWS, "f:1: 'N=4' does not fit the board at line 2, which has N=3"},
        {"5\n", "f:1: missing row"},
        {SMALL "0 0 0\n", "f:5: extra row"},
        {SMALL "\n0 0 0\n", "f:6: extra row"},
        {SMALL SMALL_ROWS, "f:5: extra row"},
        {"3\n000\n000\n000\n100\n", "f:5: extra row"},
        {"3\n0 0 0\n0 2 0\n0 0 0\n", "f:3: row 2: cell 2 is '2'"},
        {"3\n0 0 0\n0 O 0\n0 0 0\n", "f:3: row 2: cell 2 is 'O'"},
        {"3\n0 0 0\n0 -1 0\n0 0 0\n", "f:3: row 2: cell 2 is '-1'"},
        {"3\n0 0 0\n0 # 0\n0 0 0\n", "f:3: row 2: cell 2 is '#'"},
        {"3\n0 0 0\n0,,0,0\n0 0 0\n", "f:3: row 2: cell 2 is empty"},
        {"#DIV/0!,0,0\n0,0,0\n0,0,0\n", "f:1: row 1: cell 1 is '#DIV/0!'"},
        {"3\n000\n0x0\n000\n", "f:3: row 2: cell 2 is 'x'"},
        {"0 0 x\n0 0 0\n0 0 0\n", "f:1: row 1: cell 3 is 'x'"},
        {"3\n0 1 0\n0 0 0\n0 0 0\n", "f:2: a wall on the start"},
        {"100\n000\n000\n", "f:1: a wall on the start"},
        {"2\n0 0\n0 0\n", "f:1: N=2 is out of range"},
        {"-3\n" SMALL_ROWS, "f:1: N=-3 is out of range"},
        {"8193\n" SMALL_ROWS, "f:1: N=8193 is out of range"},
        {"99999999999999999999999\n" SMALL_ROWS, "is out of range"},
        {"3\n" BOARD SMALL, "f:1: 3 is neither the N of the rows below nor the number of boards, 2"},
        {BOARD "13\n", "f:6: missing rows: none follow N=13"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        guint skipped = 0;
        assert_contains(read_bytes(FAULTS[i][0], strlen(FAULTS[i][0]), &skipped), FAULTS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_as_the_clean_file),
        cmocka_unit_test(utf16_is_refused_with_the_remedy),
        cmocka_unit_test(other_bytes_change_nothing_in_a_note_and_are_named_in_a_row),
        cmocka_unit_test(too_many_lines_or_too_long_a_line_is_refused),
        cmocka_unit_test(a_size_that_looks_like_a_row_is_a_size),
        cmocka_unit_test(every_malformed_file_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
